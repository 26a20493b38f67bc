#pragma once

#include "core/inline_vector.hpp"
#include "games/chain/play/falling_pair.hpp"
#include "games/chain/play/terms.hpp"
#include "games/chain/rules/resolve.hpp"

namespace ochi::chain {

/// The first four are those of `Step`.
enum class Button : std::uint8_t { left, right, turn_left, turn_right, soft_drop, hard_drop };

/// Pointer coordinates count this many to a cell, rightward and upward from the field's lower left corner.
inline constexpr int points_per_cell = 100;
inline constexpr int preview_count = 2;
/// A puzzle shows all of its pairs.
inline constexpr int most_puzzle_pairs = 4;

/// The forms of an attack. A held one waits until one that is ready ends its chain.
enum class Delivery : std::uint8_t { ready, held };

/// Kinds of event, with their values.
enum class Happening : std::uint8_t {
  appeared,
  slid,
  turned,
  blocked,
  dropped,
  /// (is nuisance)
  landed,
  /// (link, points)
  popping,
  /// (x, y, blob)
  burst,
  all_clear,
  attack_arrived,
  attack_cancelled,
  sped_up,
  lost,
};

enum class Phase : std::uint8_t { steering, falling, popping, finished, lost };

struct Tally {
  int score = 0;
  int pairs = 0;
  int popped = 0;
  int best_chain = 0;
  int best_chain_score = 0;
  int all_clears = 0;
  int sent = 0;

  void hash_into(Hasher& hasher) const {
    hasher.add(score, pairs, popped, best_chain, best_chain_score, all_clears, sent);
  }
};

/// The nuisance that waits for a board.
struct Tray {
  int ready = 0;
  /// From a chain that is still going, or from another game.
  int held = 0;
  /// Until that of another game is ready.
  int ticks_left = 0;

  int total() const { return ready + held; }
  void hash_into(Hasher& hasher) const { hasher.add(ready, held, ticks_left); }
};

/// By column and row, the rows that each blob falls to get there. Nothing for one that was at rest.
using Drops = std::array<std::array<std::optional<std::uint8_t>, field_rows>, field_width>;

/// All of a board that anyone may see.
struct Scene {
  Terms terms;
  /// Always settled: while blobs fall, as it will be. While they pop, still with those that go.
  Field field;
  Phase phase = Phase::steering;
  int phase_tick = 0;
  int phase_length = 0;

  FallingPair pair;
  InlineVector<Pair, most_puzzle_pairs> next;
  Drops drops{};
  Pop pop;
  /// Of the chain that is going, or else of the last one.
  Outcome chain;
  bool is_chaining = false;

  Tray tray;
  bool has_all_clear = false;
  Tally tally;
  int ticks = 0;
  /// Zero where pairs do not fall by themselves.
  int level = 1;

  /// From the one in play, if any.
  std::vector<Pair> pairs_in_sight() const {
    std::vector<Pair> pairs(next.begin(), next.end());
    if (phase == Phase::steering) pairs.insert(pairs.begin(), pair.colours());
    return pairs;
  }
  bool is_over() const { return phase == Phase::finished || phase == Phase::lost; }

  void hash_into(Hasher& hasher) const {
    hasher.add(field, phase, phase_tick, phase_length, pair, next, pop.gone, chain.chain, chain.score, is_chaining,
               tray, has_all_clear, tally, ticks, level);
  }
};

}  // namespace ochi::chain
