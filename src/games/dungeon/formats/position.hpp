#pragma once

#include "core/json.hpp"
#include "games/dungeon/rules/run.hpp"

namespace ochi::dungeon {

struct Position {
  Run run;
  int ticks = 0;
};

/// What it leaves out is as at the start of its floor, and `seed` serves where it names none.
Position read_position(const JsonReader& json, std::uint64_t seed);
/// All of it, so that `read_position` gives it back.
std::string write_position(const Position& position);
/// Its position, without the seed and the time.
Json describe_run(const Run& run);
/// From the top, with * for each of the cells. There are no rows for none.
std::vector<std::string> rows_of(Cells cells);

}  // namespace ochi::dungeon
