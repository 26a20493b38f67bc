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
extern const Cue hint;
extern const Cue win;
extern const Cue lose;

// Of games with a falling piece.
extern const Cue slide;
extern const Cue turn;
extern const Cue blocked;
extern const Cue drop;
extern const Cue warning;
extern const Cue cancel;
extern const Cue speed_up;
extern const Cue overflow;

/// Semitones for a round of a chain, from 1: up the pentatonic scale, so that it stays in tune with the music.
float chain_pitch(int round);

std::vector<const Cue*> all();

}  // namespace ochi::cues
