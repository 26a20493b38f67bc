#pragma once

#include <array>

#include "core/text.hpp"

// The heroes, and what they can find and buy.
namespace ochi::dungeon {

enum class Hero : std::uint8_t { knight, mage, ranger };

struct Calling {
  std::string_view id;
  int health;
  int power;
  /// The things to clear before the skill is ready.
  int charge;
  Text name;
  Text about;
  Text skill;
  Text about_skill;
};

inline constexpr std::array<Calling, 3> callings{{
    {"knight",
     34,
     3,
     12,
     {"Knight", "騎士"},
     {"Blows struck back hurt 1 less.", "よろいで、反撃のダメージを1へらす。"},
     {"Whirlwind", "回転切り"},
     {"All groups around you, at power +3.", "まわりのすべてを、攻撃力+3で切る。"}},
    {"mage",
     22,
     3,
     36,
     {"Mage", "魔法使い"},
     {"Strikes also spread across corners.", "攻撃がななめにもつながる。"},
     {"Lightning", "いなずま"},
     {"Every monster in the well.", "すべての敵を攻撃する。"}},
    {"ranger",
     24,
     3,
     18,
     {"Ranger", "狩人"},
     {"Strikes 1 harder at unhurt monsters.", "無傷の敵には、ダメージ+1。"},
     {"Volley", "十字うち"},
     {"Your row and column, at double power.", "たてと横の列を、2倍の力で射ぬく。"}},
}};

inline constexpr int knight_armour = 1;
inline constexpr int whirlwind_bonus = 3;
inline constexpr int ranger_bonus = 1;

enum class Relic : std::uint8_t {
  blade,
  shield,
  helm,
  heart,
  ring,
  amulet,
  boots,
  book,
  hammer,
  feather,
  fang,
  hourglass,
  leaf,
  flame,
  bomb,
  crown
};

struct Charm {
  std::string_view id;
  /// The number in its description.
  int amount;
  Text name;
  Text about;
};

/// In the order of `Relic`.
inline constexpr std::array<Charm, 16> charms{{
    {"blade", 1, {"Keen Blade", "するどい剣"}, {"Power +{}.", "攻撃力+{}。"}},
    {"shield", 1, {"Kite Shield", "守りの盾"}, {"Blows struck back hurt {} less.", "反撃のダメージが{}へる。"}},
    {"helm",
     50,
     {"Iron Helm", "鉄のかぶと"},
     {"Attacks on marked cells hurt {}% less.", "赤いマスへの攻撃を{}%へらす。"}},
    {"heart", 10, {"Giant's Heart", "巨人の心臓"}, {"Greatest health +{}.", "最大体力+{}。"}},
    {"ring",
     3,
     {"Jeweller's Ring", "宝石の指輪"},
     {"The multiplier never falls below {}.", "倍率が{}より下がらない。"}},
    {"amulet",
     30,
     {"Storm Amulet", "あらしのお守り"},
     {"Your skill needs {}% less charge.", "わざに必要なチャージが{}%へる。"}},
    {"boots", 2, {"Heavy Boots", "重いブーツ"}, {"Strike {} harder downward.", "下への攻撃のダメージ+{}。"}},
    {"book", 2, {"Herbal Book", "薬草の本"}, {"Each potion heals {} more.", "ポーション1つの回復量+{}。"}},
    {"hammer",
     3,
     {"Quarry Hammer", "石わりハンマー"},
     {"Blocks that you dig deal {} to monsters beside them.", "ほった岩が、となりの敵に{}ダメージ。"}},
    {"feather",
     50,
     {"Phoenix Feather", "不死鳥の羽"},
     {"Once, rise again with {}% of your health.", "一度だけ、体力{}%で復活する。"}},
    {"fang",
     2,
     {"Thirsty Fang", "吸血のキバ"},
     {"Slaying 3 or more at once heals {}.", "3体以上を一度にたおすと{}回復。"}},
    {"hourglass",
     1,
     {"Slow Hourglass", "ゆっくり砂時計"},
     {"Each drop comes {} turn later.", "落ちてくる間かくが{}ターンのびる。"}},
    {"leaf",
     20,
     {"Evergreen Leaf", "いやしの葉"},
     {"No poison. Heal 1 every {} turns.", "毒を防ぎ、{}ターンごとに1回復。"}},
    {"flame",
     2,
     {"Wildfire", "もえ広がる火"},
     {"Strike {} harder at groups of 3 or more.", "3体以上のまとまりに、ダメージ+{}。"}},
    {"bomb",
     1,
     {"Powder Keg", "火薬玉"},
     {"Clearing a big group deals {} to every monster.", "4つ以上消すと、すべての敵に{}ダメージ。"}},
    {"crown",
     30,
     {"Merchant's Crown", "商人のかんむり"},
     {"Camp prices are {}% lower.", "キャンプの品が{}%安くなる。"}},
}};
inline constexpr int relic_count = static_cast<int>(charms.size());
/// The group that the fang and the flame ask for.
inline constexpr int small_group = 3;

enum class Ware : std::uint8_t { meal, whetstone, key, relic };

struct Stock {
  std::string_view id;
  /// On the first floor. Each deeper one adds half as much again.
  int price;
};

/// In the order of `Ware`.
inline constexpr std::array<Stock, 4> stocks{{{"meal", 160}, {"whetstone", 300}, {"key", 320}, {"relic", 480}}};

inline constexpr int meal_health = 4;
inline constexpr int potion_health = 3;
/// For a chest, once there is no relic left to find.
inline constexpr int chest_gems = 100;

/// Clearing so many at once raises the multiplier, which falls by one after so many turns.
inline constexpr int big_group = 4;
inline constexpr int multiplier_turns = 15;
inline constexpr int highest_multiplier = 5;

}  // namespace ochi::dungeon
