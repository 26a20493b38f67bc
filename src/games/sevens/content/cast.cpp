#include "games/sevens/content/cast.hpp"

namespace ochi::sevens {
namespace {

constexpr std::array<std::array<Text, occasion_count>, cpu_character_count> remarks{{
    {{{"Which way is up?", "どっちが上？"},
      {"Nothing fits!", "出せないピヨ！"},
      {"What does this do?", "これ、なあに？"},
      {"Ooh, a present!", "わーい、もらった！"},
      {"Did I do it?", "あがれたピヨ？"},
      {"Peep...", "ピヨ……"}}},
    {{{"Slow and steady.", "のんびりいくぞ。"},
      {"Hmph. Stuck.", "むう、出せん。"},
      {"Out with it.", "出してもらおう。"},
      {"I was keeping that.", "止めていたのに。"},
      {"Time for a nap.", "さて、ひるねだ。"},
      {"Walled in myself.", "こっちが止められた。"}}},
    {{{"Try to keep up!", "ついてこられるか！"},
      {"Who's hiding it?!", "止めてるのはだれだ！"},
      {"Coming through!", "どいたどいた！"},
      {"I'll make you sorry!", "すぐお返しだ！"},
      {"Too easy!", "楽勝だぜ！"},
      {"No regrets!", "くいはない！"}}},
    {{{"Please be gentle.", "お手やわらかに。"},
      {"Oh dear, oh dear.", "ど、どうしよう。"},
      {"I had no choice...", "しかたなく……"},
      {"I'll keep it safe.", "大事にとっておくね。"},
      {"Safe at last!", "ほっとしたあ。"},
      {"I knew it...", "やっぱり……"}}},
    {{{"Need something?", "ほしい札はどれ？"},
      {"Can't. Or won't?", "出せない、かもね？"},
      {"Hand it over.", "よこしなさい。"},
      {"I'll remember that.", "おぼえてなさい。"},
      {"Do carry on.", "あとはごゆっくり。"},
      {"It was worth it.", "楽しかったからいいの。"}}},
    {{{"I have a plan.", "作戦はあります。"},
      {"All part of the plan.", "これも作戦のうち。"},
      {"Just there, please.", "そこをお願いします。"},
      {"A neat move.", "うまい手ですね。"},
      {"As calculated.", "計算どおりです。"},
      {"A miscalculation.", "計算ちがいでした。"}}},
    {{{"Let's hop to it.", "はじめるケロ。"},
      {"I'll sit this one out.", "ひと休みケロ。"},
      {"Leapfrog!", "ひとっとび！"},
      {"Ribbit?!", "ケロッ！？"},
      {"Home and dry.", "ひと足お先にケロ。"},
      {"Sunk.", "ぶくぶく……"}}},
    {{{"Tea, anyone?", "お茶でもいかが。"},
      {"No hurry.", "あわてない。"},
      {"If you would.", "ひとつよろしく。"},
      {"Well spotted.", "よく見ているね。"},
      {"A fine game.", "いい勝負だった。"},
      {"So it goes.", "こんな日もある。"}}},
    {{{"I miss nothing.", "すべて見ておるぞ。"},
      {"I can wait.", "待つとしよう。"},
      {"I know who has it.", "持ち主はお見通し。"},
      {"Hoo. Clever.", "ほう、やるのう。"},
      {"As foreseen.", "読みどおりじゃ。"},
      {"Most instructive.", "勉強になったわい。"}}},
}};

}  // namespace

Text remark_of(Character character, Occasion occasion) {
  const int index = static_cast<int>(character);
  return index < cpu_character_count ? remarks[index][static_cast<int>(occasion)] : Text{};
}

}  // namespace ochi::sevens
