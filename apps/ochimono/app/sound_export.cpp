#include "ochimono/app/sound_export.hpp"

#include <fmt/format.h>

#include "core/files.hpp"
#include "sound/cues.hpp"
#include "sound/mixer.hpp"
#include "sound/music.hpp"

namespace ochi {

std::vector<const Cue*> every_cue(Looks looks) {
  std::vector<const Cue*> all = cues::all();
  for (const Look* look : looks) all.insert(all.end(), look->cues.begin(), look->cues.end());
  return all;
}

void export_sounds(const std::filesystem::path& folder, Looks looks) {
  create_folder(folder);
  const auto write = [&](std::string_view prefix, const Cue& cue) {
    write_file_atomically(folder / fmt::format("{}{}.wav", prefix, cue.name), to_wav(render(cue), 1));
  };
  for (const Cue* cue : cues::all()) write("", *cue);
  for (const Look* look : looks) {
    for (const Cue* cue : look->cues) write(fmt::format("{}-", look->game->id), *cue);
  }
  Mixer mixer;
  std::vector<float> samples(std::size_t{2} * music().length);
  // In the device's small blocks, so that no more voices wait at once than in play.
  for (std::span rest(samples); !rest.empty();) {
    const std::size_t block = std::min<std::size_t>(rest.size(), 1024);
    mixer.fill(rest.first(block));
    rest = rest.subspan(block);
  }
  write_file_atomically(folder / "music.wav", to_wav(samples, 2));
}

}  // namespace ochi
