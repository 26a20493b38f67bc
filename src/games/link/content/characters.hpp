#pragma once

#include "core/text.hpp"
#include "games/link/rules/heap.hpp"

namespace ochi::link {

struct Character {
  Text name;
  Text skill;
  Text effect;
};

/// In the order of `Kind`.
inline constexpr std::array<Character, toy_kind_count> characters{
    {{{"Hibana", "ヒバナ"},
      {"Firework", "うちあげ花火"},
      {"Clears the middle of the bowl.", "まんなかをまとめて消す。"}},
     {{"Shizuku", "シズク"}, {"High tide", "みちしお"}, {"Clears the floor of the bowl.", "下のほうをまとめて消す。"}},
     {{"Wakaba", "ワカバ"},
      {"Chorus", "だいがっしょう"},
      {"Turns another kind into frogs.", "ほかの1種類をカエルに変える。"}},
     {{"Yozora", "ヨゾラ"},
      {"Far sight", "せんりがん"},
      {"For 6 seconds, links reach far.", "6秒間、遠くまでつながる。"}},
     {{"Kinako", "キナコ"}, {"Hot eggs", "ばくだんたまご"}, {"Turns two toys into bombs.", "2個をボムに変える。"}}}};

constexpr const Character& character_of(Kind kind) { return characters[static_cast<int>(kind)]; }

}  // namespace ochi::link
