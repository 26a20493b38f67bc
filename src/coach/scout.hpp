#pragma once

#include <optional>
#include <vector>

#include "match/match.hpp"

namespace ochi {

/// A move, and all that its seat could see when it chose.
struct Decision {
  /// After this tick the match stood as in `sight`.
  int tick = 0;
  Sight sight;
  Move played = 0;
};

/// Follows a match, and tells from its boards which moves were made. Inputs alone are only presses.
class Scout {
 public:
  Scout(const Match& match, const std::vector<int>& seats);

  /// After each tick. Adds the decisions that it has ended.
  void follow(std::vector<Decision>& found);

 private:
  struct Watch {
    int seat;
    std::shared_ptr<const Seen> last{};
    /// Its move is not yet known.
    std::optional<Decision> open{};
  };

  void follow(Watch& watch, bool has_jumped, std::vector<Decision>& found) const;

  const Match& match_;
  std::vector<Watch> watches_;
  int round_;
  int undo_count_;
};

}  // namespace ochi
