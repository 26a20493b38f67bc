#pragma once

#include <string>
#include <vector>

#include "core/json.hpp"
#include "games/tetromino/rules/motion.hpp"
#include "games/tetromino/rules/stack.hpp"

// Pieces as letters, and fields as rows of letters from top to bottom.
namespace ochi::tetromino {

inline constexpr std::string_view piece_letters = "IOTLJSZ";

/// In either case.
std::optional<Piece> piece_named(char letter);
std::string_view name_of(Piece piece);
std::string_view name_of(Spin spin);
std::string letters_of(std::span<const Piece> pieces);
/// Without the empty rows on top. Garbage is `#`.
std::vector<std::string> rows_of(const Stack& stack);

Piece read_piece(const JsonReader& letter);
/// Spaces between the letters are passed over.
std::vector<Piece> read_pieces(const JsonReader& letters, std::size_t most);
Spin read_spin(const JsonReader& name);
Stack read_stack(const JsonReader& rows);

}  // namespace ochi::tetromino
