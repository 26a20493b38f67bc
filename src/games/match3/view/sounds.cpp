#include "games/match3/view/sounds.hpp"

#include "games/match3/play/happening.hpp"
#include "games/match3/rules/field.hpp"
#include "sound/cues.hpp"

namespace ochi::match3 {
namespace {

using enum Timbre;

const Cue pick_cue{"pick", {{bell, 91, 0, 0.08F, 0.2F}}};
const Cue swap_cue{"swap", {{sine, 72, 0, 0.1F, 0.26F, 7}, {noise, 112, 0, 0.1F, 0.12F}}};
const Cue chime_cue{"chime",
                    {{bell, 72, 0, 0.3F, 0.24F}, {bell, 79, 0.05F, 0.4F, 0.2F}, {bell, 84, 0.1F, 0.5F, 0.14F}}};
const Cue patter_cue{"patter", {{bell, 105, 0, 0.04F, 0.16F}}};
const Cue forge_cue{"forge", {{sine, 79, 0, 0.3F, 0.2F, 12}, {bell, 96, 0.16F, 0.5F, 0.18F}}};
const Cue flame_cue{"flame", {{noise, 96, 0, 0.5F, 0.5F, -30}, {sine, 45, 0, 0.4F, 0.45F, -12}}};
const Cue beam_cue{"beam", {{reed, 91, 0, 0.4F, 0.2F, -24}, {noise, 120, 0, 0.45F, 0.3F, -14}}};
const Cue cube_cue{"cube",
                   {{reed, 60, 0, 0.5F, 0.2F, 24},
                    {bell, 96, 0.2F, 0.2F, 0.16F},
                    {bell, 100, 0.28F, 0.2F, 0.16F},
                    {bell, 103, 0.36F, 0.5F, 0.16F}}};
const Cue crack_cue{"crack", {{noise, 106, 0, 0.06F, 0.4F}, {wood, 62, 0.02F, 0.08F, 0.3F}}};
const Cue stone_cue{"stone", {{sine, 47, 0, 0.16F, 0.45F, -7}, {noise, 84, 0, 0.1F, 0.3F}}};
const Cue hint_cue{"hint", {{sine, 88, 0, 0.25F, 0.14F}, {sine, 93, 0.12F, 0.4F, 0.14F}}};
const Cue shuffle_cue{
    "shuffle",
    {{noise, 100, 0, 0.3F, 0.25F, 14}, {noise, 114, 0.28F, 0.4F, 0.25F, -14}, {reed, 55, 0, 0.6F, 0.18F, -3}}};
const Cue level_cue{"level",
                    {{bell, 76, 0, 0.3F, 0.2F},
                     {bell, 79, 0.09F, 0.3F, 0.2F},
                     {bell, 84, 0.18F, 0.3F, 0.2F},
                     {bell, 88, 0.27F, 0.9F, 0.2F},
                     {pad, 60, 0, 1.1F, 0.2F}}};
const Cue hurry_cue{"hurry", {{wood, 86, 0, 0.06F, 0.3F}, {wood, 81, 0.16F, 0.06F, 0.24F}}};
const Cue quota_cue{"quota", {{sine, 84, 0, 0.09F, 0.24F, 7}, {sine, 88, 0.1F, 0.16F, 0.24F, 7}}};
const Cue card_cue{"card", {{wood, 98, 0, 0.04F, 0.2F}, {noise, 116, 0.04F, 0.07F, 0.26F, -10}}};
const Cue hand_cue{"hand", {{reed, 64, 0, 0.2F, 0.2F}, {reed, 67, 0.1F, 0.2F, 0.2F}, {reed, 72, 0.2F, 0.6F, 0.22F}}};
const Cue coin_cue{"coin", {{bell, 100, 0, 0.9F, 0.2F}, {bell, 101, 0.02F, 0.9F, 0.12F}}};
const Cue doom_cue{"doom", {{reed, 46, 0, 0.7F, 0.3F}, {reed, 52, 0.1F, 0.7F, 0.22F, -1}}};
const Cue blow_cue{"blow", {{noise, 104, 0.08F, 0.14F, 0.45F, -24}, {sine, 55, 0.1F, 0.18F, 0.4F, -14}}};
const Cue mend_cue{"mend", {{sine, 76, 0, 0.3F, 0.16F, 5}, {pad, 72, 0, 0.5F, 0.14F}}};
const Cue spell_cue{"spell",
                    {{pad, 67, 0, 0.6F, 0.24F, 7},
                     {bell, 91, 0.05F, 0.2F, 0.14F},
                     {bell, 86, 0.12F, 0.2F, 0.14F},
                     {bell, 98, 0.2F, 0.5F, 0.14F}}};
const Cue challenge_cue{"challenge",
                        {{reed, 55, 0, 0.18F, 0.26F}, {reed, 55, 0.16F, 0.18F, 0.26F}, {reed, 62, 0.32F, 0.6F, 0.26F}}};

}  // namespace

std::vector<const Cue*> all_cues() {
  return {&pick_cue,  &swap_cue,  &chime_cue, &patter_cue,  &forge_cue, &flame_cue, &beam_cue,     &cube_cue,
          &crack_cue, &stone_cue, &hint_cue,  &shuffle_cue, &level_cue, &hurry_cue, &quota_cue,    &card_cue,
          &hand_cue,  &coin_cue,  &doom_cue,  &blow_cue,    &mend_cue,  &spell_cue, &challenge_cue};
}

void sound(const Event& event, const BoardSpeaker& speaker) {
  using enum Happening;
  constexpr std::array<std::pair<Happening, const Cue*>, 26> plain{{{stepped, &cues::focus},
                                                                    {selected, &pick_cue},
                                                                    {swapped, &swap_cue},
                                                                    {refused, &cues::blocked},
                                                                    {made, &forge_cue},
                                                                    {cracked, &crack_cue},

                                                                    {petrified, &stone_cue},
                                                                    {hinted, &hint_cue},
                                                                    {dead_board, &shuffle_cue},
                                                                    {level_up, &level_cue},
                                                                    {hurried, &hurry_cue},
                                                                    {attack_arrived, &cues::warning},
                                                                    {attack_cancelled, &cues::cancel},
                                                                    {quota_met, &quota_cue},
                                                                    {card_dealt, &card_cue},
                                                                    {coin_tossed, &coin_cue},
                                                                    {hurt, &blow_cue},
                                                                    {healed, &mend_cue},
                                                                    {defeated, &cues::overflow},
                                                                    {extra_turn, &cues::speed_up},
                                                                    {spell_cast, &spell_cue},
                                                                    {fight_began, &challenge_cue},
                                                                    {chose, &cues::confirm},
                                                                    {denied, &cues::blocked},
                                                                    {struck, &cues::drop},
                                                                    {game_over, &doom_cue}}};
  const auto kind = static_cast<Happening>(event.kind);
  const auto [first, second, third] = event.values;
  speaker.play_for(kind, plain);
  if (kind == landed) speaker.play(patter_cue, static_cast<float>(first % 5), 0.45F);
  if (kind == cleared) speaker.play(chime_cue, cues::chain_pitch(first));
  if (kind == hand_scored) speaker.play(hand_cue, cues::chain_pitch(first + 1));
  if (kind == coin_fell) speaker.play(first != 0 ? level_cue : stone_cue);
  if (kind == skulls_changed) speaker.play(first > 0 ? doom_cue : mend_cue);
  if (kind == fight_ended) speaker.play(first != 0 ? cues::win : cues::lose);
  if (kind == fired) {
    const Form form = Gem::coded(second).form;
    speaker.play(form == Form::flame  ? flame_cue
                 : form == Form::cube ? cube_cue
                                      : beam_cue,
                 form == Form::nova ? -7 : 0);
  }
}

}  // namespace ochi::match3
