#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "core/error.hpp"
#include "ochi/commands.hpp"
#include "ochi/line_reader.hpp"

namespace ochi::cli {

int simulate(const Game& game, const std::string& file) {
  int status = 0;
  for (LineReader lines(file); lines.next();) {
    try {
      fmt::print("{}\n", to_line(game.simulate(lines.json())));
    } catch (const Error& error) {
      fmt::print("{}\n", to_line({{"error", fmt::format("line {}: {}", lines.number(), error.what())}}));
      status = 1;
    }
    // A program that asks one line at a time waits for this answer.
    if (lines.is_drained()) std::fflush(stdout);
  }
  return status;
}

}  // namespace ochi::cli
