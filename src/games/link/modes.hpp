#pragma once

#include "games/link/play/scene.hpp"
#include "match/game.hpp"

namespace ochi::link {

std::vector<Mode> modes();
Terms terms_of(const Mode& mode, const Options& options);

}  // namespace ochi::link
