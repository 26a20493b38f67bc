#include "ochimono/platform/clipboard.hpp"

#include <SDL.h>

#include <memory>

#include "core/error.hpp"
#include "ochimono/input/devices.hpp"
#include "ochimono/platform/page.hpp"

namespace ochi {

std::string read_clipboard() {
  const std::unique_ptr<char, decltype(&SDL_free)> text(SDL_GetClipboardText(), SDL_free);
  if (!text || *text == '\0') throw Error("the clipboard holds no text");
  return text.get();
}

void write_clipboard(const std::string& text) {
  if constexpr (in_browser) {
    page_write_clipboard(text.c_str());
  } else if (SDL_SetClipboardText(text.c_str()) != 0) {
    throw Error(SDL_GetError());
  }
}

void ask_for_paste() {
  if constexpr (in_browser) {
    page_ask_for_paste();
  } else {
    Devices::post(Signal::Kind::paste);
  }
}

}  // namespace ochi
