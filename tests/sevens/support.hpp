#pragma once

#include "games/sevens/formats/notation.hpp"
#include "games/sevens/rules/knowledge.hpp"
#include "support/helpers.hpp"

namespace ochi::sevens {

inline Card card(std::string_view name) { return read_card(JsonReader::parse(fill("\"{}\"", name))); }

/// From names with spaces between them.
inline Cards cards(std::string_view names) {
  Cards set = 0;
  for (const std::string_view name : split(names, ' ')) set |= only(card(name));
  return set;
}

/// Every other card is on the table, and seat 0 is to move.
inline Deal deal_of(std::initializer_list<std::string_view> names, House house = {}) {
  Hands hands{};
  std::ranges::transform(names, hands.begin(), cards);
  house.has_joker = std::ranges::any_of(hands, [](Cards hand) { return has(hand, joker); });
  return {house, static_cast<int>(names.size()), hands};
}

}  // namespace ochi::sevens
