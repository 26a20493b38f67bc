#pragma once

#include <array>
#include <cstdint>

#include "core/text.hpp"

namespace ochi::match3 {

/// Who appears in Quest and Raid. The heroes come first.
enum class Creature : std::uint8_t {
  knight,
  mage,
  ranger,
  slime,
  rat,
  bat,
  goblin,
  skeleton,
  spider,
  wolf,
  mushroom,
  ghost,
  witch,
  golem,
  troll,
  mimic,
  imp,
  serpent,
  lich,
  dragon
};

constexpr Text name_of(Creature creature) {
  return std::array<Text, 20>{{{"Knight", "騎士"},
                               {"Mage", "魔法使い"},
                               {"Ranger", "狩人"},
                               {"Slime", "スライム"},
                               {"Rat", "大ネズミ"},
                               {"Bat", "コウモリ"},
                               {"Goblin", "ゴブリン"},
                               {"Skeleton", "ガイコツ"},
                               {"Spider", "毒グモ"},
                               {"Wolf", "オオカミ"},
                               {"Toadstool", "おばけキノコ"},
                               {"Ghost", "ゴースト"},
                               {"Witch", "魔女"},
                               {"Golem", "ゴーレム"},
                               {"Troll", "トロル"},
                               {"Mimic", "ミミック"},
                               {"Imp", "インプ"},
                               {"Serpent", "大蛇"},
                               {"Lich", "リッチ"},
                               {"Dragon", "ドラゴン"}}}[static_cast<int>(creature)];
}

}  // namespace ochi::match3
