#pragma once

#include <filesystem>
#include <vector>

#include "match/replay.hpp"

namespace ochi {

/// A replay being watched. It runs no bot and no command: only the stored inputs.
class Playback {
 public:
  /// Plays the replay through once, and throws an Error at the first hash that differs. Ends up at the last tick.
  Playback(Replay replay, Catalogue catalogue);
  /// As above, from a file, whose name is in any Error.
  static Playback open(const std::filesystem::path& path, Catalogue catalogue);
  /// At tick 0. It checks each hash only when it gets there, so that the work can be spread over frames.
  static Playback unplayed(Replay replay, Catalogue catalogue);

  /// One tick, unless at the end.
  void advance();
  void seek(int tick);

  const Match& match() const { return match_; }
  const Replay& replay() const { return replay_; }
  int length() const { return replay_.ticks; }
  bool at_end() const { return match_.tick() >= length(); }

 private:
  Playback(Catalogue catalogue, Replay replay);
  void check_hashes();

  Replay replay_;
  Match match_;
  /// One for every `ticks_per_checkpoint`, from tick 0 to the furthest that it has been.
  std::vector<Match::Snapshot> keyframes_;
  std::vector<Inputs> scratch_;
};

}  // namespace ochi
