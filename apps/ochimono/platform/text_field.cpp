#include "ochimono/platform/text_field.hpp"

#include <SDL.h>

#include "ochimono/platform/page.hpp"

namespace ochi {

TextField::TextField(const std::string& label, bool is_code) {
  if constexpr (in_browser) {
    page_open_field(label.c_str(), is_code);
  } else {
    SDL_StartTextInput();
  }
}

TextField::~TextField() {
  if constexpr (in_browser) {
    page_close_field();
  } else {
    SDL_StopTextInput();
  }
}

void TextField::show(const std::string& text, Rect area, Rect bounds) const {
  if constexpr (in_browser) {
    page_place_field(area.x / bounds.w, area.y / bounds.h, area.w / bounds.w, area.h / bounds.h);
    page_set_field(text.c_str());
  } else if (SDL_Window* window = SDL_GetKeyboardFocus()) {
    // An input method puts its list of candidates beside this.
    int width = 0;
    SDL_GetWindowSize(window, &width, nullptr);
    const auto scaled = [&](float units) { return static_cast<int>(units * static_cast<float>(width) / bounds.w); };
    const SDL_Rect place{scaled(area.x), scaled(area.y), scaled(area.w), scaled(area.h)};
    SDL_SetTextInputRect(&place);
  }
}

}  // namespace ochi
