#pragma once

#include "match/clock.hpp"
#include "ochimono/app/shell.hpp"
#include "players/live_match.hpp"
#include "stage/stage.hpp"

namespace ochi {

/// A silent match that plays itself: a CPU's game on the title screen, or a lesson.
class Demo {
 public:
  /// Without a lesson, it joins a CPU's game in progress.
  Demo(const Shell& shell, const Game& game, const Lesson* lesson, std::uint64_t seed);

  void advance(float seconds);
  void draw(Shell& shell, Rect area);
  bool is_over() const;

 private:
  LiveMatch live_;
  Stage stage_;
  Clock clock_;
  const Lesson* lesson_;
  float seconds_since_last_move_ = 0;
};

}  // namespace ochi
