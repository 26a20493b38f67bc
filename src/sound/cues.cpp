#include "sound/cues.hpp"

#include <algorithm>
#include <array>

namespace ochi::cues {

using enum Timbre;

const Cue focus{"focus", {{wood, 84, 0, 0.06F, 0.22F}}};
const Cue change{"change", {{wood, 79, 0, 0.09F, 0.3F, 2}}};
const Cue confirm{"confirm", {{bell, 79, 0, 0.14F, 0.25F}, {bell, 86, 0.06F, 0.3F, 0.25F}}};
const Cue back{"back", {{wood, 76, 0, 0.12F, 0.3F}, {wood, 69, 0.06F, 0.2F, 0.3F}}};
const Cue notice{"notice", {{reed, 69, 0, 0.2F, 0.25F}, {reed, 69, 0.14F, 0.3F, 0.25F}}};
const Cue count{"count", {{bell, 72, 0, 0.35F, 0.4F}}};
const Cue go{"go", {{bell, 84, 0, 0.8F, 0.3F}, {bell, 79, 0, 0.8F, 0.2F}, {reed, 60, 0, 0.5F, 0.2F}}};
const Cue undo{"undo", {{sine, 84, 0, 0.2F, 0.3F, -14}, {wood, 67, 0.1F, 0.12F, 0.25F}}};
const Cue hint{"hint", {{bell, 88, 0, 0.18F, 0.16F}, {bell, 95, 0.09F, 0.4F, 0.14F}}};
const Cue win{"win",
              {{reed, 67, 0, 0.25F, 0.25F},
               {reed, 72, 0.12F, 0.25F, 0.25F},
               {reed, 74, 0.24F, 0.25F, 0.25F},
               {reed, 79, 0.36F, 0.35F, 0.25F},
               {reed, 76, 0.6F, 1.3F, 0.2F},
               {bell, 84, 0.6F, 1.5F, 0.22F},
               {bell, 91, 0.66F, 1.3F, 0.12F},
               {reed, 48, 0.6F, 1.3F, 0.2F}}};
const Cue lose{"lose",
               {{reed, 67, 0, 0.45F, 0.28F},
                {reed, 63, 0.25F, 0.45F, 0.28F},
                {reed, 62, 0.5F, 0.45F, 0.28F},
                {reed, 55, 0.75F, 1.3F, 0.3F, -1},
                {sine, 43, 0.75F, 1.3F, 0.3F}}};

const Cue slide{"slide", {{wood, 88, 0, 0.035F, 0.2F}}};
const Cue turn{"turn", {{sine, 76, 0, 0.08F, 0.28F, 9}}};
const Cue blocked{"blocked", {{wood, 52, 0, 0.07F, 0.3F}}};
const Cue drop{"drop", {{noise, 108, 0, 0.14F, 0.4F, -30}}};
const Cue warning{"warning", {{reed, 58, 0, 0.2F, 0.3F}, {reed, 52, 0.12F, 0.35F, 0.3F}}};
const Cue cancel{"cancel", {{bell, 97, 0, 0.3F, 0.22F, -5}, {noise, 118, 0, 0.25F, 0.25F, -18}}};
const Cue speed_up{"speed-up", {{sine, 79, 0, 0.14F, 0.2F, 5}, {sine, 84, 0.1F, 0.22F, 0.2F, 5}}};
const Cue overflow{"overflow", {{noise, 92, 0, 0.9F, 0.6F, -36}, {sine, 50, 0, 0.7F, 0.4F, -20}}};

float chain_pitch(int round) {
  return std::array<float, 13>{0, 2, 5, 7, 9, 12, 14, 17, 19, 21, 24, 26, 29}[std::clamp(round, 1, 13) - 1];
}

std::vector<const Cue*> all() {
  return {&focus, &change, &confirm, &back,    &notice, &count,   &go,     &undo,     &hint,    &win,
          &lose,  &slide,  &turn,    &blocked, &drop,   &warning, &cancel, &speed_up, &overflow};
}

}  // namespace ochi::cues
