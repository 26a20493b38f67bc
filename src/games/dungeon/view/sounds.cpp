#include "games/dungeon/view/sounds.hpp"

#include "games/dungeon/rules/happening.hpp"
#include "games/dungeon/rules/run.hpp"
#include "sound/cues.hpp"

namespace ochi::dungeon {
namespace {

using enum Timbre;

const Cue footstep{"footstep", {{wood, 61, 0, 0.05F, 0.2F, -3}, {noise, 90, 0, 0.03F, 0.1F}}};
const Cue breath{"breath", {{sine, 57, 0, 0.09F, 0.16F, 2}}};
const Cue slash{"slash", {{noise, 121, 0.02F, 0.1F, 0.4F, -22}, {wood, 58, 0.06F, 0.09F, 0.34F, -6}}};
const Cue parry{"parry", {{bell, 99, 0.05F, 0.16F, 0.22F}, {bell, 104.5F, 0.05F, 0.1F, 0.16F}}};
const Cue haul{"haul", {{sine, 81, 0.06F, 0.16F, 0.28F, -19}, {wood, 74, 0.09F, 0.08F, 0.2F}}};
const Cue dig{"dig",
              {{wood, 46, 0, 0.12F, 0.36F, -4}, {noise, 96, 0.03F, 0.07F, 0.3F}, {noise, 88, 0.1F, 0.12F, 0.25F}}};
const Cue gulp{"gulp",
               {{sine, 55, 0, 0.08F, 0.3F, 9}, {sine, 59, 0.09F, 0.08F, 0.3F, 9}, {bell, 88, 0.18F, 0.3F, 0.14F}}};
const Cue jingle{"jingle",
                 {{bell, 95, 0, 0.09F, 0.18F}, {bell, 100, 0.05F, 0.09F, 0.18F}, {bell, 98, 0.1F, 0.25F, 0.18F}}};
const Cue rattle{"rattle",
                 {{wood, 71, 0, 0.04F, 0.26F}, {wood, 68, 0.06F, 0.04F, 0.26F}, {wood, 71, 0.12F, 0.05F, 0.2F}}};
const Cue settle{"settle", {{wood, 41, 0.08F, 0.09F, 0.22F}}};
const Cue tumble{"tumble", {{sine, 89, 0, 0.16F, 0.13F, -8}}};
const Cue sprout{"sprout", {{sine, 49, 0, 0.14F, 0.26F, 20}}};
const Cue riches{"riches",
                 {{bell, 76, 0.08F, 0.14F, 0.2F}, {bell, 81, 0.14F, 0.14F, 0.2F}, {bell, 88, 0.2F, 0.4F, 0.2F}}};
const Cue theft{"theft", {{bell, 90, 0.2F, 0.1F, 0.2F}, {bell, 85, 0.27F, 0.1F, 0.2F}, {bell, 78, 0.34F, 0.25F, 0.2F}}};
const Cue ouch{"ouch", {{reed, 53, 0.16F, 0.18F, 0.36F, -8}, {noise, 84, 0.16F, 0.1F, 0.4F}}};
const Cue venom{"venom",
                {{sine, 68, 0, 0.07F, 0.2F, -5}, {sine, 63, 0.08F, 0.07F, 0.2F, 5}, {sine, 66, 0.16F, 0.1F, 0.2F, -7}}};
const Cue scorch{"scorch", {{noise, 78, 0, 0.4F, 0.6F, 24}, {reed, 41, 0, 0.3F, 0.14F, 5}}};
const Cue curse{"curse", {{pad, 78, 0, 0.45F, 0.26F, -6}, {pad, 84, 0.05F, 0.4F, 0.2F, -6}}};
const Cue ready{"skill-ready", {{reed, 74, 0.15F, 0.12F, 0.18F}, {reed, 81, 0.24F, 0.35F, 0.2F, 0.5F}}};
const Cue whirlwind{
    "whirlwind",
    {{noise, 98, 0, 0.16F, 0.45F, 20}, {noise, 102, 0.13F, 0.16F, 0.45F, 20}, {bell, 93, 0.25F, 0.3F, 0.2F}}};
const Cue lightning{
    "lightning",
    {{reed, 96, 0, 0.12F, 0.25F, -40}, {noise, 124, 0.04F, 0.08F, 0.35F}, {noise, 74, 0.1F, 0.6F, 0.6F, -10}}};
const Cue volley{"volley",
                 {{wood, 77, 0, 0.1F, 0.3F, 14}, {wood, 79, 0.07F, 0.1F, 0.3F, 14}, {wood, 82, 0.14F, 0.1F, 0.3F, 14}}};
const Cue roar{"roar", {{reed, 36, 0, 1.1F, 0.34F, 4}, {reed, 42, 0.1F, 1, 0.24F, -3}, {noise, 70, 0, 1, 0.45F, 8}}};
const Cue menace{"menace", {{reed, 45, 0, 0.5F, 0.26F, 12}, {pad, 63, 0, 0.5F, 0.16F, 12}}};
const Cue blast{"boss-blast", {{sine, 38, 0, 0.5F, 0.45F, -9}, {noise, 100, 0.03F, 0.55F, 0.45F, -34}}};
const Cue triumph{"triumph",
                  {{reed, 62, 0.1F, 0.2F, 0.22F},
                   {reed, 69, 0.25F, 0.2F, 0.22F},
                   {reed, 74, 0.4F, 0.9F, 0.22F},
                   {pad, 50, 0.4F, 1.1F, 0.24F}}};
const Cue portal{"portal", {{pad, 72, 0, 0.9F, 0.18F}, {bell, 86, 0.12F, 0.5F, 0.16F}, {bell, 93, 0.3F, 0.8F, 0.16F}}};
const Cue treasure{"treasure",
                   {{wood, 50, 0, 0.14F, 0.3F, 7},
                    {bell, 81, 0.14F, 0.2F, 0.18F},
                    {bell, 85, 0.22F, 0.2F, 0.18F},
                    {bell, 93, 0.3F, 0.9F, 0.2F}}};
const Cue campfire{"campfire",
                   {{pad, 57, 0, 1.4F, 0.2F},
                    {wood, 76, 0.2F, 0.3F, 0.22F},
                    {wood, 72, 0.42F, 0.3F, 0.22F},
                    {wood, 69, 0.64F, 0.6F, 0.22F}}};
const Cue stairs{"stairs",
                 {{wood, 65, 0, 0.1F, 0.3F},
                  {wood, 62, 0.11F, 0.1F, 0.28F},
                  {wood, 57, 0.22F, 0.1F, 0.26F},
                  {pad, 45, 0.3F, 1.1F, 0.28F}}};
const Cue rebirth{"rebirth", {{sine, 60, 0.2F, 0.6F, 0.25F, 24}, {bell, 96, 0.7F, 0.8F, 0.2F}}};

}  // namespace

std::vector<const Cue*> all_cues() {
  return {&footstep, &breath, &slash, &parry,   &haul,   &dig,      &gulp,     &jingle, &rattle,    &settle,    &tumble,
          &sprout,   &riches, &theft, &ouch,    &venom,  &scorch,   &curse,    &ready,  &whirlwind, &lightning, &volley,
          &roar,     &menace, &blast, &triumph, &portal, &treasure, &campfire, &stairs, &rebirth};
}

void sound(const Event& event, const BoardSpeaker& speaker) {
  using enum Happening;
  constexpr auto plain = std::to_array<std::pair<Happening, const Cue*>>({{stepped, &footstep},
                                                                          {slipped, &cues::turn},
                                                                          {lunged, &slash},
                                                                          {waited, &breath},
                                                                          {charged, &ready},
                                                                          {landed, &settle},
                                                                          {dropped, &tumble},
                                                                          {appeared, &sprout},
                                                                          {parried, &parry},
                                                                          {dug, &dig},
                                                                          {hexed, &curse},
                                                                          {exploded, &scorch},
                                                                          {robbed, &theft},
                                                                          {found_locked, &rattle},
                                                                          {threw_fire, &scorch},
                                                                          {hurt, &ouch},
                                                                          {poisoned, &venom},
                                                                          {sickened, &venom},
                                                                          {revived, &rebirth},
                                                                          {boss_arrived, &roar},
                                                                          {boss_aimed, &menace},
                                                                          {boss_blasted, &blast},
                                                                          {boss_beaten, &triumph},
                                                                          {door_opened, &portal},
                                                                          {unrest_grew, &cues::warning},
                                                                          {entered, &stairs},
                                                                          {opened_chest, &treasure},
                                                                          {camped, &campfire},
                                                                          {chose, &cues::confirm},
                                                                          {lost, &cues::overflow},
                                                                          {refused, &cues::blocked},
                                                                          {browsed, &cues::focus}});
  const auto what = static_cast<Happening>(event.kind);
  const auto kind = static_cast<Kind>(event.values[1]);
  speaker.play_for(what, plain);
  if (what == used_skill) speaker.play(*std::array{&whirlwind, &lightning, &volley}[event.values[0]]);
  if (what == multiplied) speaker.play(riches, cues::chain_pitch(event.values[0]));
  if (what == took && kind <= Kind::key) speaker.play(kind == Kind::key ? jingle : gulp);
  // Once for all that a blow clears, and higher for more.
  if (what == earned) speaker.play(haul, cues::chain_pitch(event.values[2]), 0.7F);
}

}  // namespace ochi::dungeon
