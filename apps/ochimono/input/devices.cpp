#include "ochimono/input/devices.hpp"

#include <algorithm>

namespace ochi {
namespace {

using Kind = Signal::Kind;

Signal mouse_signal(Kind kind, Uint32 window, int x, int y) {
  int width = 1;
  int height = 1;
  SDL_GetWindowSize(SDL_GetWindowFromID(window), &width, &height);
  return {
      .kind = kind,
      .device = Device::mouse,
      .point = {static_cast<float>(x) / static_cast<float>(width), static_cast<float>(y) / static_cast<float>(height)}};
}

Signal touch_signal(Kind kind, const SDL_TouchFingerEvent& finger) {
  return {.kind = kind, .device = Device::touch, .code = finger.fingerId, .point = {finger.x, finger.y}};
}

/// Frees the text, which SDL allocated.
Signal text_signal(Kind kind, char* text) {
  const std::unique_ptr<char, decltype(&SDL_free)> owned(text, SDL_free);
  return {.kind = kind, .text = text};
}

/// It takes more to tip the stick than to keep it tipped, so a trembling hand sends no stream of presses.
int stick_direction(int value, int before) {
  constexpr int tips = 18000;
  constexpr int holds = 11000;
  if (value * before > holds) return before;
  return value > tips ? 1 : value < -tips ? -1 : 0;
}

}  // namespace

void Devices::poll(std::deque<Signal>& signals) {
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) translate(event, signals);
}

void Devices::post(Kind kind, const char* text) {
  SDL_Event event{.user = {.type = SDL_USEREVENT,
                           .timestamp = 0,
                           .windowID = 0,
                           .code = static_cast<int>(kind),
                           .data1 = SDL_strdup(text),
                           .data2 = nullptr}};
  SDL_PushEvent(&event);
}

std::vector<int> Devices::pad_slots() const {
  std::vector<int> slots(pads_.size());
  std::ranges::transform(pads_, slots.begin(), &Pad::slot);
  return slots;
}

void Devices::translate(const SDL_Event& event, std::deque<Signal>& signals) {
  switch (event.type) {
    case SDL_QUIT:
      signals.push_back({Kind::quit});
      break;
    case SDL_WINDOWEVENT:
      if (event.window.event == SDL_WINDOWEVENT_FOCUS_GAINED) signals.push_back({Kind::focus_gained});
      if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST || event.window.event == SDL_WINDOWEVENT_HIDDEN) {
        signals.push_back({Kind::focus_lost});
      }
      break;
    case SDL_KEYDOWN:
      signals.push_back(
          {event.key.repeat != 0 ? Kind::repeat : Kind::down, Device::keyboard, event.key.keysym.scancode});
      // By the letter on the key, as in other programs. The press counts too, since a game may use both keys.
      if (event.key.repeat == 0 && (event.key.keysym.mod & (KMOD_CTRL | KMOD_GUI)) != 0) {
        if (event.key.keysym.sym == SDLK_c) signals.push_back({Kind::copy});
        if (event.key.keysym.sym == SDLK_v) signals.push_back({Kind::paste});
      }
      break;
    case SDL_KEYUP:
      signals.push_back({Kind::up, Device::keyboard, event.key.keysym.scancode});
      break;
    case SDL_TEXTINPUT:
      signals.push_back({.kind = Kind::typed, .text = event.text.text});
      break;
    case SDL_TEXTEDITING:
      signals.push_back({.kind = Kind::composing, .text = event.edit.text});
      break;
    case SDL_TEXTEDITING_EXT:
      signals.push_back(text_signal(Kind::composing, event.editExt.text));
      break;
    case SDL_DROPFILE:
      signals.push_back(text_signal(Kind::file, event.drop.file));
      break;
    case SDL_DROPTEXT:
      SDL_free(event.drop.file);
      break;
    case SDL_USEREVENT:
      signals.push_back(text_signal(static_cast<Kind>(event.user.code), static_cast<char*>(event.user.data1)));
      break;
    // A finger also sends mouse events, which must not count twice.
    case SDL_MOUSEMOTION:
      if (event.motion.which == SDL_TOUCH_MOUSEID) break;
      signals.push_back(mouse_signal(Kind::moved, event.motion.windowID, event.motion.x, event.motion.y));
      break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
      if (event.button.which == SDL_TOUCH_MOUSEID || event.button.button != SDL_BUTTON_LEFT) break;
      signals.push_back(mouse_signal(event.button.state == SDL_PRESSED ? Kind::down : Kind::up, event.button.windowID,
                                     event.button.x, event.button.y));
      break;
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP:
      // A laptop's touchpad reports fingers too, at places that are not on the screen.
      if (SDL_GetTouchDeviceType(event.tfinger.touchId) > SDL_TOUCH_DEVICE_DIRECT) break;
      signals.push_back(touch_signal(event.type == SDL_FINGERDOWN ? Kind::down
                                     : event.type == SDL_FINGERUP ? Kind::up
                                                                  : Kind::moved,
                                     event.tfinger));
      break;
    case SDL_CONTROLLERDEVICEADDED: {
      const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(event.cdevice.which);
      if (std::ranges::contains(pads_, id, &Pad::id)) break;
      if (SDL_GameController* controller = SDL_GameControllerOpen(event.cdevice.which)) {
        int slot = 0;
        while (std::ranges::contains(pads_, slot, &Pad::slot)) ++slot;
        pads_.push_back({id, slot, {controller, SDL_GameControllerClose}});
        signals.push_back({Kind::plugged, Device::gamepad});
      }
      break;
    }
    case SDL_CONTROLLERDEVICEREMOVED:
      translate_pad(event, event.cdevice.which, signals);
      break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
      translate_pad(event, event.cbutton.which, signals);
      break;
    case SDL_CONTROLLERAXISMOTION:
      translate_pad(event, event.caxis.which, signals);
      break;
    default:
      break;
  }
}

void Devices::translate_pad(const SDL_Event& event, SDL_JoystickID id, std::deque<Signal>& signals) {
  const auto pad = std::ranges::find(pads_, id, &Pad::id);
  if (pad == pads_.end()) return;
  const auto send = [&](Kind kind, int button) { signals.push_back({kind, Device::gamepad, button, pad->slot}); };
  if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
    send(Kind::unplugged, 0);
    pads_.erase(pad);
  } else if (event.type != SDL_CONTROLLERAXISMOTION) {
    send(event.cbutton.state == SDL_PRESSED ? Kind::down : Kind::up, event.cbutton.button);
  } else if (event.caxis.axis <= SDL_CONTROLLER_AXIS_LEFTY) {
    // The stick is a second direction pad. Up drops a piece, so steering at a slant must not count as up.
    pad->tilt[event.caxis.axis] = event.caxis.value;
    const auto [x, y] = pad->tilt;
    for (const int axis : {0, 1}) {
      const int towards_negative = axis == 0 ? SDL_CONTROLLER_BUTTON_DPAD_LEFT : SDL_CONTROLLER_BUTTON_DPAD_UP;
      const int before = pad->stick[axis];
      const bool is_slant = axis == 1 && y < 0 && before == 0 && -y < 2 * std::abs(x);
      const int now = pad->stick[axis] = is_slant ? 0 : stick_direction(pad->tilt[axis], before);
      if (now != before && before != 0) send(Kind::up, towards_negative + (before > 0 ? 1 : 0));
      if (now != before && now != 0) send(Kind::down, towards_negative + (now > 0 ? 1 : 0));
    }
  }
}

}  // namespace ochi
