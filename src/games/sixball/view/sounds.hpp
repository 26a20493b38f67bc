#pragma once

#include "stage/look.hpp"

namespace ochi::sixball {

std::vector<const Cue*> all_cues();

/// Plays what an event sounds like.
void sound(const Event& event, const BoardSpeaker& speaker);

}  // namespace ochi::sixball
