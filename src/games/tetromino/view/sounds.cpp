#include "games/tetromino/view/sounds.hpp"

#include "games/tetromino/play/packing.hpp"
#include "games/tetromino/play/scene.hpp"
#include "sound/cues.hpp"

namespace ochi::tetromino {
namespace {

using enum Timbre;

const Cue twist{"twist", {{sine, 81, 0, 0.07F, 0.26F, 10}, {bell, 98, 0.03F, 0.16F, 0.16F}}};
const Cue hold{"hold", {{sine, 72, 0, 0.09F, 0.25F, -5}, {sine, 67, 0.06F, 0.11F, 0.25F, 9}}};
const Cue touch{"touch", {{wood, 69, 0, 0.04F, 0.2F}}};
const Cue lock{"lock", {{wood, 60, 0, 0.08F, 0.4F, -2}, {sine, 45, 0, 0.1F, 0.34F, -6}}};
const Cue clear{"clear",
                {{bell, 72, 0, 0.25F, 0.26F}, {bell, 79, 0.04F, 0.4F, 0.22F}, {noise, 112, 0, 0.16F, 0.14F, 10}}};
const Cue quad{"quad",
               {{reed, 60, 0, 0.6F, 0.2F},
                {reed, 67, 0.05F, 0.55F, 0.18F},
                {bell, 84, 0.1F, 0.5F, 0.18F},
                {bell, 91, 0.15F, 0.8F, 0.16F}}};
const Cue spin{"spin",
               {{reed, 62, 0, 0.18F, 0.24F, 12}, {bell, 86, 0.12F, 0.3F, 0.2F}, {bell, 93, 0.18F, 0.6F, 0.18F}}};
const Cue back_to_back{"back-to-back", {{bell, 96, 0.2F, 0.25F, 0.16F}, {bell, 103, 0.27F, 0.5F, 0.14F}}};
const Cue perfect{"perfect",
                  {{bell, 79, 0, 0.5F, 0.16F},
                   {bell, 84, 0.09F, 0.5F, 0.16F},
                   {bell, 88, 0.18F, 0.5F, 0.16F},
                   {bell, 91, 0.27F, 0.6F, 0.16F},
                   {bell, 96, 0.36F, 1.3F, 0.18F},
                   {pad, 60, 0, 1.5F, 0.22F},
                   {pad, 67, 0.1F, 1.4F, 0.18F}}};
const Cue rise{"rise", {{sine, 38, 0, 0.26F, 0.5F, 9}, {noise, 78, 0, 0.22F, 0.4F, 8}}};

void sound_clear(const Clear& made, const BoardSpeaker& speaker) {
  if (made.lines > 0)
    speaker.play(clear, cues::chain_pitch(made.combo + 1), 0.7F + 0.1F * static_cast<float>(made.lines));
  if (made.lines == 4) speaker.play(quad);
  if (made.spin != Spin::none) speaker.play(spin, made.spin == Spin::mini ? -5 : 0, made.lines > 0 ? 1 : 0.6F);
  if (made.is_back_to_back) speaker.play(back_to_back);
  if (made.is_perfect) speaker.play(perfect);
}

}  // namespace

std::vector<const Cue*> all_cues() {
  return {&twist, &hold, &touch, &lock, &clear, &quad, &spin, &back_to_back, &perfect, &rise};
}

void sound(const Event& event, const BoardSpeaker& speaker) {
  constexpr std::array<std::pair<Happening, const Cue*>, 11> plain{{{Happening::slid, &cues::slide},
                                                                    {Happening::blocked, &cues::blocked},
                                                                    {Happening::held, &hold},
                                                                    {Happening::touched_down, &touch},
                                                                    {Happening::dropped, &cues::drop},
                                                                    {Happening::locked, &lock},
                                                                    {Happening::attack_arrived, &cues::warning},
                                                                    {Happening::attack_cancelled, &cues::cancel},
                                                                    {Happening::garbage_rose, &rise},
                                                                    {Happening::sped_up, &cues::speed_up},
                                                                    {Happening::lost, &cues::overflow}}};
  const auto kind = static_cast<Happening>(event.kind);
  if (kind == Happening::turned) speaker.play(event.values[0] != 0 ? twist : cues::turn);
  if (kind == Happening::scored) sound_clear(unpack_clear(event.values[0], event.values[1]), speaker);
  speaker.play_for(kind, plain);
}

}  // namespace ochi::tetromino
