#pragma once

#include <string>
#include <string_view>

#include "games/sevens/rules/deal.hpp"

namespace ochi::sevens {

/// A deal under way: `hands` for the first seats, and optionally `table`, `turn` and `passes_left`. Cards that it does
/// not name are dealt to the other seats, or lie on the table if every seat has a hand. Or else only `deals`:
/// every hand of the first deals.
Opening read_position(std::string_view text, House house, int seats, Random& random);
std::string write_position(const Shuffles& shuffles, int seats);

}  // namespace ochi::sevens
