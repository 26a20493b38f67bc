#include "sound/synth.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/random.hpp"

namespace ochi {
namespace {

constexpr float full_turn = 2 * std::numbers::pi_v<float>;

/// `age` goes from 0 to 1 over the note. Overtones die sooner than the tone, as in anything that is struck.
float wave(Timbre timbre, float phase, float age) {
  const float fresh = (1 - age) * (1 - age) * (1 - age);
  switch (timbre) {
    case Timbre::wood:
      return 0.8F * std::sin(phase) + 0.3F * fresh * fresh * fresh * std::sin(4 * phase);
    case Timbre::bell:
      return std::sin(phase + 1.3F * fresh * std::sin(3 * phase));
    case Timbre::reed:
      return std::sin(phase + (0.7F + 1.1F * fresh) * std::sin(phase));
    case Timbre::pad:
      return 0.45F * (std::sin(phase) + std::sin(1.004F * phase + 0.6F * std::sin(2 * phase)));
    default:
      return std::sin(phase);
  }
}

float envelope(const Note& note, float age) {
  if (note.timbre == Timbre::pad) return std::min({age * 5, (1 - age) * 3, 1.0F});
  constexpr float attack_seconds = 0.003F;
  return std::min(age * note.length / attack_seconds, 1.0F) * (1 - age) * (1 - age) * (1 - age);
}

void add_note(const Note& note, std::vector<float>& samples) {
  const auto first = static_cast<std::size_t>(note.start * sample_rate);
  const auto count = static_cast<std::size_t>(note.length * sample_rate);
  samples.resize(std::max(samples.size(), first + count));
  double step = full_turn * 440 * std::exp2((note.pitch - 69) / 12) / sample_rate;
  const double glide = std::exp2(note.bend / 12 / static_cast<double>(count));
  Random random(first);
  double phase = 0;
  float hiss = 0;
  for (std::size_t i = 0; i < count; ++i, phase += step, step *= glide) {
    const float age = static_cast<float>(i) / static_cast<float>(count);
    hiss += std::min(static_cast<float>(step), 1.0F) * (static_cast<float>(random.between(-1000, 1000)) / 1000 - hiss);
    const float value = note.timbre == Timbre::noise ? hiss : wave(note.timbre, static_cast<float>(phase), age);
    samples[first + i] += note.volume * envelope(note, age) * value;
  }
}

}  // namespace

std::vector<float> render(const Cue& cue) {
  std::vector<float> samples;
  for (const Note& note : cue.notes) add_note(note, samples);
  return samples;
}

std::string to_wav(std::span<const float> samples, int channels) {
  std::string bytes;
  const auto put = [&](std::size_t value, int size) {
    for (int i = 0; i < size; ++i) bytes += static_cast<char>(value >> 8 * i & 0xff);
  };
  const std::size_t frame_size = std::size_t{2} * channels;
  bytes += "RIFF";
  put(36 + 2 * samples.size(), 4);
  bytes += "WAVEfmt ";
  put(16, 4);
  put(1, 2);  // Plain PCM.
  put(channels, 2);
  put(sample_rate, 4);
  put(sample_rate * frame_size, 4);
  put(frame_size, 2);
  put(16, 2);
  bytes += "data";
  put(2 * samples.size(), 4);
  for (const float sample : samples) put(std::lround(std::clamp(sample, -1.0F, 1.0F) * 32767), 2);
  return bytes;
}

}  // namespace ochi
