#pragma once

#include "games/tetromino/bot/planner.hpp"
#include "match/protocol.hpp"

// The Tetris Bot Protocol, in both directions.
namespace ochi::tetromino::tbp {

inline constexpr int board_rows = 40;

Json write_move(const Placement& placement);
/// It may lie outside the field.
Placement read_move(const JsonReader& move);

/// Plays a move as both ends do. Its piece tells whether there was a hold. Throws an Error where it cannot be played.
void play(Outlook& outlook, const Placement& placement);

std::unique_ptr<Brain> make_brain(std::unique_ptr<Program> program, int think_ms);
std::unique_ptr<Service> make_service(int think_ms);

}  // namespace ochi::tetromino::tbp
