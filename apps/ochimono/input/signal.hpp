#pragma once

#include <cstdint>
#include <string>

#include "draw/geometry.hpp"

namespace ochi {

enum class Device : std::uint8_t { keyboard, gamepad, mouse, touch };

/// One thing that the player or the system did.
struct Signal {
  enum class Kind : std::uint8_t {
    down,
    repeat,
    up,
    moved,
    focus_lost,
    focus_gained,
    plugged,
    unplugged,
    copy,
    paste,
    /// `text` is to be added to a TextField, is what an input method now proposes, or replaces all that it held.
    typed,
    composing,
    edited,
    /// `text` is the path of a file that was dropped or chosen.
    file,
    /// It only ends a wait.
    wake,
    quit
  };

  Kind kind;
  Device device = Device::keyboard;
  /// A scancode, a gamepad button or a finger.
  std::int64_t code = 0;
  /// A gamepad's slot: the lowest that was free when it was plugged in.
  int pad = 0;
  /// Of a pointer, as a share of the window's width and height. `App` turns it into canvas units.
  Vec point{};
  std::string text{};

  bool is_pointer() const { return device == Device::mouse || device == Device::touch; }
  bool is_press_of(Device from, int button) const { return kind == Kind::down && device == from && code == button; }
};

}  // namespace ochi
