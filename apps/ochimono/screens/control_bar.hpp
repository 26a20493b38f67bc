#pragma once

#include "ochimono/app/shell.hpp"
#include "ochimono/input/seat_controls.hpp"
#include "ochimono/screens/chip.hpp"
#include "ochimono/screens/hints.hpp"

namespace ochi {

/// The controls on screen. Each shows its key, and is itself a button for a mouse or a finger.
class ControlBar {
 public:
  enum class Command : std::uint8_t { pause, undo };

  /// Without `hints`, it has no button for them.
  ControlBar(Text pause_label, const Hints* hints) : pause_label_(pause_label), hints_(hints) {}

  /// Returns the room that is left for the boards.
  Rect draw(Shell& shell, const Match& match, const SeatControls& controls);

  std::optional<SeatControls::Target> action_at(Vec point) const;
  std::optional<Command> command_at(Vec point) const;

 private:
  Chip chip_for(Shell& shell, const Match& match, SeatControls::Target target, const SeatControls& controls) const;
  void draw_actions(Shell& shell, Rect area, const Match& match, int seat, const SeatControls& controls);

  Text pause_label_;
  const Hints* hints_;
  std::vector<std::pair<Rect, SeatControls::Target>> actions_;
  std::vector<std::pair<Rect, Command>> commands_;
};

}  // namespace ochi
