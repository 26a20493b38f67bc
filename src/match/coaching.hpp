#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>

#include "core/text.hpp"
#include "match/adviser.hpp"
#include "match/board.hpp"

// The table that a game fills in for the coach.
namespace ochi {

/// What an adviser's points come to for a player.
struct Yardstick {
  /// For scripts, such as `rows`.
  std::string_view id;
  /// With {} for the amount.
  Text amount;
  int points_per_unit = 1;
  /// In units. A smaller loss may be the noise of the search, so it is no mistake.
  double least_loss = 0;
  /// In units, what a move that loses the game costs. No other move costs more.
  double defeat = 0;
};

/// One tick at a seat's board.
struct TickSeen {
  /// The position that the seat is deciding on, from this tick or an earlier one.
  const Seen& asked;
  const Seen& before;
  const Seen& after;
  std::span<const Event> events;
};

struct Coaching {
  std::unique_ptr<Adviser> (*make_adviser)();
  /// Nothing for a decision that is a matter of taste, such as a choice of hero.
  std::optional<Yardstick> (*yardstick)(const Seen& asked);
  /// The move that the seat made in that tick, if it made one.
  std::optional<Move> (*recognise)(const TickSeen& tick);
  /// In a few words.
  std::string (*name_move)(const Seen& asked, Move move, Language language);

  /// Whether the coming move is to be judged by `now`, in place of `asked`, which is null after a move.
  bool (*asks_anew)(const Seen* asked, const Seen& now) = [](const Seen* asked, const Seen& now) {
    return now.decision() && (asked == nullptr || asked->decision() != now.decision());
  };
  /// Nothing, unless the mode rations them. Its board then counts the presses of the game's own hint action.
  std::optional<int> (*hints_left)(const Seen& seen) = [](const Seen& /*seen*/) { return std::optional<int>(); };
};

}  // namespace ochi
