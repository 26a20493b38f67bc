#pragma once

#include <array>

#include "core/bits.hpp"
#include "core/inline_vector.hpp"
#include "games/link/rules/geometry.hpp"

namespace ochi::link {

inline constexpr int slot_count = 45;
inline constexpr int no_slot = -1;
inline constexpr int toy_radius = 50;
inline constexpr int big_radius = 76;
inline constexpr int big_worth = 5;
inline constexpr int most_big_toys = 3;
/// So that bombs never crowd out the chains.
inline constexpr int most_bombs = 8;
inline constexpr int full_turn = 1 << 12;

/// The five toys are also the characters, and are in the order of their colours.
enum class Kind : std::uint8_t { fox, penguin, frog, owl, chick, bomb, time_bomb, score_bomb, grand_bomb, none };
inline constexpr int toy_kind_count = 5;

constexpr bool is_toy(Kind kind) { return kind < Kind::bomb; }
constexpr bool is_bomb(Kind kind) { return kind >= Kind::bomb && kind != Kind::none; }

/// Anything that lies in the bowl, a bomb too.
struct Toy {
  Kind kind = Kind::none;
  bool is_big = false;
  Point place{};
  /// Clockwise, of a `full_turn`.
  int angle = 0;
  /// How far it moved in the last tick.
  Point motion{};
  /// Above zero it has been cleared, and pops after so many beats.
  int fuse = 0;
  /// Its turn among those that were cleared with it.
  int rank = 0;
  /// What it turns into when it pops.
  Kind leaves = Kind::none;
  /// It has passed the lid.
  bool is_inside = false;

  constexpr bool exists() const { return kind != Kind::none; }
  constexpr bool is_free() const { return exists() && fuse == 0; }
  constexpr int radius() const { return is_big ? big_radius : toy_radius; }
  constexpr int worth() const { return is_big ? big_worth : 1; }
  constexpr Disc disc() const { return {place, radius()}; }
  /// What is in its slot once it has popped.
  constexpr Toy remains() const { return {.kind = leaves, .place = place, .motion = motion}; }

  void hash_into(Hasher& hasher) const {
    hasher.add(kind, is_big, place, angle, motion, fuse, rank, leaves, is_inside);
  }
};

/// A toy keeps its slot for as long as it lasts.
using Heap = std::array<Toy, slot_count>;
/// Slots, in the order of linking.
using Chain = InlineVector<int, slot_count>;
/// A bit for each slot.
using Slots = Bits64;

constexpr Slots only(int slot) { return Slots{1} << slot; }
constexpr bool has(Slots slots, int slot) { return (slots & only(slot)) != 0; }

template <class Visit>
constexpr void for_each_slot(Slots slots, Visit visit) {
  for (; slots != 0; slots &= slots - 1) visit(lowest_index(slots));
}

template <class Test>
constexpr Slots slots_where(const Heap& heap, Test test) {
  Slots slots = 0;
  for (int slot = 0; slot < slot_count; ++slot) slots |= heap[slot].exists() && test(heap[slot]) ? only(slot) : 0;
  return slots;
}

constexpr Slots slots_of(const Chain& chain) {
  Slots slots = 0;
  for (const int slot : chain) slots |= only(slot);
  return slots;
}

constexpr Slots free_slots(const Heap& heap) {
  return slots_where(heap, [](const Toy& toy) { return toy.is_free(); });
}

constexpr Slots big_toys(const Heap& heap) {
  return slots_where(heap, [](const Toy& toy) { return toy.is_big; });
}

/// With those that are about to be.
constexpr int bomb_count(const Heap& heap) {
  return count_bits(slots_where(heap, [](const Toy& toy) { return is_bomb(toy.fuse > 0 ? toy.leaves : toy.kind); }));
}

constexpr int worth_of(const Heap& heap, Slots slots) {
  return count_bits(slots) + (big_worth - 1) * count_bits(slots & big_toys(heap));
}

/// Of these slots, the one with the least `cost`, or `no_slot`.
template <class Cost>
constexpr int cheapest(Slots slots, Cost cost) {
  int best = no_slot;
  for_each_slot(slots, [&](int slot) { best = best == no_slot || cost(slot) < cost(best) ? slot : best; });
  return best;
}

constexpr int last_of(const Chain& chain) { return chain[chain.size() - 1]; }

constexpr Chain first_part(const Chain& chain, int length) {
  Chain part;
  for (int index = 0; index < std::min(length, chain.size()); ++index) part.push_back(chain[index]);
  return part;
}

}  // namespace ochi::link
