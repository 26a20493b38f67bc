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
  const int value = event.values[0];
  switch (static_cast<Happening>(event.kind)) {
    case Happening::slid:
      speaker.play(cues::slide);
      break;
    case Happening::turned:
      speaker.play(cues::turn);
      break;
    case Happening::blocked:
      speaker.play(cues::blocked);
      break;
    case Happening::dropped:
      speaker.play(cues::drop);
      break;
    case Happening::landed:
      speaker.play(value != 0 ? pack : land);
      break;
    case Happening::rolled:
      speaker.play(roll, static_cast<float>(event.tick % 5 - 2), value > 3 ? 1.4F : 1);
      break;
    case Happening::clearing:
      speaker.play(clear, cues::chain_pitch(value));
      break;
    case Happening::shape_made:
      speaker.play(*std::array{&hexagon, &pyramid, &straight}[value]);
      break;
    case Happening::attack_arrived:
      speaker.play(cues::warning);
      break;
    case Happening::attack_cancelled:
      speaker.play(cues::cancel);
      break;
    case Happening::sped_up:
      speaker.play(cues::speed_up);
      break;
    case Happening::lost:
      speaker.play(cues::overflow);
      break;
    case Happening::appeared:
    case Happening::ball_landed:
    case Happening::ball_burst:
      break;
  }
}

}  // namespace ochi::sixball
