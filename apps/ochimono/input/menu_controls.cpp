#include "ochimono/input/menu_controls.hpp"

#include <SDL.h>

namespace ochi {
namespace {

using Kind = Signal::Kind;

constexpr float repeat_delay = 0.4F;
constexpr float repeat_interval = 0.09F;

std::optional<Nav> nav_of_key(std::int64_t scancode) {
  switch (scancode) {
    case SDL_SCANCODE_UP:
    case SDL_SCANCODE_W:
      return Nav::up;
    case SDL_SCANCODE_DOWN:
    case SDL_SCANCODE_S:
      return Nav::down;
    case SDL_SCANCODE_LEFT:
    case SDL_SCANCODE_A:
      return Nav::left;
    case SDL_SCANCODE_RIGHT:
    case SDL_SCANCODE_D:
      return Nav::right;
    case SDL_SCANCODE_RETURN:
    case SDL_SCANCODE_KP_ENTER:
    case SDL_SCANCODE_SPACE:
      return Nav::confirm;
    case SDL_SCANCODE_ESCAPE:
      return Nav::back;
    default:
      return std::nullopt;
  }
}

std::optional<Nav> nav_of_button(std::int64_t button) {
  switch (button) {
    case SDL_CONTROLLER_BUTTON_DPAD_UP:
      return Nav::up;
    case SDL_CONTROLLER_BUTTON_DPAD_DOWN:
      return Nav::down;
    case SDL_CONTROLLER_BUTTON_DPAD_LEFT:
      return Nav::left;
    case SDL_CONTROLLER_BUTTON_DPAD_RIGHT:
      return Nav::right;
    case SDL_CONTROLLER_BUTTON_A:
    case SDL_CONTROLLER_BUTTON_START:
      return Nav::confirm;
    case SDL_CONTROLLER_BUTTON_B:
      return Nav::back;
    default:
      return std::nullopt;
  }
}

}  // namespace

void MenuControls::handle(const Signal& signal) {
  if (signal.kind == Kind::focus_lost || signal.kind == Kind::unplugged) *this = {};
  if (signal.is_pointer()) {
    handle_pointer(signal);
    return;
  }
  const bool is_pad = signal.device == Device::gamepad;
  const std::optional<Nav> nav = is_pad ? nav_of_button(signal.code) : nav_of_key(signal.code);
  if (!nav) return;
  const bool is_arrow = *nav <= Nav::right;
  if (signal.kind == Kind::down || (signal.kind == Kind::repeat && is_arrow)) input_.nav = nav;
  if (signal.kind == Kind::up && held_ == nav) held_.reset();
  if (signal.kind == Kind::down && is_pad && is_arrow) {
    held_ = nav;
    until_repeat_ = repeat_delay;
  }
}

// Only the first finger counts.
void MenuControls::handle_pointer(const Signal& signal) {
  if (input_.pressed_at && signal.code != pointer_code_) return;
  input_.pointer = signal.point;
  if (signal.kind == Kind::down) {
    input_.pressed_at = signal.point;
    pointer_code_ = signal.code;
  }
  if (signal.kind == Kind::moved && !input_.pressed_at) input_.hover = signal.point;
  if (signal.kind == Kind::up) input_.released = true;
}

MenuInput MenuControls::take(float seconds) {
  until_repeat_ -= seconds;
  if (held_ && !input_.nav && until_repeat_ <= 0) {
    input_.nav = held_;
    until_repeat_ = repeat_interval;
  }
  const MenuInput taken = input_;
  input_ = {{}, {}, taken.released ? std::nullopt : taken.pressed_at, taken.pointer};
  return taken;
}

}  // namespace ochi
