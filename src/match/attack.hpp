#pragma once

#include <array>
#include <cstdint>

#include "core/hash.hpp"

namespace ochi {

/// The only way in which boards affect each other.
struct Attack {
  /// For an attack that was made in another unit.
  static constexpr int foreign_form = -1;

  /// May be zero, for a message in its form alone.
  int amount = 0;
  /// How the sender's game would have it land.
  int form = 0;

  void hash_into(Hasher& hasher) const { hasher.add(amount, form); }
};

/// What a game counts its attacks in.
enum class AttackUnit : std::uint8_t { none, ball, row, nuisance };

/// The exchange rates between games: what one of each unit is worth. Replays of mixed matches depend on them.
inline constexpr std::array<int, 4> attack_worth{0, 10, 25, 9};

/// `change` is the worth that was left over from earlier attacks, and then from this one.
constexpr Attack exchanged(const Attack& attack, AttackUnit from, AttackUnit to, int& change) {
  if (from == to) return attack;
  const int worth = change + attack.amount * attack_worth[static_cast<int>(from)];
  change = worth % attack_worth[static_cast<int>(to)];
  return {worth / attack_worth[static_cast<int>(to)], Attack::foreign_form};
}

}  // namespace ochi
