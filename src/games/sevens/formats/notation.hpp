#pragma once

#include <string>
#include <vector>

#include "core/json.hpp"
#include "games/sevens/rules/cards.hpp"

// A card is its suit and its rank, such as "SA", "H7" or "DT", or else "JOKER".
namespace ochi::sevens {

std::string name_of(Card card);
std::vector<std::string> names_of(Cards cards);

Card read_card(const JsonReader& json);
/// In their order. Each must be new to `named`, and is added to it.
std::vector<Card> read_cards(const JsonReader& json, Cards& named);
Cards read_set(const JsonReader& json, Cards& named);
/// As `read_set`, but without the joker, which never stays on the table.
Cards read_laid(const JsonReader& json, Cards& named);

}  // namespace ochi::sevens
