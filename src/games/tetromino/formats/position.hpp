#pragma once

#include "games/tetromino/formats/fumen.hpp"
#include "games/tetromino/play/scene.hpp"

// Starting positions as text: a fumen, or JSON.
namespace ochi::tetromino {

/// Its pieces are those of its quiz or, without one, those that lock from that page on.
Position position_on(std::span<const FumenPage> pages, std::size_t page);

/// Of a fumen, the first page. Full rows are cleared. Throws an Error that names what is wrong.
Position read_position(std::string_view text);

/// The pieces go into a quiz.
std::string fumen_of(const Position& position);

/// With the pieces that are in sight.
Position position_of(const Scene& scene);

}  // namespace ochi::tetromino
