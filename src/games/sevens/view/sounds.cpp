#include "games/sevens/view/sounds.hpp"

#include "games/sevens/rules/cards.hpp"
#include "games/sevens/rules/happening.hpp"
#include "sound/cues.hpp"

namespace ochi::sevens {
namespace {

using enum Timbre;

/// A run of cards off a thumb.
Cue riffle(std::string_view name, int cards, float start, float interval) {
  Cue cue{name, {}};
  for (int card = 0; card < cards; ++card) {
    cue.notes.push_back(
        {noise, 112 - 3 * static_cast<float>(card % 3), start + interval * static_cast<float>(card), 0.035F, 0.24F});
  }
  return cue;
}

// The later notes of a card's sound fall where it lands.
const Cue lay_cue{"lay",
                  {{noise, 104, 0, 0.14F, 0.1F, 10}, {noise, 98, 0.32F, 0.04F, 0.3F}, {wood, 67, 0.32F, 0.16F, 0.3F}}};
const Cue seven_cue{"seven", {{noise, 100, 0.32F, 0.04F, 0.25F}, {bell, 79, 0.32F, 0.35F, 0.18F}}};
const Cue joker_cue{"joker",
                    {{reed, 67, 0, 0.28F, 0.16F, 12},
                     {bell, 90, 0.32F, 0.2F, 0.18F},
                     {bell, 87, 0.41F, 0.2F, 0.18F},
                     {bell, 93, 0.5F, 0.4F, 0.18F}}};
const Cue forced_cue{"forced", {{sine, 74, 0.65F, 0.3F, 0.2F, -10}, {wood, 60, 0.98F, 0.14F, 0.35F}}};
const Cue pass_cue{"pass", {{wood, 55, 0, 0.08F, 0.4F}, {wood, 55, 0.13F, 0.08F, 0.32F}}};
const Cue last_pass_cue{"last_pass", {{reed, 62, 0.28F, 0.14F, 0.16F}, {reed, 61, 0.44F, 0.3F, 0.16F}}};
const Cue finish_cue{"finish",
                     {{bell, 79, 0.36F, 0.25F, 0.2F}, {bell, 84, 0.46F, 0.25F, 0.2F}, {bell, 91, 0.56F, 0.8F, 0.2F}}};
const Cue out_cue{"out", {{reed, 58, 0, 0.2F, 0.2F}, {reed, 55, 0.2F, 0.55F, 0.2F, -5}, {sine, 43, 0.2F, 0.5F, 0.3F}}};
const Cue call_cue{"call", {{sine, 84, 0, 0.12F, 0.14F}, {sine, 91, 0.08F, 0.25F, 0.12F}}};
const Cue thumb_cue{"thumb", {{noise, 116, 0, 0.03F, 0.18F}, {wood, 86, 0, 0.03F, 0.12F}}};
const Cue tally_cue{"tally",
                    {{bell, 72, 0, 0.5F, 0.14F}, {bell, 76, 0.08F, 0.5F, 0.14F}, {bell, 81, 0.16F, 0.7F, 0.14F}}};
const Cue deal_cue = riffle("deal", 18, 0, 0.05F);
const Cue spill_cue = riffle("spill", 8, 0.6F, 0.045F);

}  // namespace

void sound(const Event& event, const BoardSpeaker& speaker) {
  using enum Happening;
  static const std::array<std::pair<Happening, const Cue*>, 12> table{{{joker_laid, &joker_cue},
                                                                       {forced, &forced_cue},
                                                                       {spilled, &spill_cue},
                                                                       {passed, &pass_cue},
                                                                       {finished, &finish_cue},
                                                                       {went_out, &out_cue},
                                                                       {fouled, &out_cue},
                                                                       {shuffled, &deal_cue},
                                                                       {called, &call_cue},
                                                                       {cursor_moved, &thumb_cue},
                                                                       {refused, &cues::blocked},
                                                                       {deal_ended, &tally_cue}}};
  const auto what = static_cast<Happening>(event.kind);
  const int value = event.values[0];
  speaker.play_for(what, table);
  // Higher as a row grows.
  if (what == laid || what == partner_laid)
    speaker.play(lay_cue, cues::chain_pitch(std::abs(rank_of(value) - seven_rank)));
  if (what == seven_laid) speaker.play(seven_cue, cues::chain_pitch(suit_of(value) + 1));
  if (what == passed && value == 0) speaker.play(last_pass_cue);
}

std::vector<const Cue*> all_cues() {
  return {&lay_cue, &seven_cue, &joker_cue, &forced_cue, &pass_cue, &last_pass_cue, &finish_cue,
          &out_cue, &call_cue,  &thumb_cue, &tally_cue,  &deal_cue, &spill_cue};
}

}  // namespace ochi::sevens
