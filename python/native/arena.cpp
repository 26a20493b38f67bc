#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include <nlohmann/json.hpp>

#include "arena/report.hpp"
#include "core/parallel.hpp"
#include "games/catalogue.hpp"
#include "native/parts.hpp"

namespace py = pybind11;

// Results cross a cluster as JSON.
namespace ochi {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Sample, amount, per)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Standing, state, score, moves, attack_sent, stats, ticks)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(PlayerResult, standing, won, forfeited, thinking)

}  // namespace ochi

namespace ochi::python {
namespace {

Arena make_arena(const std::string& game, const std::string& players, const std::string& mode,
                 const std::vector<std::string>& options, const std::string& position, int games,
                 const std::string& seed, int pieces, int think_ms, int ticks_per_move, const std::string& save) {
  const Request match{game, mode, players, options, position};
  return {{match, games, parse_seed(seed), pieces, think_ms, ticks_per_move, save}, catalogue()};
}

GameResult play_arena_game(const Arena& arena, int number, int threads) {
  check_range("the game's number", number, 0, arena.request().games - 1);
  check_range("--threads", threads, 1, max_threads);
  const py::gil_scoped_release released;
  const ThreadShare share(threads);
  return arena.play(number);
}

}  // namespace

void bind_arena(py::module_& module) {
  using namespace py::literals;
  py::class_<GameResult>(module, "GameResult")
      .def_property_readonly("troubles", [](const GameResult& result) { return py::bytes(result.troubles); })
      .def(py::pickle(
          [](const GameResult& result) {
            return py::make_tuple(nlohmann::json(result.players).dump(), py::bytes(result.troubles), result.replay);
          },
          [](const py::tuple& parts) {
            const std::vector<PlayerResult> players = nlohmann::json::parse(parts[0].cast<std::string>());
            return GameResult{players, parts[1].cast<std::string>(), parts[2].cast<std::string>()};
          }));

  py::class_<Arena>(module, "Arena")
      .def(py::init(&make_arena), "game"_a, "players"_a, "mode"_a, "options"_a, "position"_a, "games"_a, "seed"_a,
           "pieces"_a, "think_ms"_a, "ticks_per_move"_a, "save"_a)
      .def("play", play_arena_game)
      .def("save_replay", &Arena::save_replay)
      .def("report", [](const Arena& arena, const std::vector<GameResult>& results) {
        check_range("the number of results", std::ssize(results), arena.request().games, arena.request().games);
        const ArenaReport report = report_on(arena, results);
        return py::make_tuple(report.json, report.table, report.has_failed);
      });
}

}  // namespace ochi::python
