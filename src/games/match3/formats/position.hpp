#pragma once

#include "core/json.hpp"
#include "games/match3/play/scene.hpp"

// A scene at rest as JSON: a starting position, a saved game, and what a bot is told.
namespace ochi::match3 {

Json position_of(const Scene& scene);
/// What the text leaves out stays as it is in `scene`.
void read_position(std::string_view text, Scene& scene);

}  // namespace ochi::match3
