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
       R"({"rows": ["..YBP.G", "PYRRRBGY", "BGRPYRGPB", "YPBYBRYP", "YGGGPBY", "BPYBYG", "RGP"]})",
       {R"({"act": "chain", "toy": 14, "length": 6})", R"({"act": "chain", "toy": 30, "length": 3})"}},
      {{"Bombs", "ボム"},
       {"Seven or more leave a bomb. Tap it to clear all around it. Longer chains leave bombs that add time or double "
        "the points. A big toy counts as five.",
        "7つ以上でボムができる。タップすると、まわりが消える。もっと長いと、時間がふえるボムや得点2倍のボムに。大きいお"
        "もちゃは5つ分。"},
       R"({"rows": ["..YGP.R", "PYRGPYGR", "GBBBBBRPY", "YPRGYBYG", "RGYPBRP", "YPRGYG", "RGP"]})",
       {R"({"act": "chain", "toy": 13, "length": 7})", R"({"act": "bomb", "toy": 33})"}},
      {{"Combo and fever", "コンボとフィーバー"},
       {"Quick chains build a combo. Every 30 toys start a fever: 5 more seconds, and triple points for 10 seconds.",
        "すばやく続けるとコンボ。30個消すとフィーバー！時間が5秒ふえて、10秒間は得点が3倍。"},
       R"({"rows": ["..RBG.R", "BGYYYYRB", "PRBGRPBGY", "GYPRBGYR", "BRGYRBG", "YPPPPR", "RGB"],
           "earned": {"heat": 26, "score": 5200}})",
       {R"({"act": "chain", "toy": 6, "length": 4})", R"({"act": "chain", "toy": 37, "length": 4})"}},
      {{"Skill and fan", "スキルとかぜ"},
       {"Clear your character's kind to charge its skill, at the bottom left. The fan stirs the bowl, and blows by "
        "itself when no chain is left.",
        "キャラクターと同じ種類を消すと、左下のスキルがたまる。かぜで中身をかきまぜられる。つなげないときは自動でふく"
        "。"},
       R"({"rows": ["..YBP.G", "PYRRRRGY", "BGPYBGYPB", "YRBGPBRG", "GYPRYGY", "BPGBPR", "RYG"],
           "earned": {"charge": 9}})",
       {R"({"act": "chain", "toy": 6, "length": 4})", R"({"act": "skill"})", R"({"act": "fan"})"}},
  };
}

}  // namespace ochi::link
