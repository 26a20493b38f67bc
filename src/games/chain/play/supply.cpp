#include "games/chain/play/supply.hpp"

#include "games/chain/play/tuning.hpp"

namespace ochi::chain {

Supply::Supply(std::span<const Pair> set, const Palette& palette, std::uint64_t seed) : random_(seed, pair_stream) {
  for (const Pair pair : set) set_.push_back(pair);
  for (int index = 0; index < std::ssize(pool_); ++index) pool_[index] = palette[index % palette.size()];
  const auto opens_with_four_colours = [&] {
    unsigned seen = 0;
    for (const Blob blob : std::span(pool_).first(4)) seen |= 1U << index_of(blob);
    return count_bits(seen) == 4;
  };
  do {
    random_.shuffle(pool_);
  } while (opens_with_four_colours());
}

Pair Supply::take() {
  if (!set_.empty()) return set_.take_front();
  if (next_ == std::ssize(pool_)) {
    random_.shuffle(pool_);
    next_ = 0;
  }
  next_ += 2;
  return {pool_[next_ - 2], pool_[next_ - 1]};
}

}  // namespace ochi::chain
