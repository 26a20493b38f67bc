#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <limits>
#include <span>
#include <tuple>
#include <vector>

namespace ochi {

/// The best few of many states, each key once. Which they are does not depend on the order in which they come.
template <class State>
class Shortlist {
 public:
  struct Entry {
    int score;
    int first_move;
    /// Of equal scores the lower is ahead.
    std::uint64_t order;
    std::uint64_t key;
    /// Of its state.
    std::size_t slot = 0;
  };

  void reset(std::size_t size) {
    size_ = size;
    floor_ = std::numeric_limits<int>::min();
    entries_.clear();
    states_.clear();
  }

  /// No lower score can get in.
  int floor() const { return floor_; }

  /// Entries with equal keys must have equal scores.
  void add(Entry entry, const State& state) {
    if (entry.score < floor_) return;
    entry.slot = states_.size();
    entries_.push_back(entry);
    states_.push_back(state);
    if (entries_.size() > 2 * size_) cut();
  }

  void add_all(const Shortlist& other) {
    for (const Entry& entry : other.entries_) add(entry, other.state(entry));
  }

  /// Best first.
  std::span<const Entry> sorted() {
    cut();
    std::ranges::sort(entries_, is_ahead);
    return entries_;
  }
  const State& state(const Entry& entry) const { return states_[entry.slot]; }

 private:
  static constexpr auto is_ahead = [](const Entry& one, const Entry& other) {
    return std::tie(other.score, one.order) < std::tie(one.score, other.order);
  };

  void cut() {
    drop_repeats();
    if (entries_.size() < size_) return;
    std::nth_element(entries_.begin(), entries_.begin() + size_ - 1, entries_.end(), is_ahead);
    entries_.resize(size_);
    floor_ = entries_.back().score;
  }

  /// Through an open hash table of places in `entries_`, counted from 1.
  void drop_repeats() {
    places_.assign(std::bit_ceil(2 * entries_.size() + 1), 0);
    const std::size_t mask = places_.size() - 1;
    std::uint32_t kept = 0;
    for (const Entry& entry : entries_) {
      std::size_t at = entry.key & mask;
      while (places_[at] != 0 && entries_[places_[at] - 1].key != entry.key) at = (at + 1) & mask;
      if (places_[at] == 0) {
        entries_[kept] = entry;
        places_[at] = ++kept;
      } else if (Entry& twin = entries_[places_[at] - 1]; entry.order < twin.order) {
        twin = entry;
      }
    }
    entries_.resize(kept);
  }

  std::size_t size_ = 1;
  int floor_ = 0;
  std::vector<Entry> entries_;
  std::vector<State> states_;
  std::vector<std::uint32_t> places_;
};

}  // namespace ochi
