#pragma once

#include <fmt/format.h>

#include "games/dungeon/formats/names.hpp"
#include "games/dungeon/formats/position.hpp"
#include "games/dungeon/rules/reach.hpp"
#include "support/helpers.hpp"

namespace ochi::dungeon {

using Rows = std::vector<std::string>;

/// A position in which nothing drops for a long time. `more` is JSON members; the mage, unlike the others, has plain
/// strikes and no armour.
inline std::string quiet_position(const Rows& rows, std::string_view more = "", std::string_view hero = "mage",
                                  int floor = 1) {
  return fmt::format(R"({{"hero": "{}", "floor": {}, "turns_to_drop": 999, "field": ["{}"]{}{}}})", hero, floor,
                     fmt::join(rows, R"(", ")"), more.empty() ? "" : ", ", more);
}

inline Run run_from(std::string_view position) { return read_position(JsonReader::parse(position), 1).run; }

/// Plays moves that are written L, R, U and D, . to wait, S for the skill, and 1 to 5 for cards.
class Trial {
 public:
  explicit Trial(const Run& start) : run(start) {}
  explicit Trial(const Rows& rows, std::string_view more = "", std::string_view hero = "mage", int floor = 1)
      : run(run_from(quiet_position(rows, more, hero, floor))) {}

  Trial& play(std::string_view moves) {
    for (const char letter : moves) {
      const auto move = static_cast<Move>(std::string_view("LRUD.S12345").find(letter));
      if (!is_legal(run, move)) throw Error(fmt::format("{} is not legal", letter));
      commit(run, move);
      EXPECT_STREQ(run.broken_invariant(), nullptr);
    }
    return *this;
  }
  Trial& wait(int turns) { return play(std::string(turns, '.')); }

  /// Without the empty ones at the top.
  Rows rows() const {
    Rows all;
    for (int y = side - 1; y >= 0; --y) {
      if (all.empty() && (~run.vacant() & row_at(y)) == 0) continue;
      all.emplace_back();
      for (int x = 0; x < side; ++x)
        all.back() += Cell{x, y} == run.place ? '@' : letters[static_cast<int>(run.well[{x, y}].kind)];
    }
    return all;
  }
  int harm() const { return run.tally.damage_taken; }
  int wounds(int x, int y) const { return run.well[{x, y}].wounds; }

  Run run;
};

}  // namespace ochi::dungeon
