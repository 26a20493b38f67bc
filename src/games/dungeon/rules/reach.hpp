#pragma once

#include "games/dungeon/rules/run.hpp"

// Who can hurt whom, and how much. The rules act on these answers, and the view shows them.
namespace ochi::dungeon {

/// All that the hero strikes by walking into this cell.
Cells group_at(const Run& run, Cell cell);
/// What one foe of a group loses when the hero walks into the group this way.
int strike_damage(const Run& run, Thing foe, Direction way, int group_size);
/// The foes and blocks that the hero's skill would strike.
Cells skill_targets(const Run& run);

/// With its pack, and before the hero's gear.
int attack_of(const Run& run, Cell foe);
/// What the hero loses to its blow, where it survives a strike. Zero where it is dazed.
int answer_of(const Run& run, Cell foe);
/// The cells that it attacks at the end of this turn.
Cells threat_of(const Run& run, Cell foe);
/// Of all foes.
Cells threatened(const Run& run);

}  // namespace ochi::dungeon
