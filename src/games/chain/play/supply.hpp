#pragma once

#include <span>

#include "core/inline_vector.hpp"
#include "core/random.hpp"
#include "games/chain/play/terms.hpp"

namespace ochi::chain {

/// The pairs to come: any set ones, and then a shuffled pool that has as many of each colour.
class Supply {
 public:
  Supply(std::span<const Pair> set, const Palette& palette, std::uint64_t seed);

  Pair take();
  bool has_set_pairs() const { return !set_.empty(); }

  void hash_into(Hasher& hasher) const { hasher.add(random_, set_, next_); }

 private:
  Random random_;
  InlineVector<Pair, Position::most_pairs> set_;
  /// Three, four and five all divide its size.
  std::array<Blob, 240> pool_{};
  int next_ = 0;
};

}  // namespace ochi::chain
