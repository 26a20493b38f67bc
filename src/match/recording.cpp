#include "match/recording.hpp"

namespace ochi {

Recording::Recording(Setup setup, Catalogue catalogue)
    : match_(std::move(setup), catalogue),
      replay_{match_.setup(), std::vector<std::vector<TimedInput>>(match_.seat_count())} {}

void Recording::set_inputs(int seat, int after, int through, std::span<const TimedInput> inputs) {
  std::vector<TimedInput>& all = replay_.inputs[seat];
  const std::span<const TimedInput> old = inputs_between(all, after, through);
  const auto first = all.begin() + (old.data() - all.data());
  all.insert(all.erase(first, first + std::ssize(old)), inputs.begin(), inputs.end());
}

void Recording::resume(const Replay& past, const Match::Snapshot& state) {
  match_.load(state);
  const int tick = match_.tick();
  replay_.checkpoints.assign(past.checkpoints.begin(), past.checkpoints.begin() + tick / ticks_per_checkpoint);
  for (int seat = 0; seat < match_.seat_count(); ++seat) {
    const std::span<const TimedInput> played = inputs_between(past.inputs[seat], 0, tick);
    replay_.inputs[seat].assign(played.begin(), played.end());
  }
}

void Recording::advance() {
  if (match_.finished()) return;
  advance(match_);
  if (match_.tick() % ticks_per_checkpoint == 0) replay_.checkpoints.push_back(match_.hash());
}

void Recording::advance(Match& other) { play_next_tick(replay_, other, scratch_); }

Replay Recording::replay() const {
  Replay result = replay_;
  result.ticks = match_.tick();
  result.final_hash = match_.hash();
  for (std::vector<TimedInput>& inputs : result.inputs) inputs.resize(inputs_between(inputs, 0, result.ticks).size());
  return result;
}

}  // namespace ochi
