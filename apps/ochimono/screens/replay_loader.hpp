#pragma once

#include <chrono>

#include "match/playback.hpp"
#include "ochimono/app/shell.hpp"

namespace ochi {

/// Plays a replay through a little at a time, which checks its hashes and makes seeking quick.
class ReplayLoader {
 public:
  ReplayLoader(Replay replay, Catalogue catalogue);
  /// The file's name is in any Error, also in those of `work_until`.
  static ReplayLoader open(const std::filesystem::path& file, Catalogue catalogue);

  /// At least a second of play. Throws an Error at a hash that differs.
  void work_until(std::chrono::steady_clock::time_point deadline);
  bool is_done() const { return playback_.at_end(); }
  Playback& playback() { return playback_; }

 private:
  Playback playback_;
  std::string error_prefix_;
};

/// When work that the player is waiting for must stop, in a frame that has just begun. Where drawing is slow, so that
/// frames are long, it takes more of each.
std::chrono::steady_clock::time_point end_of_slice(float frame_seconds);

/// One that takes long gets a screen of waiting first. An Error becomes a notice.
void load_and_watch(Shell& shell, const std::function<ReplayLoader()>& start);

}  // namespace ochi
