#pragma once

#include <deque>

#include "ochimono/app/shell.hpp"
#include "ochimono/app/toasts.hpp"
#include "ochimono/input/devices.hpp"
#include "ochimono/input/menu_controls.hpp"
#include "ochimono/platform/window.hpp"

namespace ochi {

/// The stack of screens. No call blocks, so a browser's frame callback can drive it as well as a loop.
class App {
 public:
  /// Starts on the title screen.
  App(Window& window, Shell& shell);

  /// Takes input, lets time pass and draws.
  void frame(float seconds);
  /// All of that but handing the canvas to the window.
  void compose_frame(float seconds);
  /// Only lets time pass.
  void advance(float seconds);
  /// Draws the top screen, fully faded in, and takes no input.
  void draw_still();
  /// Closes every screen, and asks nothing.
  void quit();

  bool is_running() const { return !screens_.empty(); }
  /// Whether nobody is there and nothing needs to move. The next frame can then wait for an event.
  bool is_idle() const;
  /// Whether time must pass even while the window is hidden.
  bool is_connected() const;
  bool has_focus() const { return has_focus_; }
  const Screen& top() const { return *screens_.back(); }

 private:
  void dispatch(Signal signal);
  void request_quit();
  void open_file(const std::string& path);
  void take_steps();
  void draw(float seconds, std::optional<Atlas::Duration> painting_time);
  Atlas::Duration time_to_paint(float frame_seconds);
  void draw_screens();

  Window& window_;
  Shell& shell_;
  Language system_language_ = system_language();
  Devices devices_;
  std::deque<Signal> signals_;
  MenuControls menu_controls_;
  std::vector<std::unique_ptr<Screen>> screens_;
  /// Of each screen but the top one, so that going back finds the focus where it was.
  std::vector<Widgets> covered_widgets_;
  Toasts toasts_;
  bool has_focus_ = true;
  double time_ = 0;
  float screen_age_ = 1;
  float untouched_seconds_ = 0;
  PixelSize last_size_;
  double resized_at_ = 0;
};

}  // namespace ochi
