#pragma once

#include "stage/look.hpp"

namespace ochi::match3 {

std::vector<const Cue*> all_cues();
void sound(const Event& event, const BoardSpeaker& speaker);

}  // namespace ochi::match3
