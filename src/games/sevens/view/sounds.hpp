#pragma once

#include "stage/look.hpp"

namespace ochi::sevens {

void sound(const Event& event, const BoardSpeaker& speaker);
std::vector<const Cue*> all_cues();

}  // namespace ochi::sevens
