#include "games/chain/formats/notation.hpp"

#include "core/text.hpp"
#include "match/row_reader.hpp"

namespace ochi::chain {
namespace {

/// In the order of `Blob`.
constexpr std::string_view letters = ".#RGBYP";

char letter_of(Blob blob) { return letters[static_cast<int>(blob)]; }

}  // namespace

std::vector<std::string> rows_of(const Field& field) {
  std::vector<std::string> rows(std::ranges::max(field.heights()), std::string(field_width, '.'));
  for_each_blob(field, [&](Cell cell, Blob blob) { rows[rows.size() - 1 - cell.y][cell.x] = letter_of(blob); });
  return rows;
}

std::string letters_of(Pair pair) { return {letter_of(pair.pivot), letter_of(pair.child)}; }

Field read_field(const JsonReader& rows) {
  Field field;
  // Other programs write nuisance as `O`.
  RowReader{field_width, field_rows, letters, "O#"}.read(
      rows, [&](int x, int y, int letter) { field.put({x, y}, static_cast<Blob>(letter)); });
  return field;
}

Pair read_pair(const JsonReader& name) {
  const std::string text = normalised(name.string());
  const auto colour = [&](std::size_t index) {
    const std::size_t found = text.size() == 2 ? normalised(letters).find(text[index]) : std::string::npos;
    return found == std::string::npos ? Blob::none : static_cast<Blob>(found);
  };
  if (!is_colour(colour(0)) || !is_colour(colour(1))) name.fail("must be two letters of RGBYP");
  return {colour(0), colour(1)};
}

}  // namespace ochi::chain
