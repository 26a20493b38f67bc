#include "core/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <utility>
#include <vector>

#ifdef __linux__
#include <sched.h>
#endif

namespace ochi {
namespace {

int usable_cores() {
#if defined(__EMSCRIPTEN__)
  return 1;
#elif defined(__linux__)
  // The standard library also counts cores that this process may not run on.
  cpu_set_t cores;
  return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
#else
  return std::max(static_cast<int>(std::thread::hardware_concurrency()), 1);
#endif
}

thread_local int share = usable_cores();

}  // namespace

int thread_share() { return share; }

ThreadShare::ThreadShare(int threads) : before_(std::exchange(share, threads)) {}
ThreadShare::~ThreadShare() { share = before_; }

void share_work(int count, const std::function<void(int)>& job) {
  const int whole = share;
  const int threads = std::clamp(count, 1, whole);
  std::atomic<int> next = 0;
  const auto work = [&] {
    const ThreadShare part(whole / threads);
    try {
      for (int number = next++; number < count; number = next++) job(number);
    } catch (...) {
      next = count;
      throw;
    }
  };
  std::vector<std::future<void>> others(threads - 1);
  for (auto& other : others) other = std::async(std::launch::async, work);
  work();
  for (auto& other : others) other.get();
}

}  // namespace ochi
