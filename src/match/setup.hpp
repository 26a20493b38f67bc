#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace ochi {

inline constexpr int max_rounds_to_win = 9;
inline constexpr int max_move_limit = 1'000'000;
inline constexpr std::size_t max_position_bytes = std::size_t{64} << 10;

inline constexpr std::string_view human_player = "human";
/// With a nickname after it: a person at another screen.
inline constexpr std::string_view remote_prefix = "online:";

inline bool is_person(std::string_view player) { return player == human_player || player.starts_with(remote_prefix); }

/// By option id. One that is left out has its default.
using Options = std::map<std::string, int, std::less<>>;

struct SeatSetup {
  std::string game;
  /// Who plays, such as `human` or `cpu:3`. To a match it is only a label.
  std::string player;
  Options options{};
  /// A starting position in the game's own notation, or empty for the usual one.
  std::string position{};

  friend bool operator==(const SeatSetup&, const SeatSetup&) = default;
};

/// With the inputs, all that decides a match.
struct Setup {
  std::string mode;
  std::vector<SeatSetup> seats;
  std::uint64_t seed = 0;
  int rounds_to_win = 1;
  /// Each seat stops after this many moves, and the best score wins. Zero for no limit.
  int move_limit = 0;

  friend bool operator==(const Setup&, const Setup&) = default;
};

}  // namespace ochi
