#pragma once

#include "core/random.hpp"
#include "games/tetromino/play/bag.hpp"
#include "games/tetromino/play/terms.hpp"
#include "games/tetromino/play/tuning.hpp"

namespace ochi::tetromino {

/// The pieces to come: any set ones, and then bags of seven.
class Supply {
 public:
  Supply(std::span<const Piece> set, std::uint64_t seed) : random_(seed, piece_stream) {
    for (const Piece piece : set) set_.push_back(piece);
  }

  Piece take() {
    if (!set_.empty()) return set_.take_front();
    return bag_.take(random_.below(bag_.size()));
  }

  const Bag& bag() const { return bag_; }

  void hash_into(Hasher& hasher) const { hasher.add(random_, set_, bag_); }

 private:
  Random random_;
  InlineVector<Piece, Position::most_pieces> set_;
  Bag bag_;
};

/// Rows of garbage, each with one hole.
class Garbage {
 public:
  explicit Garbage(std::uint64_t seed) : random_(seed, garbage_stream), hole_(random_.below(field_width)) {}

  BlockRow next_row(int move_percent) {
    if (random_.percent(move_percent)) hole_ = (hole_ + random_.between(1, field_width - 1)) % field_width;
    return garbage_row(hole_);
  }

  void hash_into(Hasher& hasher) const { hasher.add(random_, hole_); }

 private:
  Random random_;
  int hole_;
};

}  // namespace ochi::tetromino
