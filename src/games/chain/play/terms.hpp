#pragma once

#include <vector>

#include "core/inline_vector.hpp"
#include "games/chain/rules/pair.hpp"

// What is settled before play starts.
namespace ochi::chain {

/// The colours that are dealt.
using Palette = InlineVector<Blob, colour_count>;

struct Terms {
  enum class Kind : std::uint8_t {
    /// Pairs fall ever faster.
    endless,
    /// Pairs fall at one speed, and margin time runs.
    versus,
    /// Pairs wait.
    practice,
    /// Pairs wait, and there are only the set ones.
    puzzle,
  };

  Kind kind = Kind::endless;
  Palette palette{};
  bool has_hard_drop = false;
  int handicap_rows = 0;
  /// Of a puzzle: its number from 0, and the chain that solves it.
  int puzzle = 0;
  int goal = 0;

  int shift_delay = 8;
  int shift_interval = 2;
  bool shows_ghost = true;
};

struct Position {
  static constexpr int most_pairs = 200;

  /// Blobs may hang in the air or be about to pop. Play then starts with that.
  Field field;
  /// These come before the random ones.
  std::vector<Pair> pairs;
  int nuisance_waiting = 0;
};

}  // namespace ochi::chain
