#pragma once

#include "games/link/play/tuning.hpp"
#include "games/link/rules/links.hpp"
#include "games/link/rules/skills.hpp"

namespace ochi::link {

/// The first four are those of `Direction`.
enum class Button : std::uint8_t { left, right, up, down, select, cancel, skill, fan, hint };

/// The kinds of event, with their values. A place is `packed`.
enum class Happening : std::uint8_t {
  stepped,
  /// The chain's length, slot.
  linked,
  /// The chain's length.
  unlinked,
  /// A chain that was too short, or a skill that is not charged.
  refused,
  /// Place, points, and the worth of a chain or else zero.
  scored,
  /// Place, kind, rank.
  popped,
  /// Slot.
  bomb_made,
  /// Place, kind.
  exploded,
  /// Slot, speed.
  bumped,
  /// Ticks.
  time_added,
  fever_began,
  fever_ended,
  charged,
  /// Character.
  skill_used,
  /// Place, slot.
  changed,
  /// Whether by itself, and where across the bowl.
  fanned,
  hinted,
  /// Seconds left.
  ticked,
  time_up
};

constexpr int packed(Point place) { return (place.x + 2048) * 4096 + place.y + 2048; }
constexpr Point unpacked(int code) { return {code / 4096 - 2048, code % 4096 - 2048}; }

struct Terms {
  bool has_clock = true;
  Kind character = Kind::fox;
  bool hints_when_idle = true;

  void hash_into(Hasher& hasher) const { hasher.add(has_clock, character, hints_when_idle); }
};

/// What a game has earned so far. A saved game keeps it.
struct Earnings {
  int score = 0;
  int cleared = 0;
  int best_chain = 0;
  int best_combo = 0;
  int fevers = 0;
  int bombs = 0;
  /// Towards the skill, and towards the next fever.
  int charge = 0;
  int heat = 0;
  int combo = 0;
  // Ticks left of each.
  int combo_ticks = 0;
  int fever_ticks = 0;
  int far_reach_ticks = 0;

  void hash_into(Hasher& hasher) const {
    hasher.add(score, cleared, best_chain, best_combo, fevers, bombs, charge, heat, combo, combo_ticks, fever_ticks,
               far_reach_ticks);
  }
};

/// The chain that is being drawn, and what draws it.
struct Hand {
  Chain chain;
  bool is_pointing = false;
  Point pointer;
  /// The toy that the keys are on, once they have been used.
  int cursor = no_slot;

  void hash_into(Hasher& hasher) const { hasher.add(chain, is_pointing, pointer, cursor); }
};

/// To `wait` is to be asked again.
enum class Act : std::uint8_t { wait, chain, bomb, skill, fan };

/// A move that was made.
struct Deed {
  Act act = Act::wait;
  /// A bomb, or a chain's first.
  int toy = 0;
  int length = 0;
  int worth = 0;
};

/// All that is to be seen of a bowl.
struct Scene {
  /// While `closing`, the last toys pop and the bombs that are left go off.
  enum class Phase : std::uint8_t { playing, closing, over };

  Terms terms;
  Heap heap;
  Hand hand;
  Earnings earned;
  Phase phase = Phase::playing;
  int ticks = 0;
  int ticks_left = round_ticks;
  int moves = 0;
  Deed last_deed;
  /// Moves, and chains that were given up.
  int attempts = 0;
  int ticks_since_move = 0;
  int hint_ticks = 0;
  int gust_beats_left = 0;
  /// For which the bowl has been full and without a chain.
  int dry_beats = 0;
  bool is_resting = false;

  bool is_fever() const { return earned.fever_ticks > 0; }
  bool is_charged() const { return earned.charge >= skill_cost(terms.character); }
  Links links() const { return {heap, earned.far_reach_ticks > 0 ? far_reach : Reach()}; }

  void hash_into(Hasher& hasher) const {
    hasher.add(terms, heap, hand, earned, phase, ticks, ticks_left, moves, attempts, ticks_since_move, hint_ticks,
               gust_beats_left, dry_beats, is_resting);
  }
};

}  // namespace ochi::link
