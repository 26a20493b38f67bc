#include "games/link/rules/links.hpp"

namespace ochi::link {
namespace {

/// Half the width of the cord, which may not touch another kind.
constexpr int cord_radius = 14;
constexpr int nodes_per_start = 1500;

bool is_parted(const Heap& heap, const Toy& one, const Toy& other) {
  return std::ranges::any_of(heap, [&](const Toy& third) {
    return third.kind != one.kind && third.is_free() &&
           third.disc().widened(cord_radius).is_crossed(one.place, other.place);
  });
}

}  // namespace

/// Depth first. It leaves a branch where even all that is still within reach would not make a better chain.
class Links::Search {
 public:
  explicit Search(const Links& links) : links_(links) {}

  void start_from(const Chain& start) {
    std::ranges::copy(start, path_.begin());
    nodes_left_ = nodes_per_start;
    extend(start.size(), slots_of(start));
  }

  const Chain& best() const { return best_; }

 private:
  /// Any chain that clears is better than any that does not.
  int value(Slots slots) const {
    const int count = count_bits(slots);
    return count < shortest_chain ? count : count + (big_worth - 1) * count_bits(slots & links_.big_);
  }

  void extend(int length, Slots taken) {
    if (value(taken) > best_value_) {
      best_value_ = value(taken);
      best_.clear();
      for (int index = 0; index < length; ++index) best_.push_back(path_[index]);
    }
    const int last = path_[length - 1];
    const int bound = value(taken | links_.spread(last, taken));
    for (Slots open = links_.neighbours_[last] & ~taken; open != 0 && bound > best_value_ && nodes_left_ > 0;) {
      // The toy with the fewest ways on is the one that would be left stranded.
      const int next = cheapest(open, [&](int slot) { return count_bits(links_.neighbours_[slot] & ~taken); });
      open &= ~only(next);
      --nodes_left_;
      path_[length] = next;
      extend(length + 1, taken | only(next));
    }
  }

  const Links& links_;
  std::array<int, slot_count> path_{};
  Chain best_;
  int best_value_ = 0;
  int nodes_left_ = 0;
};

Links::Links(const Heap& heap, Reach reach) : big_(big_toys(heap)) {
  std::array<Slots, toy_kind_count> earlier{};
  for (int slot = 0; slot < slot_count; ++slot) {
    const Toy& toy = heap[slot];
    if (!toy.is_free() || !is_toy(toy.kind)) continue;
    Slots& fellows = earlier[static_cast<int>(toy.kind)];
    for_each_slot(fellows, [&](int fellow) {
      const Toy& other = heap[fellow];
      if (!toy.disc().widened(other.radius() + reach.gap).holds(other.place)) return;
      if (!reach.passes_others && is_parted(heap, toy, other)) return;
      neighbours_[slot] |= only(fellow);
      neighbours_[fellow] |= only(slot);
    });
    fellows |= only(slot);
  }
}

Slots Links::spread(int from, Slots taken) const {
  Slots found = 0;
  for (Slots edge = only(from); edge != 0; found |= edge) {
    Slots next = 0;
    for_each_slot(edge, [&](int slot) { next |= neighbours_[slot]; });
    edge = next & ~taken & ~found;
  }
  return found;
}

bool Links::has_chain() const {
  return std::ranges::any_of(neighbours_, [](Slots slots) { return count_bits(slots) >= shortest_chain - 1; });
}

Chain Links::best_from(const Chain& start) const {
  Search search(*this);
  search.start_from(start);
  return search.best();
}

Chain Links::best() const {
  Search search(*this);
  for (int slot = 0; slot < slot_count; ++slot) search.start_from({slot});
  return search.best().size() >= shortest_chain ? search.best() : Chain();
}

}  // namespace ochi::link
