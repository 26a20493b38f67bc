#include "games/link/content/lessons.hpp"

namespace ochi::link {

// Toys are numbered in reading order.
std::vector<Lesson> lessons() {
  return {
      {{"Link three or more", "3つ以上つなごう"},
       {"Drag through toys of one kind, and let go. Drag back to undo a link. With keys, press Link, step from toy to "
        "toy, and press it again.",
        "同じおもちゃをなぞって、はなすと消える。逆になぞれば、もどせる。キーでは「つなぐ」を押して1つずつ進み、もう一"
        "度押す。"},
       R"({"rows": ["YPGGGB", "BGYPRYP", "PYRRRBGY", "GRBPYGP", "YRPGBYBG", "BGYBPRP", "PYRG"]})",
       {R"({"act": "chain", "toy": 10, "length": 6})", R"({"act": "chain", "toy": 2, "length": 3})"}},
      {{"Bombs", "ボム"},
       {"Seven or more leave a bomb. Tap it to clear all around it. Longer chains leave bombs that add time or double "
        "the points. A big toy counts as five.",
        "7つ以上でボムができる。タップすると、まわりが消える。もっと長いと、時間がふえるボムや得点2倍のボムに。大きいお"
        "もちゃは5つ分。"},
       R"({"rows": ["YPGRYG", "BBBBBYP", "PYRGPBGY", "GRYPBRP", "YRPGYPRG", "PGYRGRY", "PYRG"]})",
       {R"({"act": "chain", "toy": 6, "length": 7})", R"({"act": "bomb", "toy": 25})"}},
      {{"Combo and fever", "コンボとフィーバー"},
       {"Quick chains build a combo. Every 30 toys start a fever: 5 more seconds, and triple points for 10 seconds.",
        "すばやく続けるとコンボ。30個消すとフィーバー！時間が5秒ふえて、10秒間は得点が3倍。"},
       R"({"rows": ["YYYYGB", "BGRPRYP", "PBRGBRGY", "GRBPYGP", "YRPGBYBG", "BGYPPPP", "RYRG"],
           "earned": {"heat": 26, "score": 5200}})",
       {R"({"act": "chain", "toy": 0, "length": 4})", R"({"act": "chain", "toy": 42, "length": 4})"}},
      {{"Skill and fan", "スキルとかぜ"},
       {"Clear your character's kind to charge its skill, at the bottom left. The fan stirs the bowl, and blows by "
        "itself when no chain is left.",
        "キャラクターと同じ種類を消すと、左下のスキルがたまる。かぜで中身をかきまぜられる。つなげないときは自動でふく"
        "。"},
       R"({"rows": ["YRRRRB", "BGYPGYP", "PYBGBPGY", "GRBPYGP", "YRPGBYBG", "BGYBPRP", "PYRG"],
           "earned": {"charge": 9}})",
       {R"({"act": "chain", "toy": 1, "length": 4})", R"({"act": "skill"})", R"({"act": "fan"})"}},
  };
}

}  // namespace ochi::link
