#pragma once

#include <array>
#include <cstdint>

#include "core/text.hpp"
#include "games/match3/rules/field.hpp"

namespace ochi::match3 {

/// Quest's names for the kinds of gem. The first `wild_kinds` are mana.
namespace runes {
inline constexpr int red = 1;
inline constexpr int blue = 2;
inline constexpr int green = 3;
inline constexpr int yellow = 4;
inline constexpr int skull = 5;
inline constexpr int coin = 6;
inline constexpr int star = 7;
}  // namespace runes

using Mana = std::array<int, wild_kinds>;

enum class SpellId : std::uint8_t {
  shield_wall,
  shield_bash,
  cleave,
  war_cry,
  hammer_blow,
  firebolt,
  kindle,
  siphon,
  wild_spark,
  meteor,
  venom_dart,
  herbs,
  forage,
  snares,
  volley,
  bite,
  pickpocket,
  rockfall,
  raise_bones,
  breath
};
inline constexpr int spell_count = 20;

struct Spell {
  /// `power` is their amount. The gems that they take are `from`, and those that they make are `to`.
  enum class Effect : std::uint8_t {
    damage,
    shield,
    bash,
    rage,
    stun,
    siphon,
    surge,
    poison,
    heal,
    leech,
    steal,
    cleave,
    harvest,
    convert,
    conjure
  };

  Text name;
  /// With {} for its power.
  Text about;
  Mana cost;
  Effect effect;
  int power = 0;
  bool keeps_turn = false;
  int from = 0;
  Gem to{};
};

const Spell& spell_of(SpellId id);

}  // namespace ochi::match3
