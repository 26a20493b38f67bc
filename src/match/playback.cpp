#include "match/playback.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/error.hpp"
#include "core/files.hpp"

namespace ochi {

Playback::Playback(Replay replay, Catalogue catalogue) : replay_(std::move(replay)), match_(replay_.setup, catalogue) {
  const auto check = [&](std::uint64_t stored) {
    if (match_.hash() == stored) return;
    throw Error(fmt::format("the hash at tick {} differs: the replay is damaged or was edited", match_.tick()));
  };
  keyframes_.push_back(match_.save());
  while (!at_end()) {
    if (match_.finished()) throw Error(fmt::format("the match ends at tick {}, not at {}", match_.tick(), length()));
    advance();
    if (match_.tick() % ticks_per_checkpoint == 0) {
      check(replay_.checkpoints[keyframes_.size() - 1]);
      keyframes_.push_back(match_.save());
    }
  }
  check(replay_.final_hash);
}

Playback Playback::open(const std::filesystem::path& path, Catalogue catalogue) {
  const std::string text = read_file(path, max_replay_bytes);
  try {
    return {read_replay(text, catalogue), catalogue};
  } catch (const Error& error) {
    throw Error(fmt::format("{}: {}", path.string(), error.what()));
  }
}

void Playback::advance() {
  if (!at_end()) play_next_tick(replay_, match_, scratch_);
}

void Playback::seek(int tick) {
  tick = std::clamp(tick, 0, length());
  match_.load(keyframes_[tick / ticks_per_checkpoint]);
  while (match_.tick() < tick) advance();
}

}  // namespace ochi
