#include <fmt/format.h>

#include <chrono>
#include <nlohmann/json.hpp>

#include "core/error.hpp"
#include "games/catalogue.hpp"
#include "ochi/commands.hpp"
#include "ochi/line_reader.hpp"
#include "ochi/table.hpp"

namespace ochi::cli {
namespace {

constexpr int most_inputs = 1'000'000;

void read_inputs(const std::string& file, Workload& workload) {
  for (LineReader lines(file); lines.next();) {
    try {
      if (workload.size() == most_inputs) throw Error(fmt::format("the limit is {} inputs", most_inputs));
      workload.add(lines.json());
    } catch (const Error& error) {
      throw Error(fmt::format("{}: line {}: {}", file, lines.number(), error.what()));
    }
  }
  if (workload.size() == 0) throw Error(fmt::format("{} holds no inputs", file));
}

Json measure(const Game& game, const std::string& file, double seconds) {
  const std::unique_ptr<Workload> workload = game.make_workload();
  if (file.empty()) {
    workload->add_samples();
  } else {
    read_inputs(file, *workload);
  }
  const std::int64_t checksum = workload->run();
  const std::int64_t units = workload->units_per_run();
  // It grows until looking at the clock costs nothing.
  int batch = 1;
  const auto start = std::chrono::steady_clock::now();
  double elapsed = 0;
  double done = 0;
  while (elapsed < seconds) {
    for (int pass = 0; pass < batch; ++pass) {
      if (workload->run() != checksum) throw Error("two passes over the same inputs gave different results");
    }
    done += static_cast<double>(batch * units);
    elapsed = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    if (elapsed < seconds / 100) batch *= 2;
  }
  return {{"game", game.id},
          {"per_second", static_cast<std::int64_t>(done / elapsed)},
          {"unit", workload->unit()},
          {"inputs", workload->size()},
          {"checksum", checksum}};
}

}  // namespace

int bench(const Game* game, const std::string& file, double seconds, Output output) {
  Json results = Json::array();
  for (const Game* each : game ? Catalogue(&game, 1) : catalogue()) results.push_back(measure(*each, file, seconds));
  if (output == Output::json) {
    // The first game's keys also stand at the top, so a script reads the answer alike with or without GAME.
    Json answer = results[0];
    if (!game) answer["games"] = results;
    fmt::print("{}\n", to_line(answer));
    return 0;
  }
  Table table{{"game", "per_second", "unit", "inputs", "checksum"}};
  for (const Json& result : results) {
    table.emplace_back();
    for (const Json& value : result) {
      table.back().push_back(value.is_string() ? value.get<std::string>() : to_line(value));
    }
  }
  print_table(table);
  return 0;
}

}  // namespace ochi::cli
