#include "games/tetromino/content/lessons.hpp"

namespace ochi::tetromino {

std::vector<Lesson> lessons() {
  return {
      {{"Fill a row", "ラインをそろえよう"},
       {"Slide and turn each piece. A row with no gap clears. The game ends when the stack reaches the top.",
        "ピースを動かして回そう。横にぴったりそろったラインは消える。上まで積み上がると終わり。"},
       R"({"pieces": "LO",
           "field": ["S.......ZZ",
                     "SS.JJJ..TZ",
                     "IS.OOJ..TT"]})",
       {R"({"piece": "L", "turn": 3, "x": 1, "y": 0})", R"({"piece": "O", "turn": 0, "x": 6, "y": 0})"}},
      {{"Hold, and clear four", "ホールドして4ライン"},
       {"Hold puts a piece aside for later. Four rows at once score the most, and send four rows to your rival.",
        "ホールドでピースを取っておける。4ラインを一度に消すと高得点で、相手に4段送る。"},
       R"({"pieces": "SI",
           "field": ["JJ........",
                     "JLLLOOZZT.",
                     "JLSSOOJZZ.",
                     "ISSTTTJJJ.",
                     "IOOLTIIII."]})",
       {R"({"piece": "I", "turn": 1, "x": 9, "y": 0})"}},
      {{"Slide into gaps", "すき間にすべりこませる"},
       {"A piece locks half a second after it lands. Until then you can still slide it, or turn it.",
        "ピースは着地してから0.5秒で固定される。それまでは、動かすことも回すこともできる。"},
       R"({"pieces": "JT",
           "field": ["LL......ZZ",
                     "SLO.....TZ",
                     "SLOOI....T"]})",
       {R"({"piece": "J", "turn": 0, "x": 6, "y": 0})", R"({"piece": "T", "turn": 3, "x": 4, "y": 0})"}},
      {{"T-spin", "Tスピン"},
       {"Turn a T into a slot under an overhang. Two rows cleared this way send as much as four, and more when you do "
        "it again.",
        "屋根の下にTを回し入れよう。2ライン消しで4ライン消しと同じ攻撃になり、続けるとさらに強い。"},
       R"({"pieces": "T",
           "field": ["LLZZ......",
                     "JLS...OOII",
                     "JLSS.ZOOJJ"]})",
       {R"({"piece": "T", "turn": 2, "x": 3, "y": 0, "spin": "full"})"}},
      {{"Garbage", "おじゃま"},
       {"Attacks wait in the red bar. Your own attack cancels them. The rest rises when a piece clears nothing.",
        "相手の攻撃は赤いゲージにたまる。自分の攻撃で打ち消せて、残りはラインを消さなかったときに下から出てくる。"},
       R"({"pieces": "OT", "waiting": 5,
           "field": ["JJJLLL..SS",
                     "ZZJLII..TS",
                     "IZZOO.TTTL"]})",
       {R"({"piece": "O", "turn": 0, "x": 6, "y": 1})", R"({"piece": "T", "turn": 0, "x": 0, "y": 1})"}},
  };
}

}  // namespace ochi::tetromino
