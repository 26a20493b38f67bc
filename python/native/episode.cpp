#include <pybind11/numpy.h>
#include <pybind11/pybind11.h>
#include <pybind11/stl.h>
#include <pybind11/stl/filesystem.h>

#include <nlohmann/json.hpp>

#include "core/files.hpp"
#include "games/looks.hpp"
#include "native/held_episode.hpp"
#include "native/parts.hpp"
#include "players/request.hpp"

namespace py = pybind11;

namespace ochi::python {
namespace {

using agents::Episode;
using SharedTask = std::shared_ptr<agents::Task>;

const Episode& with_seat(const HeldEpisode& held, std::int64_t seat) {
  check_range("the seat", seat, 0, held.get().match().seat_count() - 1);
  return held.get();
}

HeldEpisode start_episode(const SharedTask& task, std::uint64_t seed) {
  bool has_bots = false;
  for (int seat = 0; seat < task->seat_count(); ++seat) has_bots |= !task->is_agent(seat);
  std::optional<py::gil_scoped_release> released;
  if (has_bots) released.emplace();
  return {std::make_unique<Episode>(task, seed), has_bots};
}

void act(HeldEpisode& held, std::int64_t action) {
  const InUse use(held.is_in_use);
  std::optional<py::gil_scoped_release> released;
  if (held.has_bots) released.emplace();
  held.episode->act(action);
  // A move can take a single tick, and pictures would fall ever further behind.
  if (held.camera && !held.episode->task().uses_buttons()) held.camera->wait(ticks_per_second / 4);
}

int action_of(HeldEpisode& held, const std::string& player, std::uint64_t seed) {
  const InUse use(held.is_in_use);
  const py::gil_scoped_release released;
  return held.episode->action_of(player, seed);
}

py::array_t<float> observe(const HeldEpisode& held, int seat) {
  py::array_t<float> numbers(with_seat(held, seat).task().observation_size(seat));
  held.get().observe(seat, {numbers.mutable_data(), static_cast<std::size_t>(numbers.size())});
  return numbers;
}

py::array_t<bool> action_mask(const HeldEpisode& held) {
  const agents::Task& task = held.get().task();
  py::array_t<bool> mask(task.action_count(held.get().turn().value_or(task.agent_seat())));
  bool* is_legal = mask.mutable_data();
  std::fill_n(is_legal, mask.size(), false);
  for (const int action : held.get().legal_actions()) is_legal[action] = true;
  return mask;
}

std::string view(const HeldEpisode& held, int seat) {
  const Sight sight = with_seat(held, seat).match().sight(seat);
  Json rivals = Json::array();
  for (const auto& rival : sight.rivals) rivals.push_back(rival->describe());
  return to_line({{"seen", sight.own->describe()}, {"rivals", rivals}});
}

py::dict counts_of(const HeldEpisode& held, int seat) {
  const Match& match = with_seat(held, seat).match();
  const Standing standing = match.standing(seat);
  const std::vector<Stat>& stats = match.game(seat).stats;
  py::dict counts(py::arg("score") = standing.score, py::arg("moves") = standing.moves,
                  py::arg("attack") = standing.attack_sent);
  for (std::size_t index = 0; index < stats.size(); ++index) {
    if (stats[index].per_ticks == 0 && includes(stats[index].modes, match.mode().id))
      counts[py::cast(stats[index].id)] = standing.stats[index];
  }
  return counts;
}

void film(HeldEpisode& held, int seat) {
  held.camera = std::make_unique<Camera>(with_seat(held, seat).match(), looks(), seat);
  held.episode->call_after_each_tick([camera = held.camera.get()] { camera->follow(); });
}

py::array_t<std::uint8_t> render(HeldEpisode& held, int seat, int width, int height) {
  constexpr int smallest = 16;
  constexpr int largest = 4096;
  check_range("the picture's width", width, smallest, largest);
  check_range("the picture's height", height, smallest, largest);
  py::array_t<std::uint8_t> picture({height, width, 3});
  const Match& match = with_seat(held, seat).match();
  // The GIL guards it.
  static Canvas canvas;
  const RgbImage image{width, height, {picture.mutable_data(), static_cast<std::size_t>(picture.size())}};
  held.camera ? held.camera->take(canvas, image) : Camera(match, looks(), seat).take(canvas, image);
  return picture;
}

}  // namespace

void bind_episode(py::module_& module) {
  using Held = const HeldEpisode&;
  py::class_<HeldEpisode>(module, "Episode")
      .def(py::init(&start_episode), py::arg("task").none(false), py::arg("seed"))
      .def_static(
          "restore",
          [](const SharedTask& task, std::string_view saved) { return HeldEpisode{Episode::restore(task, saved)}; },
          py::arg("task").none(false), py::arg("saved"))
      .def("saved", [](Held held) { return held.get().saved(); })
      .def("clone", [](Held held) { return HeldEpisode{std::make_unique<Episode>(held.get())}; })
      .def("act", act)
      .def("action_of", action_of)
      .def("observe", observe)
      .def("action_mask", action_mask)
      .def("view", view)
      .def("counts", counts_of)
      .def("film", film)
      .def("render", render)
      .def("turn", [](Held held) { return held.get().turn(); })
      .def("is_over", [](Held held) { return held.get().is_over(); })
      .def("is_cut_short", [](Held held) { return held.get().is_cut_short(); })
      .def("tick", [](Held held) { return held.get().match().tick(); })
      .def("hash", [](Held held) { return held.get().match().hash(); })
      .def("winner", [](Held held) { return held.get().match().progress().round_winner; })
      .def("earned", [](Held held, int seat) { return with_seat(held, seat).earned(seat); })
      .def("score", [](Held held, int seat) { return with_seat(held, seat).match().standing(seat).score; })
      .def("describe", [](Held held, std::int64_t action) { return to_line(held.get().describe(action)); })
      .def("legal_actions",
           [](Held held) {
             std::vector<int> actions(held.get().legal_actions().begin(), held.get().legal_actions().end());
             std::ranges::sort(actions);
             return actions;
           })
      .def("save_replay", [](Held held, const std::filesystem::path& path) {
        write_file_atomically(path, write_replay(held.get().replay(), held.get().task().catalogue()));
      });
}

}  // namespace ochi::python
