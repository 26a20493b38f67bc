#include "games/chain/view/sounds.hpp"

#include "games/chain/play/scene.hpp"
#include "sound/cues.hpp"

namespace ochi::chain {
namespace {

using enum Timbre;

const Cue squish{"squish", {{sine, 64, 0, 0.1F, 0.36F, -9}, {sine, 60, 0.07F, 0.09F, 0.2F, 6}}};
const Cue thud{"thud", {{sine, 43, 0, 0.28F, 0.5F, -10}, {wood, 55, 0.03F, 0.1F, 0.25F}, {noise, 80, 0, 0.18F, 0.35F}}};
const Cue link{"link", {{reed, 60, 0, 0.2F, 0.22F}, {reed, 67, 0.08F, 0.34F, 0.22F}, {bell, 72, 0.16F, 0.45F, 0.18F}}};
const Cue burst{"burst", {{sine, 74, 0, 0.07F, 0.34F, 17}, {noise, 114, 0, 0.05F, 0.18F}}};
const Cue all_clear{"all-clear",
                    {{bell, 84, 0, 0.3F, 0.18F},
                     {bell, 91, 0.1F, 0.3F, 0.18F},
                     {bell, 88, 0.2F, 0.3F, 0.18F},
                     {bell, 96, 0.3F, 1.2F, 0.2F},
                     {pad, 64, 0, 1.3F, 0.22F}}};

}  // namespace

std::vector<const Cue*> all_cues() { return {&squish, &thud, &link, &burst, &all_clear}; }

void sound(const Event& event, const BoardSpeaker& speaker) {
  constexpr std::array<std::pair<Happening, const Cue*>, 10> plain{{{Happening::slid, &cues::slide},
                                                                    {Happening::turned, &cues::turn},
                                                                    {Happening::blocked, &cues::blocked},
                                                                    {Happening::dropped, &cues::drop},
                                                                    {Happening::burst, &burst},
                                                                    {Happening::all_clear, &all_clear},
                                                                    {Happening::attack_arrived, &cues::warning},
                                                                    {Happening::attack_cancelled, &cues::cancel},
                                                                    {Happening::sped_up, &cues::speed_up},
                                                                    {Happening::lost, &cues::overflow}}};
  const auto kind = static_cast<Happening>(event.kind);
  if (kind == Happening::landed) speaker.play(event.values[0] != 0 ? thud : squish);
  if (kind == Happening::popping) speaker.play(link, cues::chain_pitch(event.values[0]));
  speaker.play_for(kind, plain);
}

}  // namespace ochi::chain
