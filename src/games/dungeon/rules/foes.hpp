#pragma once

#include "core/text.hpp"
#include "games/dungeon/rules/well.hpp"

namespace ochi::dungeon {

enum class Trait : std::uint8_t {
  crowds,
  follows,
  flies,
  robs,
  shielded,
  spreads,
  venomous,
  hunts_in_packs,
  fades,
  throws_fire,
  heavy,
  hexes,
  mends,
  hoards,
  boss
};

struct Foe {
  std::string_view id;
  /// Before what the floor adds.
  int health;
  int attack;
  int gems;
  Trait trait;
  /// The turns in which its timer goes round.
  int period;
  Text name;
  Text about;
};

/// In the order of `Kind`.
inline constexpr std::array<Foe, 17> foes{{
    {"slime",
     2,
     1,
     2,
     Trait::crowds,
     1,
     {"Slime", "スライム"},
     {"Weak, and comes in crowds.", "弱いが、群れで落ちてくる。"}},
    {"rat",
     4,
     2,
     3,
     Trait::follows,
     2,
     {"Rat", "ネズミ"},
     {"Runs after you. Lure rats into a pack.", "横に追ってくる。誘ってまとめよう。"}},
    {"bat",
     2,
     2,
     3,
     Trait::flies,
     2,
     {"Bat", "コウモリ"},
     {"Flies to you, and bites if you linger.", "飛んで近づき、そばにいるとかみつく。"}},
    {"goblin",
     5,
     2,
     6,
     Trait::robs,
     1,
     {"Goblin", "ゴブリン"},
     {"Its blow steals your multiplier.", "反撃されると、倍率をうばわれる。"}},
    {"skeleton",
     3,
     3,
     4,
     Trait::shielded,
     1,
     {"Skeleton", "ガイコツ"},
     {"Parries sideways. Strike up or down.", "横からの攻撃を防ぐ。上下からねらおう。"}},
    {"mushroom",
     3,
     1,
     1,
     Trait::spreads,
     18,
     {"Mushroom", "キノコ"},
     {"Sprouts more. Weed it out early.", "どんどんふえる。早めにたおそう。"}},
    {"spider",
     5,
     1,
     5,
     Trait::venomous,
     1,
     {"Spider", "クモ"},
     {"Its bite is poison. A potion cures it.", "反撃は毒。ポーションで治る。"}},
    {"wolf",
     5,
     1,
     5,
     Trait::hunts_in_packs,
     2,
     {"Wolf", "オオカミ"},
     {"Bites if you linger, harder in a pack.", "そばにいるとかむ。群れるほど強い。"}},
    {"ghost",
     4,
     3,
     5,
     Trait::fades,
     8,
     {"Ghost", "ゴースト"},
     {"Cannot be hurt while it has faded.", "消えている間は、攻撃がすりぬける。"}},
    {"imp", 4, 2, 6, Trait::throws_fire, 7, {"Imp", "インプ"}, {"Throws fire along its row.", "横一列に火を放つ。"}},
    {"golem",
     8,
     3,
     8,
     Trait::heavy,
     1,
     {"Golem", "ゴーレム"},
     {"Crushes you from above. Leaves a block.", "真下にいるとつぶされる。岩を残す。"}},
    {"witch",
     5,
     2,
     8,
     Trait::hexes,
     8,
     {"Witch", "魔女"},
     {"Turns potions into slimes.", "ポーションをスライムに変える。"}},
    {"troll",
     10,
     2,
     10,
     Trait::mends,
     1,
     {"Troll", "トロル"},
     {"Heals as soon as you let up.", "攻撃を休むと、すぐに回復する。"}},
    {"mimic",
     7,
     5,
     15,
     Trait::hoards,
     1,
     {"Mimic", "ミミック"},
     {"Bites very hard, but leaves a key.", "反撃は痛いが、カギを残す。"}},
    {"serpent",
     50,
     2,
     60,
     Trait::boss,
     9,
     {"Cave Serpent", "洞くつの大蛇"},
     {"Spits venom, and is dazed after.", "毒をはいたあと、目を回す。"}},
    {"lich",
     100,
     4,
     120,
     Trait::boss,
     9,
     {"Bone King", "ガイコツ王"},
     {"Raises the dead. Dazed after a blast.", "手下を呼ぶ。大わざのあと目を回す。"}},
    {"dragon",
     180,
     6,
     300,
     Trait::boss,
     9,
     {"Ember Dragon", "ほのおの竜"},
     {"Breathes wide fire, and is dazed after.", "広く火をはいたあと、目を回す。"}},
}};

constexpr const Foe& foe_of(Kind kind) { return foes[static_cast<int>(kind) - static_cast<int>(Kind::slime)]; }
constexpr bool has_trait(Kind kind, Trait trait) { return is_foe(kind) && foe_of(kind).trait == trait; }

/// The cells that a boss aims at, around the hero.
enum class Pattern : std::uint8_t { column, square, cross, diagonals, two_rows, two_columns };

struct Boss {
  /// By turns; and both at once from half its health.
  std::array<Pattern, 2> patterns;
  /// What it leaves behind when it moves.
  Kind minion;
  int minions;
  bool is_venomous;
};

inline constexpr std::array<Boss, 3> bosses{{{{Pattern::column, Pattern::square}, Kind::slime, 2, true},
                                             {{Pattern::cross, Pattern::diagonals}, Kind::skeleton, 2, false},
                                             {{Pattern::two_rows, Pattern::two_columns}, Kind::imp, 1, false}}};

constexpr const Boss& boss_of(Kind kind) { return bosses[static_cast<int>(kind) - static_cast<int>(Kind::serpent)]; }

/// On a boss's timer. It is dazed from its blast until the timer goes round, and then it moves.
inline constexpr int boss_aims_at = 2;
inline constexpr int boss_blasts_at = 5;
/// A blast is this many times its attack.
inline constexpr int boss_blast_factor = 3;
/// On a ghost's timer.
inline constexpr int fades_at = 4;
inline constexpr int venom_turns = 3;
inline constexpr int most_poison = 9;
inline constexpr int troll_mending = 3;

constexpr bool is_faded(Thing thing) { return has_trait(thing.kind, Trait::fades) && thing.timer >= fades_at; }
constexpr bool is_dazed(Thing thing) { return is_boss(thing.kind) && thing.timer >= boss_blasts_at; }

}  // namespace ochi::dungeon
