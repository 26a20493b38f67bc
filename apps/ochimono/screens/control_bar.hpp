#pragma once

#include "ochimono/app/shell.hpp"
#include "ochimono/input/seat_controls.hpp"
#include "ochimono/screens/chip.hpp"
#include "ochimono/screens/hints.hpp"

namespace ochi {

/// Two people who play an upright screen by touch have it lying between them. At a keyboard they sit side by side.
bool is_face_to_face(const Shell& shell, const SeatControls& controls);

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
  /// By their places in `controls_of`, from left to right.
  std::vector<int> shown_actions(const Shell& shell, const Match& match, int seat, const SeatControls& controls) const;
  /// `pivot` is the canvas's.
  void draw_actions(Shell& shell, Rect area, const Match& match, int seat, const SeatControls& controls,
                    std::optional<Vec> pivot = std::nullopt);

  Text pause_label_;
  const Hints* hints_;
  std::vector<std::pair<Rect, SeatControls::Target>> actions_;
  std::vector<std::pair<Rect, Command>> commands_;
};

}  // namespace ochi
