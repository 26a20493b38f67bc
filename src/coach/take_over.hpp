#pragma once

#include "match/playback.hpp"

namespace ochi {

/// A match up to some tick, from which a person plays on against CPUs. `Recording::resume` takes it.
struct TakeOver {
  /// It names only `human` and the games' own bots, so starting it runs no command.
  Replay past;
  Match::Snapshot state;
};

/// Seeks to `tick`.
TakeOver take_over(Playback& playback, Catalogue catalogue, int seat, int tick);

}  // namespace ochi
