#pragma once

#include "draw/canvas.hpp"
#include "games/sevens/rules/cards.hpp"

// The cards themselves. `zoom` is for animation, and needs no new pictures.
namespace ochi::sevens {

/// White, to be tinted.
Sprite pip(int suit);
Paint suit_paint(int suit);
float corner_of(Rect card);

/// As on the table: one large rank and suit, to be read at any size.
void draw_small_card(Canvas& canvas, Card card, Rect area, float zoom = 1);
/// As in the hand: an index in the corner, and pips or a portrait.
void draw_full_card(Canvas& canvas, Card card, Rect area);
void draw_card_back(Canvas& canvas, Rect area);
/// Over a card that cannot be used.
void dim_card(Canvas& canvas, Rect area, float amount);

}  // namespace ochi::sevens
