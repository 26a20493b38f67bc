#pragma once

#include <vector>

#include "sound/synth.hpp"

namespace ochi {

struct Music {
  struct Strike {
    /// In samples from the start.
    int time;
    const Cue* instrument;
    float semitones;
    float volume;
    float pan;
  };

  /// In order of time.
  std::vector<Strike> strikes;
  /// In samples. Then it repeats.
  int length = 0;
};

const Music& music();

}  // namespace ochi
