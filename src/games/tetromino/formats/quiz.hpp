#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/tetromino/rules/piece.hpp"

namespace ochi::tetromino {

/// A fumen comment that lists pieces: `#Q=[HOLD](CURRENT)NEXT`, and perhaps `;` and another comment.
struct Quiz {
  std::optional<Piece> hold;
  /// From the current one on.
  std::vector<Piece> pieces;
  /// With its `;`.
  std::string sequel{};

  /// Nothing for any other comment.
  static std::optional<Quiz> read(std::string_view comment);

  /// Turns a page: takes its piece out, by a hold if need be. One that is not at hand changes nothing.
  void use(std::optional<Piece> piece);
  /// Once the pieces are used up, it is the sequel.
  std::string comment() const;
};

}  // namespace ochi::tetromino
