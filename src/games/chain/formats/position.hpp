#pragma once

#include "games/chain/formats/links.hpp"
#include "games/chain/play/scene.hpp"

// Starting positions as text: a link, or JSON.
namespace ochi::chain {

/// The position at its start, and after each of its moves that is placed. Throws an Error that names what is wrong.
std::vector<Position> read_positions(std::string_view text);

std::string link_to(const Position& position);

/// With the pairs that are in sight.
Position position_of(const Scene& scene);

}  // namespace ochi::chain
