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

  /// One tick, unless at the end.
  void advance();
  void seek(int tick);

  const Match& match() const { return match_; }
  int length() const { return replay_.ticks; }
  bool at_end() const { return match_.tick() >= length(); }

 private:
  Replay replay_;
  Match match_;
  /// One for every `ticks_per_checkpoint`, from tick 0.
  std::vector<Match::Snapshot> keyframes_;
  std::vector<Inputs> scratch_;
};

}  // namespace ochi
