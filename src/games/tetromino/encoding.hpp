#pragma once

#include "games/tetromino/play/hands.hpp"
#include "match/encoding.hpp"

namespace ochi::tetromino {

/// Up to the top of a new piece.
inline constexpr int observed_rows = shown_rows + 1;

// The flags come first, so that one pass over bits writes them all.
inline constexpr PartList observed{std::to_array<Part>({{"field", {observed_rows, field_width}},
                                                        {"piece", {piece_count}},
                                                        {"hold", {piece_count}},
                                                        {"turn", {turn_count}},
                                                        {"next", {preview_count, piece_count}},
                                                        {"can_hold"},
                                                        {"back_to_back"},
                                                        {"falling"},
                                                        {"x"},
                                                        {"y"},
                                                        {"lock"},
                                                        {"combo"},
                                                        {"waiting"},
                                                        {"level"}})};

Encoding encoding();
void encode(const Scene& scene, std::span<float> out);
void encode_all(std::span<const Seat> seats, float* out);

}  // namespace ochi::tetromino
