#include "agents/batch.hpp"

#include <pybind11/numpy.h>
#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include <chrono>

#include "native/held_episode.hpp"
#include "native/parts.hpp"
#include "players/request.hpp"

namespace py = pybind11;

namespace ochi::python {
namespace {

using Actions = py::array_t<std::int64_t, py::array::c_style>;

/// Makes large arrays of one shape. New memory would cost more than a step, so it uses again what Python has dropped.
template <class Value>
class Recycler {
 public:
  Recycler(int rows, int columns) : rows_(rows), columns_(columns) {}

  /// With `overwrites`, also memory that Python still holds.
  py::array_t<Value> take(bool overwrites) {
    constexpr std::size_t most_kept = 3;
    constexpr std::uintptr_t cache_line = 64;
    auto block = std::ranges::find_if(blocks_, [&](const Block& each) { return overwrites || each.ref_count() == 1; });
    if (block == blocks_.end()) {
      if (blocks_.size() == most_kept) blocks_.erase(blocks_.begin());
      block = blocks_.emplace(blocks_.end(), rows_ * columns_ * sizeof(Value) + cache_line);
    }
    std::uint8_t* first = block->mutable_data();
    first += -reinterpret_cast<std::uintptr_t>(first) % cache_line;
    return py::array_t<Value>({rows_, columns_}, reinterpret_cast<Value*>(first), *block);
  }

 private:
  using Block = py::array_t<std::uint8_t>;

  py::ssize_t rows_;
  py::ssize_t columns_;
  std::vector<Block> blocks_;
};

class HeldBatch {
 public:
  HeldBatch(const std::shared_ptr<agents::Task>& task, int size, int threads, int max_steps, bool records, bool copies)
      : batch_(agents::make_batch(task, {size, threads, max_steps, records})),
        observations_(size, task->observation_size(task->agent_seat())),
        masks_(size, task->uses_buttons() ? 0 : task->action_count(task->agent_seat())),
        copies_(copies) {}

  py::tuple reset(const std::vector<std::uint64_t>& seeds) {
    return fill([&](const agents::Results& results) { batch_->reset(seeds, results); });
  }

  py::tuple step(const Actions& actions) {
    const std::span all(actions.data(), actions.size());
    return fill([&](const agents::Results& results) { batch_->step(all, results); });
  }

  Actions draw_actions(std::uint64_t seed) const {
    InUse::check(is_in_use_);
    Actions actions(batch_->size());
    Random random(seed);
    batch_->draw_actions(random, {actions.mutable_data(), static_cast<std::size_t>(actions.size())});
    return actions;
  }

  HeldEpisode clone_of(std::int64_t index) const {
    InUse::check(is_in_use_);
    check_range("the game's index", index, 0, batch_->size() - 1);
    return {std::make_unique<agents::Episode>(batch_->episode(static_cast<int>(index)))};
  }

  /// The rate that Python is measured against: the seconds that the same steps take in a loop of C++.
  double time_steps(const Actions& rows) {
    double seconds = 0;
    const std::span all(rows.data(), rows.size());
    fill([&](const agents::Results& results) {
      const auto start = std::chrono::steady_clock::now();
      for (std::size_t first = 0; first + batch_->size() <= all.size(); first += batch_->size())
        batch_->step(all.subspan(first, batch_->size()), results);
      seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    });
    return seconds;
  }

 private:
  template <class Write>
  py::tuple fill(Write write) {
    const InUse use(is_in_use_);
    py::array_t<float> observations = observations_.take(!copies_);
    py::array_t<bool> masks = masks_.take(!copies_);
    py::array_t<double> rewards(batch_->size());
    py::array_t<bool> terminated(batch_->size());
    py::array_t<bool> truncated(batch_->size());
    py::array_t<int> scores(batch_->size());
    const agents::Results results{observations.mutable_data(), rewards.mutable_data(), terminated.mutable_data(),
                                  truncated.mutable_data(),    scores.mutable_data(),  masks.mutable_data()};
    {
      const py::gil_scoped_release released;
      write(results);
    }
    return py::make_tuple(observations, rewards, terminated, truncated, scores, masks);
  }

  std::unique_ptr<agents::Batch> batch_;
  Recycler<float> observations_;
  Recycler<bool> masks_;
  bool copies_;
  bool is_in_use_ = false;
};

}  // namespace

void bind_batch(py::module_& module) {
  using namespace py::literals;
  py::class_<HeldBatch>(module, "Batch")
      .def(py::init<const std::shared_ptr<agents::Task>&, int, int, int, bool, bool>(), "task"_a.none(false), "size"_a,
           "threads"_a, "max_steps"_a, "records"_a, "copies"_a)
      .def("reset", &HeldBatch::reset)
      .def("step", &HeldBatch::step)
      .def("draw_actions", &HeldBatch::draw_actions)
      .def("clone_of", &HeldBatch::clone_of)
      .def("time_steps", &HeldBatch::time_steps);
}

}  // namespace ochi::python
