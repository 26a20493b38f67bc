#pragma once

#include "core/json.hpp"
#include "games/link/play/position.hpp"

// Toys and positions as JSON. The readers throw an Error that names the place.
namespace ochi::link {

std::string_view name_of(Kind kind);
Kind read_character(const JsonReader& name);

Json write_toy(const Toy& toy);
/// Those that have not been cleared.
Json write_toys(const Heap& heap);
Json write_chain(const Chain& chain);
Json write_slots(Slots slots);

/// From the object's `toys` or its `rows`.
Heap read_heap(const JsonReader& holder);

Position read_position(std::string_view text);
std::string write_position(const Position& position);

}  // namespace ochi::link
