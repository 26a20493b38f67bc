#pragma once

#include "games/chain/play/scene.hpp"
#include "match/encoding.hpp"

namespace ochi::chain {

Encoding encoding();
void encode(const Scene& scene, std::span<float> out);

}  // namespace ochi::chain
