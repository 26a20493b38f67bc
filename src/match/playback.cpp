#include "match/playback.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/error.hpp"
#include "core/files.hpp"

namespace ochi {

Playback::Playback(Catalogue catalogue, Replay replay) : replay_(std::move(replay)), match_(replay_.setup, catalogue) {
  keyframes_.push_back(match_.save());
  check_hashes();
}

Playback::Playback(Replay replay, Catalogue catalogue) : Playback(catalogue, std::move(replay)) {
  while (!at_end()) advance();
}

Playback Playback::unplayed(Replay replay, Catalogue catalogue) { return {catalogue, std::move(replay)}; }

void Playback::check_hashes() {
  const auto check = [&](std::uint64_t stored) {
    if (match_.hash() == stored) return;
    throw Error(fmt::format("the hash at tick {} differs: the replay is damaged or was edited", match_.tick()));
  };
  if (match_.tick() == std::ssize(keyframes_) * ticks_per_checkpoint) {
    check(replay_.checkpoints[keyframes_.size() - 1]);
    keyframes_.push_back(match_.save());
  }
  if (at_end()) check(replay_.final_hash);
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
  if (at_end()) return;
  if (match_.finished()) throw Error(fmt::format("the match ends at tick {}, not at {}", match_.tick(), length()));
  play_next_tick(replay_, match_, scratch_);
  check_hashes();
}

void Playback::seek(int tick) {
  tick = std::clamp(tick, 0, length());
  match_.load(keyframes_[std::min<std::size_t>(tick / ticks_per_checkpoint, keyframes_.size() - 1)]);
  while (match_.tick() < tick) advance();
}

}  // namespace ochi
