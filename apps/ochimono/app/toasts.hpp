#pragma once

#include <deque>

#include "draw/canvas.hpp"
#include "store/store.hpp"

namespace ochi {

/// Notices, shown one after another at the top of any screen.
class Toasts {
 public:
  void add(Notice notice);
  void drop_replies();
  void advance(float seconds);
  void draw(Canvas& canvas) const;
  bool empty() const { return queue_.empty(); }

 private:
  float lifetime() const { return queue_.front().detail.empty() ? 2.5F : 9; }

  std::deque<Notice> queue_;
  float age_ = 0;
};

}  // namespace ochi
