#include "games/sixball/notation.hpp"

#include <fmt/format.h>

#include <cctype>

#include "core/text.hpp"

namespace ochi::sixball {
namespace {

constexpr std::string_view letters = "RBGPY";

char letter_of(Colour colour) { return letters[static_cast<int>(colour)]; }

Colour read_colour(const JsonReader& source, std::string_view text, std::size_t at) {
  const std::size_t found = letters.find(static_cast<char>(std::toupper(static_cast<unsigned char>(text[at]))));
  if (found == std::string_view::npos) {
    source.fail(fmt::format("has {} in column {}; a ball is one of {}", excerpt(text.substr(at, 1)), at, letters));
  }
  return all_colours[found];
}

}  // namespace

Well read_well(const JsonReader& rows) {
  Well well;
  const std::vector<JsonReader> items = rows.items(well_rows);
  int y = static_cast<int>(items.size());
  for (const JsonReader& row : items) {
    --y;
    const std::string& text = row.string();
    // Space at the start of a row places its balls, so a dot shields it from the trimming.
    const int length = static_cast<int>(normalised('.' + text).size()) - 1;
    for (int x = 0; x < length; ++x) {
      if (text[x] == '.' || text[x] == ' ') continue;
      const Colour colour = read_colour(row, text, x);
      if (!inside(x)) row.fail(fmt::format("has a ball in column {}, past the wall at {}", x, right_wall));
      if ((x + y) % 2 != 0) {
        row.fail(fmt::format("has a ball between two cells, in column {}: row {} from the floor uses {} columns", x, y,
                             y % 2 == 0 ? "even" : "odd"));
      }
      put(well, Cell{x, y}, colour);
    }
  }
  return well;
}

Piece read_piece(const JsonReader& colours) {
  const std::string text = normalised(colours.string());
  if (text.size() != 3) colours.fail(fmt::format("must be three letters of {}", letters));
  return {read_colour(colours, text, 0), read_colour(colours, text, 1), read_colour(colours, text, 2)};
}

Side read_side(const JsonReader& name) { return name.choice(side_names) == 0 ? Side::left : Side::right; }

Placement read_placement(const JsonReader& position, const JsonReader& lean) {
  return {position["x"].integer(first_column, last_column), position["turn"].integer(0, turn_count - 1),
          read_side(lean)};
}

std::vector<std::string> rows_of(const Well& well) {
  const int count = height(well);
  std::vector<std::string> rows;
  rows.reserve(count);
  for (int y = count - 1; y >= 0; --y) rows.emplace_back(y % 2 == 0 ? ". . . . . . . . . ." : " . . . . . . . . .");
  for_each_ball(well, [&](Cell cell, Colour colour) { rows[count - 1 - cell.y][cell.x] = letter_of(colour); });
  return rows;
}

std::string letters_of(const Piece& piece) { return {letter_of(piece[0]), letter_of(piece[1]), letter_of(piece[2])}; }

}  // namespace ochi::sixball
