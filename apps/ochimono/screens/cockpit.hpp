#pragma once

#include "ochimono/screens/control_bar.hpp"
#include "stage/stage.hpp"

namespace ochi {

/// A match on screen with its controls: what local and online play have in common.
class Cockpit {
 public:
  using Command = ControlBar::Command;

  /// `pause_label` names the button that opens the match's menu. Online there are no `hints`.
  Cockpit(Shell& shell, Playable& playable, Text pause_label, Hints* hints = nullptr);

  /// Sends a key, a button or a pointer to its seat. Returns any command that it stands for instead.
  std::optional<Command> handle(const Signal& signal);
  bool is_bound(const Signal& signal) const { return controls_.target_of(signal, shell_.settings()).has_value(); }
  void release_all();
  void draw(float fraction);

  /// Whether anything has been sent to a seat.
  bool was_touched() const { return was_touched_; }
  Stage& stage() { return stage_; }
  /// Those of the people here.
  const std::vector<int>& seats() const { return controls_.seats(); }

 private:
  std::optional<Command> handle_pointer(const Signal& signal);
  void press(const Signal& signal, SeatControls::Target target);

  Shell& shell_;
  Playable& playable_;
  Hints* hints_;
  Stage stage_;
  SeatControls controls_;
  ControlBar bar_;
  /// The seat of each pointer that is down on a board.
  std::map<std::pair<Device, std::int64_t>, int> drags_;
  bool was_touched_ = false;
};

}  // namespace ochi
