#include "games/link/view/sounds.hpp"

#include "games/link/play/scene.hpp"
#include "sound/cues.hpp"

namespace ochi::link {
namespace {

using enum Timbre;

const Cue squeak{"toy-link", {{sine, 70, 0, 0.05F, 0.22F, 4}, {wood, 72, 0.025F, 0.16F, 0.3F}}};
const Cue unsqueak{"toy-unlink", {{sine, 73, 0, 0.1F, 0.26F, -7}}};
const Cue pop{"toy-pop", {{sine, 62, 0, 0.05F, 0.32F, 14}, {bell, 79, 0.03F, 0.14F, 0.14F}}};
const Cue bump{"toy-bump", {{sine, 57, 0, 0.07F, 0.24F, -6}, {noise, 84, 0, 0.03F, 0.12F}}};
const Cue fizz{"bomb-made", {{noise, 120, 0, 0.3F, 0.14F}, {reed, 67, 0, 0.12F, 0.2F}, {reed, 74, 0.08F, 0.24F, 0.2F}}};
const Cue boom{"bomb-blast", {{noise, 100, 0, 0.55F, 0.45F, -40}, {sine, 47, 0.01F, 0.4F, 0.42F, -16}}};
const Cue more_time{"more-time", {{bell, 93, 0, 0.12F, 0.16F}, {bell, 98, 0.09F, 0.4F, 0.16F}}};
const Cue fanfare{"fever-start",
                  {{reed, 64, 0, 0.14F, 0.22F},
                   {reed, 67, 0.07F, 0.14F, 0.22F},
                   {reed, 72, 0.14F, 0.14F, 0.22F},
                   {reed, 76, 0.21F, 0.14F, 0.22F},
                   {reed, 81, 0.28F, 0.7F, 0.22F},
                   {bell, 88, 0.28F, 0.9F, 0.14F},
                   {pad, 57, 0.2F, 1, 0.2F}}};
const Cue cooling{"fever-end",
                  {{reed, 76, 0, 0.2F, 0.18F}, {reed, 72, 0.1F, 0.2F, 0.16F}, {reed, 64, 0.2F, 0.4F, 0.16F}}};
const Cue ready{"skill-ready",
                {{bell, 81, 0, 0.2F, 0.2F}, {bell, 86, 0.07F, 0.2F, 0.2F}, {bell, 93, 0.14F, 0.5F, 0.2F}}};
const Cue magic{"toy-skill",
                {{sine, 60, 0, 0.4F, 0.28F, 26}, {pad, 69, 0, 0.6F, 0.22F}, {bell, 96, 0.22F, 0.6F, 0.16F}}};
const Cue whoosh{"fan",
                 {{noise, 82, 0, 0.5F, 0.5F, 22}, {noise, 92, 0.15F, 0.6F, 0.4F, 14}, {pad, 45, 0, 0.6F, 0.1F, 7}}};
const Cue twinkle{"chain-hint", {{bell, 88, 0, 0.16F, 0.15F}, {bell, 93, 0.11F, 0.3F, 0.13F}}};
const Cue tock{"last-seconds", {{wood, 81, 0, 0.08F, 0.34F}, {wood, 62, 0, 0.1F, 0.18F}}};
const Cue whistle{"time-up", {{reed, 86, 0, 0.14F, 0.2F}, {reed, 86, 0.15F, 0.7F, 0.24F, -1}}};

}  // namespace

std::vector<const Cue*> all_cues() {
  return {&squeak,  &unsqueak, &pop,   &bump,   &fizz,    &boom, &more_time, &fanfare,
          &cooling, &ready,    &magic, &whoosh, &twinkle, &tock, &whistle};
}

void sound(const Event& event, const BoardSpeaker& speaker) {
  constexpr std::array<std::pair<Happening, const Cue*>, 12> plain{{{Happening::stepped, &cues::slide},
                                                                    {Happening::refused, &cues::blocked},
                                                                    {Happening::bomb_made, &fizz},
                                                                    {Happening::exploded, &boom},
                                                                    {Happening::time_added, &more_time},
                                                                    {Happening::fever_began, &fanfare},
                                                                    {Happening::fever_ended, &cooling},
                                                                    {Happening::charged, &ready},
                                                                    {Happening::fanned, &whoosh},
                                                                    {Happening::hinted, &twinkle},
                                                                    {Happening::ticked, &tock},
                                                                    {Happening::time_up, &whistle}}};
  const auto kind = static_cast<Happening>(event.kind);
  const auto [first, second, third] = event.values;
  if (kind == Happening::linked) speaker.play(squeak, cues::chain_pitch(first));
  if (kind == Happening::unlinked) speaker.play(unsqueak, cues::chain_pitch(first));
  if (kind == Happening::popped) speaker.play(pop, cues::chain_pitch(third + 1));
  // Each character has its own pitch, and so has each toy that lands.
  if (kind == Happening::skill_used) speaker.play(magic, cues::chain_pitch(first + 1));
  if (kind == Happening::bumped) speaker.play(bump, static_cast<float>(first % 7), static_cast<float>(second) / 36);
  speaker.play_for(kind, plain);
}

}  // namespace ochi::link
