#pragma once

#include <cstddef>

#include "match/input.hpp"

// The numbers that clients and the server must agree on. docs/protocol.md lists them.
namespace ochi::net {

inline constexpr std::size_t largest_client_message = 4096;
inline constexpr std::size_t largest_server_message = std::size_t{1} << 20;
inline constexpr int longest_nickname = 16;
inline constexpr int room_code_length = 6;
/// Of a secret, and of a run's name.
inline constexpr std::size_t token_length = 32;

/// A client says how far it has played at least this often.
inline constexpr int heartbeat_ticks = 10;
/// Inputs that arrive later than this are void, and the seat's buttons count as released.
inline constexpr int max_lateness_ticks = 60;
/// A client whose clock is further ahead than this is dropped.
inline constexpr int max_lead_ticks = 180;
inline constexpr int max_inputs_per_seat = 150'000;

inline constexpr int rejoin_seconds = 30;
/// At a shared board, a person who takes longer over one move forfeits.
inline constexpr int turn_ticks = 60 * ticks_per_second;

}  // namespace ochi::net
