#pragma once

#include <SDL.h>

#include <span>

#include "sound/mixer.hpp"
#include "store/settings.hpp"

namespace ochi {

/// The mixer on SDL's audio device. Without a device it is silent, and no error.
class Audio final : public Speaker {
 public:
  explicit Audio(std::span<const Cue* const> cues);
  Audio(const Audio&) = delete;
  Audio& operator=(const Audio&) = delete;
  ~Audio() override { SDL_CloseAudioDevice(device_); }

  void play(const Cue& cue, float semitones, float volume, float pan) override;
  /// Takes the volumes of the settings. A window without the focus is silent.
  void follow(const Settings& settings, bool has_focus);

 private:
  Mixer mixer_;
  SDL_AudioDeviceID device_ = 0;
};

}  // namespace ochi
