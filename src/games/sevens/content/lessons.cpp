#include "games/sevens/content/lessons.hpp"

namespace ochi::sevens {

std::vector<Lesson> lessons() {
  return {
      {{"Out from the sevens", "7からならべよう"},
       {"On your turn, lay one card next to those of its suit. Cards that can go are lifted. The first with no cards "
        "left wins.",
        "自分の番に、同じマークのとなりへ1枚出そう。出せるカードは浮き上がる。先に手札をなくした人の勝ち。"},
       R"({"hands": [["S8", "S9", "SK", "H2", "H6", "D4", "DJ", "C3", "C5", "CQ"]]})",
       {R"({"card": "S8"})", R"({"card": "H6"})", R"({"card": "S9"})"}},
      {{"Hold them back", "止めよう"},
       {"Lay cards that lead to your own. This ten of diamonds helps only the others, so keep it for last.",
        "自分のカードにつながるものから出そう。このダイヤの10は相手を助けるだけなので、最後までとっておく。"},
       R"({"table": ["H5", "H6", "D6", "D8", "D9"], "hands": [["H3", "H4", "D3", "D5", "DT"]]})",
       {R"({"card": "D5"})", R"({"card": "H4"})"}},
      {{"Three passes", "パスは3回まで"},
       {"You may pass even when you could lay a card. A fourth pass puts a player out, and their cards go on the "
        "table.",
        "出せるカードがあってもパスできる。4回目のパスで失格になり、手札はすべて場に置かれる。"},
       R"({"hands": [["S9", "H5", "D8"], ["SJ", "SK", "H3", "DT", "DQ"], ["ST", "SQ", "H4", "C2", "C3"],
                     ["H2", "HA", "D9", "DJ", "DK", "CA"]], "passes_left": [3, 0, 2, 3]})",
       {R"({"pass": true})", R"({"pass": true})"}},
      {{"The joker", "ジョーカー"},
       {"Lay the joker on an empty place. Whoever holds that card must lay it at once, and takes the joker.",
        "ジョーカーは空いている場所に置ける。そのカードを持つ人はすぐに出して、ジョーカーを受け取る。"},
       R"({"table": ["S6", "S8", "H8", "D6", "D5", "C8"], "hands": [["HT", "HJ", "S3", "CK", "JOKER"]]})",
       {R"({"joker": "H9"})", R"({"card": "HT"})"}},
  };
}

}  // namespace ochi::sevens
