#pragma once

#include <stdexcept>

namespace ochi::python {

/// Keeps other threads from an object whose call has let go of the GIL. It is made and destroyed with the GIL held.
class InUse {
 public:
  explicit InUse(bool& is_in_use) : is_in_use_(is_in_use) {
    check(is_in_use);
    is_in_use = true;
  }
  InUse(const InUse&) = delete;
  InUse& operator=(const InUse&) = delete;
  ~InUse() { is_in_use_ = false; }

  static void check(bool is_in_use) {
    if (is_in_use) throw std::runtime_error("another thread is using it; give each thread its own");
  }

 private:
  bool& is_in_use_;
};

}  // namespace ochi::python
