#include "games/sixball/content/lessons.hpp"

namespace ochi::sixball {

std::vector<Lesson> lessons() {
  return {
      {{"Six of a colour", "同じ色を6個"},
       {"Slide and turn each piece. Its balls roll down into the gaps, and six of a colour that touch will clear.",
        "ピースを動かして回そう。ボールはすき間へ転がり、同じ色が6個つながると消える。"},
       R"({"pieces": ["RRB", "RGR", "YBG"],
           "field": [" G . . . . . . B Y",
                     "B Y R R G . P G Y P"]})",
       {R"({"x": 4, "turn": 1, "lean": "left"})", R"({"x": 6, "turn": 2, "lean": "left"})"}},
      {{"A straight sends 19", "ストレート：19個送る"},
       {"Six in a line, flat or slanting, clear every ball of that colour and send two rows to your rival.",
        "横か斜めに6個並べると、その色がすべて消え、相手に2段ぶんのボールを送る。"},
       R"({"pieces": ["YBB", "PGR"],
           "field": [" B G R . . . . . B",
                     "G R B B B B . . Y R"]})",
       {R"({"x": 12, "turn": 0, "lean": "right"})"}},
      {{"A pyramid sends 24", "ピラミッド：24個送る"},
       {"A triangle of six, tip up or tip down, sends four pyramids.",
        "6個で三角形を作ると、ピラミッドを4つ送る。逆さまでもいい。"},
       R"({"pieces": ["GGG", "RBY"],
           "field": [" G R . . . . . B G",
                     "P Y B G G G R Y P B"]})",
       {R"({"x": 8, "turn": 2, "lean": "left"})"}},
      {{"A hexagon sends 36", "ヘキサゴン：36個送る"},
       {"A ring of six is the strongest shape. Its middle can be any colour, or empty.",
        "6個の輪がいちばん強い。まん中は何色でも、空いていてもいい。"},
       R"({"pieces": ["BYY", "PGR"],
           "field": [" Y . R Y P Y G . .",
                     "B G P B Y Y R B Y R"]})",
       {R"({"x": 10, "turn": 1, "lean": "right"})"}},
      {{"Stay under the line", "ラインを越えたら負け"},
       {"Attacks wait in your tray, and one lands after each piece. You lose if a ball stays above the line.",
        "予告された攻撃は、ピースを置くたびに1つずつ降ってくる。ボールがラインより上に残ると負け。"},
       R"({"pieces": ["RBY", "GPB"], "waiting": ["pyramid"],
           "field": [" G R B Y P G R B Y",
                     "B Y P G R B Y P G R",
                     " G R B Y P G R B Y",
                     "B Y P G R B Y P G R"]})",
       {R"({"x": 4, "turn": 0, "lean": "left"})"}},
  };
}

}  // namespace ochi::sixball
