#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include "agents/episode.hpp"
#include "games/catalogue.hpp"
#include "native/parts.hpp"

namespace py = pybind11;

namespace ochi::python {
namespace {

py::dict describe_game(const Game& game) {
  py::dict modes;
  for (const Mode& mode : game.modes) {
    py::dict options;
    for (const Option* option : mode.options) {
      py::list labels;
      for (const Text& label : option->labels) labels.append(label.english);
      options[py::cast(option->id)] = py::make_tuple(option->initial, labels);
    }
    modes[py::cast(mode.id)] = py::make_tuple(mode.fewest_seats, mode.most_seats, options);
  }
  std::vector<std::string_view> players = player_names(game);
  std::erase(players, human_player);
  std::vector<std::string_view> buttons;
  for (const std::optional<int> button : buttons_of(game)) buttons.push_back(button_name(game, button));
  py::dict parts;
  for (const Part& part : game.encoding.parts) {
    const std::vector<int> shape(part.shape.begin(), std::ranges::find(part.shape, 0));
    parts[py::cast(part.name)] = py::tuple(py::cast(part.size() == 1 ? std::vector<int>() : shape));
  }
  using namespace py::literals;
  return py::dict("id"_a = game.id, "modes"_a = modes, "players"_a = players, "buttons"_a = buttons, "parts"_a = parts,
                  "move_count"_a = game.encoding.action_count);
}

}  // namespace
}  // namespace ochi::python

PYBIND11_MODULE(_native, module) {
  using namespace ochi;
  const auto& error = py::register_exception<Error>(module, "Error", PyExc_ValueError);
  py::register_exception<agents::IllegalAction>(module, "IllegalAction", error);
  module.attr("version") = OCHI_VERSION;
  module.def("next_episode_seed", agents::next_episode_seed);
  module.def("games", [] {
    py::list games;
    for (const Game* game : catalogue()) games.append(python::describe_game(*game));
    return games;
  });
  python::bind_task(module);
  python::bind_episode(module);
  python::bind_batch(module);
  python::bind_arena(module);
}
