#pragma once

#include "match/protocol.hpp"

namespace ochi {

inline constexpr std::chrono::milliseconds program_time_limit{10'000};

/// Runs a command. With `blocks`, the match waits for each answer; without, the match goes on while the program thinks.
std::unique_ptr<Program> start_program(const std::string& command, bool blocks,
                                       std::chrono::milliseconds time_limit = program_time_limit);

}  // namespace ochi
