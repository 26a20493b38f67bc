#include "sound/cues.hpp"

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

std::vector<const Cue*> all() { return {&focus, &change, &confirm, &back, &notice, &count, &go, &undo, &win, &lose}; }

}  // namespace ochi::cues
