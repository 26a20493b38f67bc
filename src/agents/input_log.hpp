#pragma once

#include <memory>
#include <vector>

#include "match/replay.hpp"

namespace ochi::agents {

/// Every seat's inputs so far. Copies share their past, so a copy costs the same however long the match is.
class InputLog {
 public:
  void add(int seat, const TimedInput& input);
  std::vector<std::vector<TimedInput>> by_seat(int seat_count) const;

 private:
  struct Entry {
    int seat;
    TimedInput input;
  };
  struct Page;

  std::shared_ptr<Page> past_;
  std::vector<Entry> recent_;
};

}  // namespace ochi::agents
