#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace ochi {

inline constexpr int sample_rate = 44100;

enum class Timbre : std::uint8_t { sine, wood, bell, reed, pad, noise };

struct Note {
  Timbre timbre;
  /// A MIDI number: 60 is middle C. For noise, the upper edge of its band.
  float pitch;
  /// Both in seconds.
  float start;
  float length;
  float volume;
  /// Semitones that it glides by while it sounds.
  float bend = 0;
};

/// A sound, written as notes.
struct Cue {
  std::string_view name;
  std::vector<Note> notes;
};

/// One channel, from -1 to 1.
std::vector<float> render(const Cue& cue);

/// The bytes of a 16-bit WAV file.
std::string to_wav(std::span<const float> samples, int channels);

/// Where sounds are sent.
class Speaker {
 public:
  virtual ~Speaker() = default;
  /// `cue` must outlive the speaker. `pan` goes from -1, left, to 1.
  virtual void play(const Cue& cue, float semitones, float volume, float pan) = 0;
};

}  // namespace ochi
