#pragma once

namespace pybind11 {
class module_;
}

// The parts of `ochimono._native`. python/ochimono/_native.pyi gives their types.
namespace ochi::python {

void bind_task(pybind11::module_& module);
void bind_episode(pybind11::module_& module);
void bind_batch(pybind11::module_& module);
void bind_arena(pybind11::module_& module);

}  // namespace ochi::python
