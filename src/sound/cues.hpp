#pragma once

#include "sound/synth.hpp"

// The sounds of menus and matches, in every game.
namespace ochi::cues {

extern const Cue focus;
extern const Cue change;
extern const Cue confirm;
extern const Cue back;
extern const Cue notice;
extern const Cue count;
extern const Cue go;
extern const Cue undo;
extern const Cue win;
extern const Cue lose;

std::vector<const Cue*> all();

}  // namespace ochi::cues
