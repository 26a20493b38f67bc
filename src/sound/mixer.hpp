#pragma once

#include <map>
#include <span>
#include <vector>

#include "sound/synth.hpp"

namespace ochi {

/// Mixes the music and the cues into stereo. It knows no device, and takes no lock.
class Mixer final : public Speaker {
 public:
  /// Renders the music's instruments.
  Mixer();

  /// From 0 to 1.
  void set_volumes(float music, float cues);
  /// Renders a cue ahead of its first use.
  const std::vector<float>& prepare(const Cue& cue);
  void play(const Cue& cue, float semitones, float volume, float pan) override;
  /// Left and right in turn. However much plays at once, no sample reaches -1 or 1.
  void fill(std::span<float> samples);

 private:
  struct Voice {
    const std::vector<float>* samples;
    /// Negative until it starts.
    double position;
    double speed;
    float left;
    float right;
  };

  void start(const Cue& cue, float semitones, float volume, float pan, int delay);
  void strike_music(int frames);

  std::map<const Cue*, std::vector<float>> rendered_;
  std::vector<Voice> voices_;
  float music_volume_ = 1;
  float cue_volume_ = 1;
  int music_time_ = 0;
  std::size_t next_strike_ = 0;
};

}  // namespace ochi
