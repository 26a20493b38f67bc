#include "players/program.hpp"

#include <fmt/format.h>

#include <thread>

#include "core/error.hpp"
#include "core/text.hpp"
#include "players/process.hpp"

namespace ochi {

#ifdef __EMSCRIPTEN__

std::unique_ptr<Program> start_program(const std::string& command, bool /*blocks*/,
                                       std::chrono::milliseconds /*time_limit*/) {
  throw Error(fmt::format("a browser cannot run the program {}; the desktop game can", excerpt(command)));
}

#else

namespace {

using std::chrono::milliseconds;
using std::chrono::steady_clock;

class ShellProgram final : public Program {
 public:
  ShellProgram(const std::string& command, bool blocks, milliseconds time_limit)
      : process_(command), blocks_(blocks), time_limit_(time_limit) {}

  void send(const Json& message) override {
    process_.send(to_line(message));
    since_ = steady_clock::now();
  }

  std::optional<std::string> receive() override {
    // The countdown before the first question is not the program's time.
    if (!since_) since_ = steady_clock::now();
    const auto deadline = *since_ + time_limit_;
    do {
      const auto left = std::chrono::ceil<milliseconds>(deadline - steady_clock::now());
      std::optional<std::string> line = process_.receive(blocks_ ? left : milliseconds(0));
      if (line && !normalised(*line).empty()) return line;
      if (steady_clock::now() >= deadline) {
        throw Error(fmt::format("it gave no answer in {} ms (does it flush its output?)", time_limit_.count()));
      }
    } while (blocks_);
    return std::nullopt;
  }

  bool has_had(milliseconds time) override {
    const auto end = since_.value_or(steady_clock::now()) + time;
    if (blocks_) std::this_thread::sleep_until(end);
    return steady_clock::now() >= end;
  }

 private:
  Process process_;
  bool blocks_;
  milliseconds time_limit_;
  std::optional<steady_clock::time_point> since_;
};

}  // namespace

std::unique_ptr<Program> start_program(const std::string& command, bool blocks, milliseconds time_limit) {
  return std::make_unique<ShellProgram>(command, blocks, time_limit);
}

#endif

}  // namespace ochi
