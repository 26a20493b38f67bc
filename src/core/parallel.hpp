#pragma once

#include <functional>

namespace ochi {

/// The threads that this one may keep busy, itself included: at first one for each core, and one in a browser.
int thread_share();

/// Sets this thread's share for as long as it lives.
class ThreadShare {
 public:
  explicit ThreadShare(int threads);
  ThreadShare(const ThreadShare&) = delete;
  ThreadShare& operator=(const ThreadShare&) = delete;
  ~ThreadShare();

 private:
  int before_;
};

/// Calls `job` with each number below `count`, in any order, on this thread's share. The threads that it starts divide
/// that share, so nested calls never use more. After an exception no job is begun, and it is thrown again here.
void share_work(int count, const std::function<void(int)>& job);

}  // namespace ochi
