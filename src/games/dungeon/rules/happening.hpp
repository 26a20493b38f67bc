#pragma once

#include <cstdint>

namespace ochi::dungeon {

/// The kinds of `Event`, with their values. Cells are given by index.
enum class Happening : std::uint8_t {
  stepped,  // from, to
  slipped,  // from, to: past something, which takes the hero's place
  lunged,   // from, to
  waited,
  used_skill,  // hero, cell
  charged,

  moved,     // from, to
  landed,    // cell
  dropped,   // cell, kind
  appeared,  // cell, kind
  wounded,   // cell, damage, kind
  parried,   // cell
  slew,      // cell, kind
  dug,       // cell, kind
  took,      // cell, kind
  crushed,   // cell, kind
  mended,    // cell
  hexed,     // the witch's cell, the potion's

  earned,        // cell, gems, things cleared
  multiplied,    // multiplier
  exploded,      // cell
  robbed,        // the hero's cell
  found_locked,  // cell

  attacked,    // the foe's cell, the hero's
  threw_fire,  // cell
  hurt,        // cell, damage
  poisoned,    // cell
  sickened,    // cell
  healed,      // cell, health
  revived,     // cell

  boss_arrived,  // kind
  boss_aimed,
  boss_reared,   // cell
  boss_blasted,  // the lower and the upper half of the cells, kind
  boss_beaten,
  door_opened,
  unrest_grew,

  entered,  // floor
  opened_chest,
  camped,
  chose,
  won,
  lost,

  refused,
  browsed
};

}  // namespace ochi::dungeon
