#pragma once

#include <SDL.h>

#include <array>
#include <deque>
#include <memory>
#include <vector>

#include "ochimono/input/signal.hpp"

namespace ochi {

/// Turns SDL's events into Signals, and keeps gamepads open as they come and go.
class Devices {
 public:
  /// Adds all that has happened.
  void poll(std::deque<Signal>& signals);
  /// For a signal that SDL has no event for. It takes its turn behind those that are waiting.
  static void post(Signal::Kind kind, const char* text = "");
  /// The slots that are in use.
  std::vector<int> pad_slots() const;

 private:
  struct Pad {
    SDL_JoystickID id;
    int slot;
    std::unique_ptr<SDL_GameController, decltype(&SDL_GameControllerClose)> controller;
    /// The left stick: where it is, and as -1, 0 or 1 on each axis.
    std::array<int, 2> tilt{};
    std::array<int, 2> stick{};
  };

  void translate(const SDL_Event& event, std::deque<Signal>& signals);
  void translate_pad(const SDL_Event& event, SDL_JoystickID id, std::deque<Signal>& signals);

  std::vector<Pad> pads_;
};

}  // namespace ochi
