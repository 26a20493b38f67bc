#pragma once

#include <filesystem>

#include "stage/look.hpp"

namespace ochi {

/// Those of the menus and of every game.
std::vector<const Cue*> every_cue(Looks looks);

/// Writes music.wav, NAME.wav for each shared cue, and GAME-NAME.wav for each game's.
void export_sounds(const std::filesystem::path& folder, Looks looks);

}  // namespace ochi
