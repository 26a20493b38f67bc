#pragma once

#include <optional>

#include "draw/widgets.hpp"
#include "ochimono/input/signal.hpp"

namespace ochi {

/// Gathers Signals into a frame's MenuInput. Menu keys are fixed, so no rebinding can lock a player out.
class MenuControls {
 public:
  void handle(const Signal& signal);
  /// A frame holds one press or click. The signals after it wait for the next.
  bool is_full() const { return input_.nav || input_.released; }
  MenuInput take(float seconds);

 private:
  void handle_pointer(const Signal& signal);

  MenuInput input_;
  std::int64_t pointer_code_ = 0;
  /// Gamepads send no repeats of their own.
  std::optional<Nav> held_;
  float until_repeat_ = 0;
};

}  // namespace ochi
