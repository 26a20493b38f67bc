#pragma once

#include "games/tetromino/play/scene.hpp"
#include "match/encoding.hpp"

namespace ochi::tetromino {

Encoding encoding();
void encode(const Scene& scene, std::span<float> out);

}  // namespace ochi::tetromino
