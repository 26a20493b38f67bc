#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "core/error.hpp"
#include "core/log.hpp"
#include "ochi/commands.hpp"
#include "ochi/line_reader.hpp"

namespace ochi::cli {

int speak(const Protocol& protocol, int think_ms) {
  const std::unique_ptr<Service> service = protocol.make_service(think_ms);
  const auto say = [](const Json& message) {
    if (message.is_null()) return;
    fmt::print("{}\n", to_line(message));
    std::fflush(stdout);
  };
  say(service->greeting());
  int status = 0;
  for (LineReader lines(""); !service->has_ended() && lines.next();) {
    try {
      say(service->answer(lines.json()));
    } catch (const Error& error) {
      log_line(fmt::format("ochi: line {}: {}", lines.number(), error.what()));
      status = 1;
    }
  }
  return status;
}

}  // namespace ochi::cli
