#pragma once

#include <array>
#include <bit>

#include "games/tetromino/rules/piece.hpp"

namespace ochi::tetromino {

/// What is left of seven pieces. It is never empty, and its order tells nothing of the draws to come.
class Bag {
 public:
  /// Those after it then come first. In one word, since a loop of uneven length costs more than all else in a spawn.
  Piece take(int index) {
    const Piece piece = pieces_[index];
    const auto all = std::bit_cast<std::uint64_t>(pieces_);
    const std::uint64_t before = all & ((std::uint64_t{1} << 8 * index) - 1);
    const std::uint64_t rest = all >> 8 * (index + 1) | before << 8 * (size_ - 1 - index);
    const std::uint64_t is_spent = size_ == 1 ? 1 : 0;
    pieces_ = std::bit_cast<Pieces>(rest + is_spent * std::bit_cast<std::uint64_t>(full));
    size_ += static_cast<int>(is_spent) * piece_count - 1;
    return piece;
  }

  int size() const { return size_; }
  const Piece* begin() const { return pieces_.data(); }
  const Piece* end() const { return begin() + size_; }

 private:
  using Pieces = std::array<Piece, 8>;
  static constexpr Pieces full{Piece::i, Piece::o, Piece::t, Piece::l, Piece::j, Piece::s, Piece::z};

  Pieces pieces_ = full;
  int size_ = piece_count;
};

}  // namespace ochi::tetromino
