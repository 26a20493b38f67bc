#pragma once

#include "draw/emblems.hpp"
#include "games/dungeon/view/frame.hpp"

namespace ochi::dungeon {

/// A picture, a name and a description: a card, or a line of the guide.
struct Entry {
  std::optional<figures::Kind> figure;
  /// Where it has no figure.
  Sprite emblem;
  std::string name;
  std::string about;
  /// A second description, on a hero's card.
  std::string skill{};
  /// Small pictures with numbers, after the name.
  std::vector<std::pair<emblems::Kind, int>> numbers{};
};

Entry hero_entry(const Frame& frame, Hero hero);
Entry skill_entry(const Frame& frame, Hero hero);
Entry foe_entry(const Frame& frame, Kind kind);
Entry relic_entry(const Frame& frame, Relic relic);
Entry card_entry(const Frame& frame, Card card);

void draw_entry(const Frame& frame, const Entry& entry, Rect area, float name_size);

}  // namespace ochi::dungeon
