#include "games/chain/content/lessons.hpp"

namespace ochi::chain {

std::vector<Lesson> lessons() {
  return {
      {{"Four of a colour", "同じ色を4つ"},
       {"Slide and turn each pair. Four or more of a colour that touch will pop, in any shape.",
        "ペアを動かして回そう。同じ色が4つ以上つながると、どんな形でも消える。"},
       R"({"pairs": ["GY", "RR"],
           "field": ["Y...B.",
                     "RR..GB"]})",
       {R"({"x": 3, "turn": 0})", R"({"x": 2, "turn": 0})"}},
      {{"Make a chain", "連鎖を組もう"},
       {"When blobs fall after a pop and make four again, that is a chain. Each link is worth far more than the last.",
        "消えたあとに落ちてきて、また4つつながると連鎖になる。続くほど得点は大きくふえる。"},
       R"({"pairs": ["RY"],
           "field": [".BGY..",
                     ".RBGY.",
                     ".RBGY.",
                     ".RBGY."]})",
       {R"({"x": 0, "turn": 0})"}},
      {{"Nuisance", "おじゃま"},
       {"Chains send nuisance, which waits in the tray and falls after the next pair. It clears when a colour pops "
        "beside it.",
        "連鎖でおじゃまを送れる。予告されたおじゃまは、次を置いたあとに降る。となりで色を消すと、いっしょに消える。"},
       R"({"pairs": ["BY", "GG", "GG"], "waiting": 6,
           "field": ["Y.RR.."]})",
       {R"({"x": 4, "turn": 1})", R"({"x": 2, "turn": 1})", R"({"x": 4, "turn": 1})"}},
      {{"Cancel", "相殺"},
       {"Your own chain first cancels the nuisance that waits for you. You lose when the cell with the cross is "
        "filled.",
        "自分の連鎖で、予告されたおじゃまを打ち消せる。×のマスがうまると負け。"},
       R"({"pairs": ["YB"], "waiting": 14,
           "field": ["...GR.",
                     "..GRY.",
                     "B.GRY.",
                     "RBGRY."]})",
       {R"({"x": 5, "turn": 0})"}},
  };
}

}  // namespace ochi::chain
