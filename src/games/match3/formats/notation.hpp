#pragma once

#include <string>
#include <vector>

#include "core/json.hpp"
#include "games/match3/rules/lines.hpp"

// Fields and swaps in JSON. There, rows go from the top, and so does y.
namespace ochi::match3 {

struct Size {
  int width = board_size;
  int height = board_size;
};

/// A smaller field stands in the lower left corner.
Size size_of(const JsonReader& rows);
Field read_field(const JsonReader& rows, Size size = {});
std::vector<std::string> rows_of(const Field& field, Size size = {});

/// Two cells, which need not be neighbours.
std::array<Cell, 2> read_cells(const JsonReader& cells, Size size = {});
Json cells_of(Swap swap);

}  // namespace ochi::match3
