#include "games/sixball/view/sounds.hpp"

#include "games/sixball/play/scene.hpp"
#include "sound/cues.hpp"

namespace ochi::sixball {
namespace {

using enum Timbre;

const Cue land{"land",
               {{wood, 64, 0, 0.11F, 0.42F, -3}, {sine, 48, 0, 0.12F, 0.35F, -8}, {noise, 110, 0, 0.015F, 0.15F}}};
const Cue pack{"pack", {{sine, 45, 0, 0.3F, 0.55F, -14}, {wood, 57, 0, 0.12F, 0.25F}, {noise, 84, 0, 0.2F, 0.4F}}};
const Cue roll{"roll", {{wood, 93, 0.05F, 0.03F, 0.19F}, {noise, 86, 0, 0.08F, 0.26F}}};
const Cue clear{"clear",
                {{bell, 72, 0, 0.3F, 0.26F},
                 {bell, 76, 0.06F, 0.3F, 0.24F},
                 {bell, 79, 0.12F, 0.55F, 0.24F},
                 {sine, 72, 0.4F, 0.1F, 0.3F, 14}}};
const Cue hexagon{"hexagon",
                  {{bell, 84, 0, 0.4F, 0.15F},
                   {bell, 88, 0.07F, 0.4F, 0.15F},
                   {bell, 91, 0.14F, 0.4F, 0.15F},
                   {bell, 95, 0.21F, 0.4F, 0.15F},
                   {bell, 96, 0.28F, 0.5F, 0.15F},
                   {bell, 100, 0.35F, 1.2F, 0.15F},
                   {reed, 48, 0, 1.2F, 0.25F},
                   {pad, 67, 0.1F, 1.1F, 0.2F}}};
const Cue pyramid{"pyramid",
                  {{reed, 67, 0, 0.25F, 0.22F},
                   {reed, 72, 0.12F, 0.25F, 0.22F},
                   {reed, 79, 0.24F, 0.9F, 0.24F},
                   {reed, 55, 0, 0.9F, 0.2F}}};
const Cue straight{"straight", {{reed, 60, 0, 0.5F, 0.28F, 24}, {bell, 91, 0.25F, 0.7F, 0.2F}}};

}  // namespace

std::vector<const Cue*> all_cues() { return {&land, &pack, &roll, &clear, &hexagon, &pyramid, &straight}; }

void sound(const Event& event, const BoardSpeaker& speaker) {
  constexpr std::array<std::pair<Happening, const Cue*>, 8> plain{{{Happening::slid, &cues::slide},
                                                                   {Happening::turned, &cues::turn},
                                                                   {Happening::blocked, &cues::blocked},
                                                                   {Happening::dropped, &cues::drop},
                                                                   {Happening::attack_arrived, &cues::warning},
                                                                   {Happening::attack_cancelled, &cues::cancel},
                                                                   {Happening::sped_up, &cues::speed_up},
                                                                   {Happening::lost, &cues::overflow}}};
  const auto kind = static_cast<Happening>(event.kind);
  const int value = event.values[0];
  if (kind == Happening::landed) speaker.play(value != 0 ? pack : land);
  if (kind == Happening::rolled) speaker.play(roll, static_cast<float>(event.tick % 5 - 2), value > 3 ? 1.4F : 1);
  if (kind == Happening::clearing) speaker.play(clear, cues::chain_pitch(value));
  if (kind == Happening::shape_made) speaker.play(*std::array{&hexagon, &pyramid, &straight}[value]);
  speaker.play_for(kind, plain);
}

}  // namespace ochi::sixball
