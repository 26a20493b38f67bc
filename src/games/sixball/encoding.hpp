#pragma once

#include "games/sixball/play/scene.hpp"
#include "match/encoding.hpp"

namespace ochi::sixball {

Encoding encoding();
void encode(const Scene& scene, std::span<float> out);

}  // namespace ochi::sixball
