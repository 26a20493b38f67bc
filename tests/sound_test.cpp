#include <cstring>
#include <map>
#include <valarray>

#include "games/looks.hpp"
#include "ochimono/app/sound_export.hpp"
#include "sound/mixer.hpp"
#include "support/helpers.hpp"

namespace ochi {
namespace {

std::vector<float> samples_of(const std::filesystem::path& file) {
  const std::string bytes = contents(file);
  EXPECT_EQ(bytes.substr(0, 4) + bytes.substr(8, 8) + bytes.substr(36, 4), "RIFFWAVEfmt data");
  std::vector<std::int16_t> whole((bytes.size() - 44) / 2);
  std::memcpy(whole.data(), bytes.data() + 44, 2 * whole.size());
  std::vector<float> samples;
  samples.reserve(whole.size());
  for (const std::int16_t sample : whole) samples.push_back(static_cast<float>(sample) / 32767);
  return samples;
}

float peak(std::span<const float> samples) {
  const auto [low, high] = std::ranges::minmax(samples);
  return std::max(-low, high);
}

/// Of its opening, thinned out and scaled to length 1. The product of two is 1 for the same sound at any volume, and
/// about 0 for unrelated ones.
std::valarray<float> signature_of(std::span<const float> samples) {
  constexpr std::size_t stride = 23;
  std::valarray<float> thin(sample_rate / stride);
  for (std::size_t i = 0; i < thin.size() && i * stride < samples.size(); ++i) thin[i] = samples[i * stride];
  return thin / std::sqrt((thin * thin).sum());
}

TEST(Sound, EveryExportedFileDiffersAndNoneIsSilentOrClips) {
  const TempFolder folder;
  export_sounds(folder.path, looks());
  std::map<std::string, std::vector<float>> sounds;
  for (const auto& entry : std::filesystem::directory_iterator(folder.path)) {
    sounds[entry.path().stem()] = samples_of(entry.path());
  }
  ASSERT_EQ(sounds.size(), every_cue(looks()).size() + 1);

  const std::span<const float> tune = sounds.at("music");
  constexpr std::size_t second = 2 * sample_rate;
  EXPECT_GE(tune.size(), 60 * second);
  for (std::size_t start = 0; start + second < tune.size(); start += second) {
    EXPECT_GT(peak(tune.subspan(start, second)), 0.03);
  }

  std::map<std::string, std::valarray<float>> signatures;
  for (const auto& [name, samples] : sounds) {
    EXPECT_GT(peak(samples), 0.1) << name;
    EXPECT_LT(peak(samples), 0.95) << name;
    const std::valarray<float> signature = signature_of(samples);
    for (const auto& [other, its] : signatures)
      EXPECT_LT(std::abs((signature * its).sum()), 0.8) << name << " and " << other;
    signatures.emplace(name, signature);
  }
}

TEST(Sound, EverythingAtOnceDoesNotClipAndZeroVolumeIsSilent) {
  for (const float volume : {1.0F, 0.0F}) {
    Mixer mixer;
    mixer.set_volumes(volume, volume);
    for (const Cue* cue : every_cue(looks())) mixer.play(*cue, 0, 2, 0);
    std::vector<float> samples(sample_rate);
    mixer.fill(samples);
    EXPECT_LT(peak(samples), 0.99);
    EXPECT_EQ(peak(samples) > 0, volume > 0);
  }
}

}  // namespace
}  // namespace ochi
