#pragma once

#include "games/dungeon/rules/moves.hpp"

namespace ochi::dungeon {

/// The game's actions. All but the last are also the moves of the same number.
enum class Button : std::uint8_t { left, right, up, down, select, skill, guide };

/// Pointer coordinates go rightward and upward from the well's lower left corner.
inline constexpr int points_per_cell = 60;

/// Where cards lie in the well, in points: under a heading, in rows of one height.
struct CardRows {
  static constexpr int heading = 80;
  static constexpr int foot = 10;
  static constexpr int top = side * points_per_cell - heading;

  int count;

  constexpr int height() const { return (top - foot) / std::max(count, 3); }
  constexpr int top_of(int index) const { return top - index * height(); }
  constexpr std::optional<int> card_at(BoardPoint point) const {
    const bool is_on = point.x >= 0 && point.x < side * points_per_cell && point.y < top && point.y >= top_of(count);
    return is_on ? std::optional((top - 1 - point.y) / height()) : std::nullopt;
  }
};

/// What the seat sees.
struct Scene {
  Run run;
  /// The time played, over all sittings.
  int ticks = 0;
  /// In this sitting: the player's, and those with the turns that passed by themselves.
  int moves = 0;
  int decisions = 0;
  Move last_move = wait_move;
  /// Until the next move is taken.
  int recovery = 0;
  /// Times the floor's own ticks for a turn. At zero, none passes by itself.
  int leisure = 1;
  /// Since the last turn. It stays at zero until the player has moved in this well.
  int idle_ticks = 0;
  int cursor = 0;
  /// From 1, while the guide is open.
  int guide_page = 0;

  int ticks_per_turn() const { return leisure * run.plan().ticks_per_turn; }
};

/// The monsters of this floor, and any others in the well.
InlineVector<Kind, kind_count> foes_to_know(const Run& run);
/// The guide lists the hero, the skill, `foes_to_know` and the relics.
int guide_pages(const Run& run);

}  // namespace ochi::dungeon
