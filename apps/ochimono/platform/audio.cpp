#include "ochimono/platform/audio.hpp"

#include "ochimono/platform/page.hpp"

namespace ochi {

Audio::Audio(std::span<const Cue* const> cues) {
  if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) return;
  SDL_AudioSpec wanted{};
  wanted.freq = sample_rate;
  wanted.format = AUDIO_F32SYS;
  wanted.channels = 2;
  // A browser mixes between frames, so its buffer must outlast one.
  wanted.samples = in_browser ? 2048 : 512;
  wanted.userdata = &mixer_;
  wanted.callback = [](void* mixer, Uint8* bytes, int size) {
    static_cast<Mixer*>(mixer)->fill({reinterpret_cast<float*>(bytes), size / sizeof(float)});
  };
  device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
  if (device_ == 0) return;
  for (const Cue* cue : cues) mixer_.prepare(*cue);
  mixer_.set_volumes(0, 0);
  SDL_PauseAudioDevice(device_, 0);
}

void Audio::play(const Cue& cue, float semitones, float volume, float pan) {
  if (device_ == 0) return;
  SDL_LockAudioDevice(device_);
  mixer_.play(cue, semitones, volume, pan);
  SDL_UnlockAudioDevice(device_);
}

void Audio::follow(const Settings& settings, bool has_focus) {
  if (device_ == 0) return;
  const float level = has_focus ? 1.0F / max_volume : 0;
  SDL_LockAudioDevice(device_);
  mixer_.set_volumes(level * static_cast<float>(settings.music_volume),
                     level * static_cast<float>(settings.sound_volume));
  SDL_UnlockAudioDevice(device_);
}

}  // namespace ochi
