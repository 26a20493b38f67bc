#include "games/dungeon/content/lessons.hpp"

namespace ochi::dungeon {

std::vector<Lesson> lessons() {
  constexpr std::string_view left = R"({"move": "left"})";
  constexpr std::string_view right = R"({"move": "right"})";
  constexpr std::string_view up = R"({"move": "up"})";
  constexpr std::string_view down = R"({"move": "down"})";
  return {
      {{"Walk in and strike", "ぶつかって攻撃"},
       {"Things fall a cell with each step. Walk into one to strike it, and all of its kind that touch it. Four or "
        "more "
        "raise your gem multiplier.",
        "1歩ごとに、すべてが1マス落ちる。ぶつかると、つながった同じものをまとめて攻撃。4つ以上消すと宝石の倍率が上がる"
        "。"},
       R"({"hero": "knight", "floor": 1, "turns_to_drop": 9, "next": ["..RR...."],
           "field": ["....SS..",
                     "........",
                     "........",
                     ".@..SS.#",
                     "####S##+"]})",
       {right, right, right, down}},
      {{"Survivors strike back", "反撃に注意"},
       {"The number on a monster is its health. The one that you walk into strikes back if it lives. Potions heal you.",
        "敵の数字は体力。ぶつかった敵が生き残ると、反撃してくる。ポーションで回復しよう。"},
       R"({"hero": "mage", "floor": 1, "health": 15, "turns_to_drop": 9, "next": [".....##."],
           "field": ["....G...",
                     "#.@GG.++",
                     "##SS#S##"]})",
       {right, right, right, right, right, right}},
      {{"Keys and relics", "カギと秘宝"},
       {"A key opens a chest, and you keep one of its relics for the whole run. Clearing things charges your skill.",
        "カギで宝箱を開けると、秘宝を1つもらえる。ものを消すと、わざがたまる。"},
       R"({"hero": "ranger", "floor": 1, "charge": 17, "turns_to_drop": 9, "next": ["SS......"], "seed": "1",
           "field": ["G@!$.GGG",
                     "##S#SS##"]})",
       {right, right, R"({"move": "card2"})", R"({"move": "skill"})"}},
      {{"Dodge, then punish", "よけて、たたく"},
       {"Step off the red cells before the attack lands. A boss is dazed after its blast, and cannot strike back.",
        "赤いマスには攻撃が来る。ボスは大わざのあとに目を回し、反撃できなくなる。"},
       R"({"hero": "knight", "floor": 2, "whetstones": 2, "turns_to_drop": 9, "next": ["......MM"], "floor_kills": 36,
           "monsters": [{"x": 4, "y": 2, "wounds": 15, "timer": 2}],
           "aim": ["..*.....", "..*.....", "..*.....", "..*.....", "..*.....", "..*.....", "..*.....", "..*....."],
           "field": ["....VV..",
                     "....VV..",
                     "#.@.....",
                     "##P##+##"]})",
       {right, up, up, right, right, right}},
      {{"Find the door", "とびらへ"},
       {"Slay enough monsters and a door falls in. The run ends if your health runs out, or the well fills to the top.",
        "敵を十分にたおすと、とびらが落ちてくる。体力がなくなるか、上までうまると冒険はおわり。"},
       R"({"hero": "mage", "floor": 1, "floor_kills": 28, "gems": 260, "turns_to_drop": 9, "next": ["##......"], "seed": "7",
           "field": ["..SS@...",
                     "#GS##.G#",
                     "#G+#GG##",
                     "###G##+#"]})",
       {left, up, up, up}},
  };
}

}  // namespace ochi::dungeon
