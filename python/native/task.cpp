#include "agents/task.hpp"

#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include "games/catalogue.hpp"
#include "native/parts.hpp"

namespace ochi::python {

void bind_task(pybind11::module_& module) {
  namespace py = pybind11;
  using agents::Task;
  using Request = agents::TaskRequest;
  py::class_<Request>(module, "TaskRequest")
      .def(py::init<>())
      .def_readwrite("game", &Request::game)
      .def_readwrite("mode", &Request::mode)
      .def_readwrite("rivals", &Request::rivals)
      .def_readwrite("seat_count", &Request::seat_count)
      .def_readwrite("seat", &Request::seat)
      .def_readwrite("is_self_play", &Request::is_self_play)
      .def_readwrite("options", &Request::options)
      .def_readwrite("position", &Request::position)
      .def_readwrite("uses_buttons", &Request::uses_buttons)
      .def_readwrite("replaces_illegal", &Request::replaces_illegal)
      .def_readwrite("reward", &Request::reward)
      .def_readwrite("think_ms", &Request::think_ms)
      .def_readwrite("ticks_per_move", &Request::ticks_per_move);

  py::class_<Task, std::shared_ptr<Task>>(module, "Task")
      .def(py::init([](const Request& request) { return std::make_shared<Task>(request, catalogue()); }))
      .def_property_readonly("mode", [](const Task& task) { return task.mode().id; })
      .def_property_readonly("seat", &Task::agent_seat)
      .def_property_readonly("uses_buttons", &Task::uses_buttons)
      .def_property_readonly("seats", [](const Task& task) {
        py::list seats;
        for (int seat = 0; seat < task.seat_count(); ++seat) {
          std::vector<std::string_view> observed;
          for (const int other : task.observed_seats(seat)) observed.push_back(task.game(other).id);
          seats.append(py::make_tuple(observed, task.observation_size(seat), task.action_count(seat)));
        }
        return seats;
      });
}

}  // namespace ochi::python
