#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "match/match.hpp"

namespace ochi {

inline constexpr int best_scores_kept = 5;

struct BestScore {
  /// Ticks, in a mode that keeps times.
  int score = 0;
  /// YYYY-MM-DD.
  std::string date;

  friend bool operator==(const BestScore&, const BestScore&) = default;
};

/// The results of matches that are fair to compare.
struct RecordTable {
  struct Key {
    std::string game;
    std::string mode;
    /// The other seats' players.
    std::vector<std::string> rivals;
    /// For each seat, the person's first: the options that differ from the usual.
    std::vector<Options> options;

    friend auto operator<=>(const Key&, const Key&) = default;
  };

  Key key;
  int wins = 0;
  int losses = 0;
  int draws = 0;
  /// Best first.
  std::vector<BestScore> best{};
  /// Stages, from 0.
  std::set<int> solved{};

  friend bool operator==(const RecordTable&, const RecordTable&) = default;
};

/// In the order of their keys.
using Records = std::vector<RecordTable>;

/// The seat's score or, in a mode that keeps times, its ticks; there, nothing unless it reached the goal. Nothing for a
/// stage.
std::optional<int> result_of(const Match& match, int seat);

/// What one person's match adds to the records.
struct RecordEntry {
  RecordTable::Key key;
  BestScore best;
  bool is_timed = false;
  std::optional<int> replaced{};
  /// Either stands in place of the score.
  std::optional<int> stage{};
  int RecordTable::* tally = nullptr;
};

/// Nothing where the match sets no record. A saved game is entered each time that it is left, and gives the score that
/// this one replaces, or zero.
std::optional<RecordEntry> entry_of(const Match& match, int seat, const std::string& date, std::optional<int> replaced);
/// Returns the place that its score took, from 0.
std::optional<int> enter(Records& records, const RecordEntry& entry);

std::set<int> solved_stages(const Records& records, const Game& game, const Mode& mode);

std::string write_records(const Records& records);
/// Throws an Error that names what is wrong.
Records read_records(std::string_view text);

}  // namespace ochi
