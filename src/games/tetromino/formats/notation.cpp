#include "games/tetromino/formats/notation.hpp"

#include <fmt/format.h>

#include <cctype>

#include "core/text.hpp"
#include "match/row_reader.hpp"

namespace ochi::tetromino {
namespace {

/// In the order of `Block`.
constexpr std::string_view block_letters = ".IOTLJSZ#";
constexpr std::array<std::string_view, 3> spin_names{"none", "mini", "full"};

}  // namespace

std::optional<Piece> piece_named(char letter) {
  const std::size_t found = piece_letters.find(static_cast<char>(std::toupper(static_cast<unsigned char>(letter))));
  return found == std::string_view::npos ? std::nullopt : std::optional(all_pieces[found]);
}

std::string_view name_of(Piece piece) { return piece_letters.substr(static_cast<int>(piece), 1); }
std::string_view name_of(Spin spin) { return spin_names[static_cast<int>(spin)]; }

std::string letters_of(std::span<const Piece> pieces) {
  std::string letters;
  for (const Piece piece : pieces) letters += name_of(piece);
  return letters;
}

std::vector<std::string> rows_of(const Stack& stack) {
  std::vector<std::string> rows;
  for (int y = stack.height() - 1; y >= 0; --y) {
    std::string& row = rows.emplace_back();
    for (const Block block : stack.row(y)) row += block_letters[static_cast<int>(block)];
  }
  return rows;
}

Piece read_piece(const JsonReader& letter) {
  const std::string name = normalised(letter.string());
  const std::optional<Piece> piece = name.size() == 1 ? piece_named(name[0]) : std::nullopt;
  if (!piece) letter.fail(fmt::format("is {}; a piece is one of {}", excerpt(letter.string()), piece_letters));
  return *piece;
}

std::vector<Piece> read_pieces(const JsonReader& letters, std::size_t most) {
  std::vector<Piece> pieces;
  for (const char& letter : normalised(letters.string())) {
    if (letter == ' ') continue;
    const std::optional<Piece> piece = piece_named(letter);
    if (!piece) letters.fail(fmt::format("has {}; a piece is one of {}", excerpt({&letter, 1}), piece_letters));
    pieces.push_back(*piece);
  }
  if (pieces.size() > most) letters.fail(fmt::format("has {} pieces; the limit is {}", pieces.size(), most));
  return pieces;
}

Spin read_spin(const JsonReader& name) { return static_cast<Spin>(name.choice(spin_names)); }

Stack read_stack(const JsonReader& rows) {
  Stack stack;
  // Other programs write `_` for an empty cell, and `X` or `G` for garbage.
  RowReader{field_width, stack_rows, block_letters, "_.X#G#"}.read(
      rows, [&](int x, int y, int letter) { stack.set({x, y}, static_cast<Block>(letter)); });
  return stack;
}

}  // namespace ochi::tetromino
