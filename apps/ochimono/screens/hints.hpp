#pragma once

#include "coach/hint.hpp"
#include "match/playable.hpp"
#include "ochimono/app/shell.hpp"
#include "stage/stage.hpp"

namespace ochi {

/// Answers the hint keys of the people in a local match.
class Hints {
 public:
  Hints(Shell& shell, Playable& playable);

  void ask(int seat);
  bool is_asked(int seat) const;
  /// In each frame. True when it has just given one.
  bool show_on(Stage& stage);

 private:
  Shell& shell_;
  Playable& playable_;
  std::vector<Hint> hints_;
};

}  // namespace ochi
