#pragma once

#include "stage/look.hpp"

namespace ochi::dungeon {

std::vector<const Cue*> all_cues();
void sound(const Event& event, const BoardSpeaker& speaker);

}  // namespace ochi::dungeon
