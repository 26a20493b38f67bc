#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "match/match.hpp"

namespace ochi {

inline constexpr int ticks_per_checkpoint = 600;
inline constexpr std::size_t max_replay_bytes = std::size_t{32} << 20;

struct TimedInput {
  /// The first tick is 1.
  int tick = 0;
  Input input;

  friend bool operator==(const TimedInput&, const TimedInput&) = default;
};

/// A match as its setup and inputs. docs/formats.md describes the file.
struct Replay {
  Setup setup;
  /// By seat.
  std::vector<std::vector<TimedInput>> inputs;
  int ticks = 0;
  /// The match's hash at every `ticks_per_checkpoint`.
  std::vector<std::uint64_t> checkpoints{};
  std::uint64_t final_hash = 0;

  friend bool operator==(const Replay&, const Replay&) = default;
};

/// Those in the ticks after `after` up to `through`.
std::span<const TimedInput> inputs_between(std::span<const TimedInput> inputs, int after, int through);
/// `scratch` spares it an allocation in each tick.
void play_next_tick(const Replay& replay, Match& match, std::vector<Inputs>& scratch);

/// One seat's inputs after the tick `after`, as the list of numbers that replays and the network carry.
std::vector<int> encode_inputs(std::span<const TimedInput> inputs, int after = 0);
/// Throws an Error unless all are inputs of the game, in the ticks after `after` up to `through`.
std::vector<TimedInput> decode_inputs(std::span<const int> numbers, int after, int through, const Game& game);

std::string write_replay(const Replay& replay, Catalogue catalogue);
/// Throws an Error that names what is wrong. Hashes are checked by `Playback`.
Replay read_replay(std::string_view text, Catalogue catalogue);

}  // namespace ochi
