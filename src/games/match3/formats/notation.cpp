#include "games/match3/formats/notation.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "core/text.hpp"
#include "match/row_reader.hpp"

namespace ochi::match3 {
namespace {

/// By a gem's code: plain gems, a cube, flames, a blocker, stars, a hard blocker, novas.
constexpr std::string_view gem_letters = ".1234567*ABCDEFG#HIJKLMN%OPQRSTU";

}  // namespace

Size size_of(const JsonReader& rows) {
  const std::vector<JsonReader> items = rows.items(board_size);
  if (items.empty()) rows.fail("has no rows");
  const int width = static_cast<int>(normalised(items[0].string()).size());
  return {width == 0 ? board_size : std::min(width, board_size), static_cast<int>(items.size())};
}

Field read_field(const JsonReader& rows, Size size) {
  Field field;
  RowReader{size.width, board_size, gem_letters}.read(
      rows, [&](int x, int y, int code) { field.put(Cell{x, y}.bit(), Gem::coded(code)); });
  if (size_of(rows).height != size.height)
    rows.fail(fmt::format("has {} rows, not {}", size_of(rows).height, size.height));
  return field;
}

std::vector<std::string> rows_of(const Field& field, Size size) {
  std::vector<std::string> rows;
  for (int y = size.height - 1; y >= 0; --y) {
    std::string& row = rows.emplace_back();
    for (int x = 0; x < size.width; ++x) row += gem_letters[field.at({x, y}).code()];
  }
  return rows;
}

std::array<Cell, 2> read_cells(const JsonReader& cells, Size size) {
  const auto two = [](const JsonReader& list) {
    std::vector<JsonReader> items = list.items(2);
    if (items.size() != 2) list.fail("must have two entries");
    return items;
  };
  std::array<Cell, 2> read;
  for (const int index : {0, 1}) {
    const std::vector<JsonReader> place = two(two(cells)[index]);
    read[index] = {place[0].integer(0, size.width - 1), size.height - 1 - place[1].integer(0, size.height - 1)};
  }
  return read;
}

Json cells_of(Swap swap) {
  const auto place = [](Cell cell) { return std::array{cell.x, board_size - 1 - cell.y}; };
  return std::array{place(swap.first()), place(swap.second())};
}

}  // namespace ochi::match3
