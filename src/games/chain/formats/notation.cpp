#include "games/chain/formats/notation.hpp"

#include <fmt/format.h>

#include "core/text.hpp"

namespace ochi::chain {
namespace {

/// In the order of `Blob`.
constexpr std::string_view letters = ".#RGBYP";

char letter_of(Blob blob) { return letters[static_cast<int>(blob)]; }

std::optional<Blob> blob_named(char lower_case) {
  // Other programs write nuisance as `O`.
  const std::size_t found = std::string_view(".#rgbyp").find(lower_case == 'o' ? '#' : lower_case);
  return found == std::string_view::npos ? std::nullopt : std::optional(static_cast<Blob>(found));
}

}  // namespace

std::vector<std::string> rows_of(const Field& field) {
  std::vector<std::string> rows(std::ranges::max(field.heights()), std::string(field_width, '.'));
  for_each_blob(field, [&](Cell cell, Blob blob) { rows[rows.size() - 1 - cell.y][cell.x] = letter_of(blob); });
  return rows;
}

std::string letters_of(Pair pair) { return {letter_of(pair.pivot), letter_of(pair.child)}; }

Field read_field(const JsonReader& rows) {
  Field field;
  const std::vector<JsonReader> items = rows.items(field_rows);
  int y = static_cast<int>(items.size());
  for (const JsonReader& row : items) {
    --y;
    const std::string text = normalised(row.string());
    for (int x = 0; x < std::min<int>(std::ssize(text), field_width); ++x) {
      const std::optional<Blob> blob = blob_named(text[x]);
      if (!blob)
        row.fail(fmt::format("has {} in column {}; a cell is one of {}", excerpt(text.substr(x, 1)), x, letters));
      field.put({x, y}, *blob);
    }
    if (text.size() != field_width) row.fail(fmt::format("has {} cells, not {}", text.size(), field_width));
  }
  return field;
}

Pair read_pair(const JsonReader& name) {
  const std::string text = normalised(name.string());
  const auto colour = [&](std::size_t index) {
    return text.size() == 2 ? blob_named(text[index]).value_or(Blob::none) : Blob::none;
  };
  if (!is_colour(colour(0)) || !is_colour(colour(1))) name.fail("must be two letters of RGBYP");
  return {colour(0), colour(1)};
}

}  // namespace ochi::chain
