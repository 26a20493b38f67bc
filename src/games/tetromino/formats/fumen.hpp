#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/tetromino/rules/stack.hpp"

// Fumen, the text in which players pass diagrams around.
namespace ochi::tetromino {

inline constexpr int fumen_rows = 23;
inline constexpr int most_fumen_pages = 2000;

struct FumenPage {
  /// Without the page's piece, and without the row under the floor.
  Stack stack;
  std::string comment;
  /// The one that locks on turning the page.
  std::optional<Piece> piece{};
};

/// Version 115 or 110, bare or in a link. Throws an Error that names what is wrong.
std::vector<FumenPage> read_fumen(std::string_view text);

/// Throws an Error for a stack that is too high.
void require_fumen_height(const Stack& stack);
/// One page of version 115. The comment is ASCII.
std::string write_fumen(const Stack& stack, std::string_view comment);

}  // namespace ochi::tetromino
