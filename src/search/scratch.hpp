#pragma once

#include <memory>
#include <mutex>
#include <vector>

namespace ochi {

/// This thread's own `Scratch`. A search starts new threads for every slice, so one that ends passes its own on, with
/// all that is in it.
template <class Scratch>
Scratch& thread_scratch() {
  static std::mutex mutex;
  static std::vector<std::unique_ptr<Scratch>> spares;

  struct Loan {
    std::unique_ptr<Scratch> scratch;

    Loan() {
      const std::scoped_lock lock(mutex);
      if (spares.empty()) spares.push_back(std::make_unique<Scratch>());
      scratch = std::move(spares.back());
      spares.pop_back();
    }
    Loan(const Loan&) = delete;
    Loan& operator=(const Loan&) = delete;
    ~Loan() {
      const std::scoped_lock lock(mutex);
      spares.push_back(std::move(scratch));
    }
  };

  thread_local const Loan loan;
  return *loan.scratch;
}

}  // namespace ochi
