#pragma once

#include "games/match3/view/frame.hpp"

// What stands around the board in each mode. Each returns how near the loss is, from 0 to 1.
namespace ochi::match3 {

float draw_furniture(const Frame& frame, const Zen& zen);
float draw_furniture(const Frame& frame, const Timed& timed);
float draw_furniture(const Frame& frame, const Zoo& zoo);
float draw_furniture(const Frame& frame, const Versus& versus);
float draw_furniture(const Frame& frame, const Poker& poker);
float draw_furniture(const Frame& frame, const Raid& raid);
float draw_furniture(const Frame& frame, const Fight& fight);

/// The score, and then the others; beside the board, only the first of those.
void draw_figures(const Frame& frame, std::vector<SidePanels::Figure> others);
/// Over the board.
void draw_coin_toss(const Frame& frame, const Poker& poker);

}  // namespace ochi::match3
