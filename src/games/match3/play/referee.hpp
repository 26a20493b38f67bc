#pragma once

#include <algorithm>
#include <utility>

#include "games/match3/play/entries.hpp"
#include "games/match3/play/gems.hpp"
#include "games/match3/play/hand.hpp"

namespace ochi::match3 {

inline constexpr int largest_count = 99'999'999;

/// What one side has done.
struct Tally {
  int score = 0;
  int moves = 0;
  int gems = 0;
  int best_cascade = 0;
  int specials = 0;
  int sent = 0;

  void earn(std::int64_t points) { score = static_cast<int>(std::min<std::int64_t>(score + points, highest_score)); }

  void list(Entries& entries) {
    entries.number("score", score, 0, highest_score);
    entries.number("moves", moves, 0, largest_count);
    entries.number("gems", gems, 0, largest_count);
    entries.number("best_cascade", best_cascade, 0, largest_count);
    entries.number("specials", specials, 0, largest_count);
  }
  void hash_into(Hasher& hasher) const { hasher.add(score, moves, gems, best_cascade, specials, sent); }
};

/// Two sides can share a board.
using States = std::array<Standing::State, 2>;

/// What a referee may touch.
struct Context {
  Gems& gems;
  std::array<Tally, 2>& tallies;
  States& states;
  /// Apart from the supply of gems.
  Random& luck;
  const Exchange& exchange;
  /// Clears that the referee starts go here.
  std::vector<Popped>& popped;
  /// The time played.
  int ticks;

  void report(Happening happening, std::array<int, 3> values = {}) const { exchange.report(happening, values); }
  void lose(int seat = 0) const {
    states[seat] = Standing::State::lost;
    report(Happening::game_over);
  }
};

/// A mode's own rules. Each referee hides those of these members that it needs to; none is virtual, so that the whole
/// of play stays one plain value. All that a referee holds is open to every seat.
struct Referee {
  static constexpr Specials specials = Specials::arcade;
  /// No swap is taken while gems move.
  static constexpr bool takes_turns = false;

  /// The side whose turn it is.
  static int side() { return 0; }
  static Offer offer(int /*seat*/) { return {}; }
  /// False while the board is only a backdrop, so that it does not count as dead.
  static bool wants_move() { return true; }
  static int level(const Tally& /*tally*/) { return 1; }
  static int fights_won() { return 0; }
  /// For a clear, before its round and the level count.
  static int worth_of(const Popped& popped) { return popped.clear.worth; }
  /// Asked when a hint is wanted that is not yet shown.
  static bool grant_hint(bool /*is_requested*/) { return true; }

  static void on_tick(const Context& /*context*/) {}
  static void on_clear(const Context& /*context*/, const Popped& /*popped*/) {}
  /// In every tick in which nothing moves.
  static void on_rest(const Context& /*context*/) {}
  static void on_dead_board(const Context& context) {
    context.report(Happening::dead_board);
    context.gems.shuffle(context.luck);
  }
  /// One that the offer has open.
  static void choose(const Context& /*context*/, int /*choice*/) {}
  static std::string_view name_of_choice(int /*choice*/) { return {}; }

  static void list(Entries& /*entries*/) {}
};

}  // namespace ochi::match3
