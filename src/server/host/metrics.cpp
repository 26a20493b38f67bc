#include "server/host/metrics.hpp"

#include <fmt/format.h>

namespace ochi::server {

std::string write_metrics(const Hub::Figures& figures, double load) {
  std::string text;
  const auto describe = [&](std::string_view name, std::string_view help) {
    text += fmt::format("# HELP ochi_{0} {1}\n# TYPE ochi_{0} {2}\n", name, help,
                        name.ends_with("_total") ? "counter" : "gauge");
  };
  const auto add = [&](std::string_view name, std::string_view help, auto value) {
    describe(name, help);
    text += fmt::format("ochi_{} {}\n", name, value);
  };
  add("connections", "Open WebSockets.", figures.connections);
  add("rooms", "Open rooms.", figures.rooms);
  add("matches", "Matches being played.", figures.matches);
  add("load", "The share of the last second in which the server was working.", load);
  add("results_total", "Results stored.", figures.results.stored);
  add("storage_failures_total", "Results that could not be stored when their match ended.", figures.results.refused);
  add("results_waiting", "Results that wait in memory for the disk.", figures.results.waiting);
  add("results_lost_total", "Results that were dropped, since too many were waiting.", figures.results.lost);
  add("messages_total", "Messages from clients.", figures.messages);
  describe("drops_total", "Connections that the server ended.");
  for (const auto& [reason, count] : figures.drops) {
    text += fmt::format("ochi_drops_total{{reason=\"{}\"}} {}\n", net::name_of(reason), count);
  }
  return text;
}

}  // namespace ochi::server
