#pragma once

#include <fmt/format.h>

#include <cstdlib>
#include <string>

namespace ochi::fuzz {

/// Targets then print seeds: the server's what its first connection is told, for the client's; the episode's its own.
inline const bool is_transcribing = std::getenv("OCHI_TRANSCRIBE") != nullptr;

[[noreturn]] inline void fault(std::string_view what) {
  fmt::print(stderr, "{}\n", what);
  std::abort();
}

inline std::string take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(line.size() + 1, text.size()));
  return std::string(line);
}

}  // namespace ochi::fuzz
