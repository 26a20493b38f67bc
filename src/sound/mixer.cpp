#include "sound/mixer.hpp"

#include <algorithm>
#include <cmath>

#include "sound/music.hpp"

namespace ochi {
namespace {

constexpr std::size_t most_voices = 64;

/// Leaves quiet samples alone, and bends loud ones so that they never clip.
float limited(float sample) {
  constexpr float knee = 0.7F;
  const float over = std::abs(sample) - knee;
  return over <= 0 ? sample : std::copysign(knee + 0.28F * std::tanh(over / 0.28F), sample);
}

}  // namespace

Mixer::Mixer() {
  for (const Music::Strike& strike : music().strikes) prepare(*strike.instrument);
}

void Mixer::set_volumes(float music, float cues) {
  // Loudness is heard on a curve.
  music_volume_ = music * music;
  cue_volume_ = cues * cues;
}

const std::vector<float>& Mixer::prepare(const Cue& cue) {
  std::vector<float>& samples = rendered_[&cue];
  if (samples.empty()) samples = render(cue);
  return samples;
}

void Mixer::play(const Cue& cue, float semitones, float volume, float pan) {
  start(cue, semitones, volume * cue_volume_, pan, 0);
}

void Mixer::start(const Cue& cue, float semitones, float volume, float pan, int delay) {
  if (volume <= 0 || voices_.size() >= most_voices) return;
  const double speed = std::exp2(semitones / 12);
  voices_.push_back(
      {&prepare(cue), -delay * speed, speed, volume * std::min(1 - pan, 1.0F), volume * std::min(1 + pan, 1.0F)});
}

void Mixer::strike_music(int frames) {
  const Music& piece = music();
  while (piece.strikes[next_strike_].time < music_time_ + frames) {
    const Music::Strike& strike = piece.strikes[next_strike_++];
    start(*strike.instrument, strike.semitones, strike.volume * music_volume_, strike.pan, strike.time - music_time_);
    if (next_strike_ == piece.strikes.size()) {
      next_strike_ = 0;
      music_time_ -= piece.length;
    }
  }
  music_time_ += frames;
}

void Mixer::fill(std::span<float> samples) {
  strike_music(static_cast<int>(samples.size() / 2));
  std::ranges::fill(samples, 0);
  const auto has_ended = [](const Voice& voice) {
    return voice.position + 1 >= static_cast<double>(voice.samples->size());
  };
  for (Voice& voice : voices_) {
    for (std::size_t i = 0; i + 1 < samples.size() && !has_ended(voice); i += 2, voice.position += voice.speed) {
      if (voice.position < 0) continue;
      const auto index = static_cast<std::size_t>(voice.position);
      const float* pair = &(*voice.samples)[index];
      const float value =
          pair[0] + (pair[1] - pair[0]) * static_cast<float>(voice.position - static_cast<double>(index));
      samples[i] += value * voice.left;
      samples[i + 1] += value * voice.right;
    }
  }
  std::erase_if(voices_, has_ended);
  for (float& sample : samples) sample = limited(sample);
}

}  // namespace ochi
