#pragma once

#include "match/input.hpp"

namespace ochi {

/// One seat's inputs, waiting for a tick.
class InputQueue {
 public:
  void push(const Input& input);
  /// Those of the next tick. What does not fit waits for the one after, so that no release is lost.
  Inputs take();

 private:
  Inputs waiting_;
  Input last_taken_;
};

}  // namespace ochi
