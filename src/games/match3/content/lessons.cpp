#include "games/match3/content/lessons.hpp"

namespace ochi::match3 {

std::vector<Lesson> lessons() {
  constexpr std::string_view push_down = R"({"swap": [[4, 4], [4, 5]]})";
  constexpr std::string_view cascade_position = R"({"field": ["55375241", "52776261", "75455616", "61124574",
                                                              "17711362", "63113353", "25451434", "73663574"]})";
  constexpr std::string_view duel_position = R"({"page": "fight", "lair": 1, "first": {"mana": [2, 0, 3, 8]},
                                                 "field": ["57332244", "74747153", "22462727", "21745724",
                                                           "76565454", "17553561", "56641152", "33447211"]})";
  return {
      {{"Three in a line", "3つならべよう"},
       {"Drag a gem onto its neighbour, or pick one and then the other. Three of a kind in a line clear, and what "
        "falls may clear again.",
        "となりどうしの宝石を、ドラッグかクリックで入れかえよう。同じものが3つならぶと消え、落ちてきて連鎖もする。"},
       cascade_position,
       {push_down}},
      {{"Flames", "炎"},
       {"Four in a line leave a flame. Put that in a line, and it clears all around it.",
        "4つならべると炎ができる。炎をならべて消すと、まわりもいっしょに消える。"},
       R"({"field": ["41616473", "35275562", "27436535", "76247734",
                     "44733251", "32331372", "54714325", "54251676"]})",
       {push_down, R"({"swap": [[5, 5], [5, 6]]})"}},
      {{"Stars", "星"},
       {"An L or a T leaves a star, which clears its row and its column. Special gems set each other off.",
        "L字やT字にならべると星ができて、たてと横を消す。特殊な宝石は、つぎつぎに誘爆する。"},
       R"({"field": ["22161234", "14661652", "23214716", "31227711",
                     "35126252", "42232253", "37744714", "57273253"]})",
       {R"({"swap": [[3, 5], [4, 5]]})", R"({"swap": [[2, 5], [3, 5]]})"}},
      {{"Cubes", "キューブ"},
       {"Five in a line leave a cube. Swap it with any gem to clear all of that kind. Six leave a nova, a star three "
        "times as wide.",
        "5つならべるとキューブができる。入れかえた宝石と同じものを全部消せる。6つなら、3倍の幅で消すノヴァ。"},
       R"({"field": ["42232355", "51772734", "73451161", "65562443",
                     "73654754", "25575526", "55311622", "41651744"]})",
       {R"({"swap": [[3, 4], [3, 5]]})", R"({"swap": [[3, 5], [4, 5]]})"}},
      {{"Blockers", "ブロック"},
       {"Blockers cannot be moved. A clear beside a stone breaks it, and an iron one takes two. A blast breaks either.",
        "ブロックは動かせない。となりで消すと石はこわれ、鉄は2回でこわれる。爆発ならどちらも一撃。"},
       R"({"field": ["61632776", "64317611", "366362%7", "35665714",
                     "454#4451", "71445774", "34#2%227", "36227715"]})",
       {push_down}},
      {{"Zoo", "どうぶつ園"},
       {"Catch enough of every animal before the gauge runs out. The lucky one scores double, and you have three "
        "hints.",
        "ゲージがなくなる前に、すべての動物を決められた数つかまえよう。ラッキーな動物は2倍。ヒントは3回。"},
       R"({"caught": [0, 3, 3, 3, 3, 3, 3],
           "field": ["55375241", "52776261", "75455616", "61124574",
                     "17711362", "63113353", "25451434", "73663574"]})",
       {push_down},
       "zoo"},
      {{"Poker", "ポーカー"},
       {"Each move deals a card of its colour, and a special gem deals a wild one. A hand with a skull tosses a coin "
        "for the game.",
        "消した色のカードが配られる。特殊な宝石ならワイルド。ドクロの役を作ると、コイントスで運だめし。"},
       R"({"cards": [1, 1, 4, 4, 0], "skulls": 2,
           "field": ["55375241", "52776261", "75455616", "61124574",
                     "17711362", "63113353", "25451434", "73663574"]})",
       {push_down},
       "poker"},
      {{"Quest and duels", "クエストと決闘"},
       {"Two sides take turns on one board. Skulls hurt, and four in a line keeps the turn. Five leaves a wild gem, "
        "which joins any mana and doubles it.",
        "1つの盤面で交代に動かす。ドクロで攻撃、4つならべるともう1回。5つでできるワイルドは、どのマナともそろって2倍に"
        "なる。"},
       duel_position,
       {push_down},
       "quest"},
      {{"Spells", "魔法"},
       {"Mana pays for spells. Under a fighter, a shield takes damage first, a fang is poison, an hourglass is missed "
        "turns, and a flame doubles skull hits.",
        "マナをためて魔法を使おう。盾はダメージを肩がわり、キバは毒、砂時計は休み、炎はドクロ攻撃2倍のしるし。"},
       duel_position,
       {R"({"choose": 0})"},
       "quest"},
      {{"Raid", "レイド"},
       {"There are no turns: the enemy strikes when its ring fills. Bigger clears and cascades deal more damage.",
        "ターンはない。リングが満ちると敵が攻撃してくる。大きく消したり連鎖したりするほどダメージが大きい。"},
       cascade_position,
       {push_down},
       "raid"},
  };
}

}  // namespace ochi::match3
