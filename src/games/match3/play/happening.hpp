#pragma once

#include <cstdint>

namespace ochi::match3 {

/// The kinds of `Event`, with their values. A cell is its index, and a gem its code.
enum class Happening : std::uint8_t {
  stepped,
  selected,
  swapped,
  /// The swap's number.
  refused,
  /// Round, points, a cell in its midst.
  cleared,
  /// Cell, gem: as it vanishes, as it goes off, and as it is made or changed.
  burst,
  fired,
  made,
  /// Cell of a gem that a cube clears, the cube's cell.
  zapped,
  /// Cell.
  cracked,
  landed,
  petrified,
  hinted,
  /// It is about to be shuffled or replaced. The bonus for it.
  dead_board,
  /// The new level.
  level_up,
  /// The gauge is nearly empty: once a second.
  hurried,
  attack_arrived,
  attack_cancelled,
  /// Kind.
  quota_met,
  card_dealt,
  /// Rank.
  hand_scored,
  coin_tossed,
  /// Whether the game goes on.
  coin_fell,
  /// 1 for one more, or -1.
  skulls_changed,
  /// Side, damage, the part of it that a shield took.
  hurt,
  /// Side, health.
  healed,
  /// Side.
  struck,
  defeated,
  extra_turn,
  /// Side, spell.
  spell_cast,
  fight_began,
  /// Whether the hero won.
  fight_ended,
  chose,
  /// A choice that cannot be had now.
  denied,
  game_over
};

}  // namespace ochi::match3
