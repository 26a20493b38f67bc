#include "ochimono/platform/window.hpp"

#include <fmt/format.h>
#include <stb_image_write.h>

#include <utility>

#include "core/error.hpp"
#include "core/files.hpp"
#include "ochimono/platform/page.hpp"

namespace ochi {
namespace {

[[noreturn]] void fail(std::string_view what) { throw Error(fmt::format("cannot {}: {}", what, SDL_GetError())); }

PixelSize size_for_display() {
  SDL_Rect room{0, 0, 1600, 900};
  SDL_GetDisplayUsableBounds(0, &room);
  const int height = std::min(room.h * 5 / 6, room.w * 9 / 17);
  return {height * 16 / 9, height};
}

}  // namespace

Window::Library::Library() {
  // Without it, what an input method proposes is cut at 31 bytes.
  SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
  if (SDL_Init(SDL_INIT_VIDEO) != 0) fail("open a window");
  // The game is playable without gamepads.
  SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
  // An input method would swallow the letter keys.
  SDL_StopTextInput();
}

Window::Window(std::optional<PixelSize> size) {
  // Hidden at first, because SDL may make the window a second time for its renderer.
  const auto [width, height] = size.value_or(size_for_display());
  const Uint32 sizing = in_browser ? 0 : SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI;
  window_.reset(SDL_CreateWindow("Ochimono", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width, height,
                                 SDL_WINDOW_HIDDEN | sizing));
  if (!window_) fail("open a window");
  renderer_.reset(SDL_CreateRenderer(window_.get(), -1, SDL_RENDERER_PRESENTVSYNC));
  if (!renderer_) fail("draw in the window");
  atlas_.reset(
      SDL_CreateTexture(renderer_.get(), SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, Atlas::side, Atlas::side));
  if (!atlas_) fail("create a texture");
  SDL_SetTextureBlendMode(atlas_.get(), SDL_BLENDMODE_BLEND);
  SDL_SetTextureScaleMode(atlas_.get(), SDL_ScaleModeLinear);
}

void Window::show() { SDL_ShowWindow(window_.get()); }

PixelSize Window::pixel_size() const {
  PixelSize size;
  SDL_GetRendererOutputSize(renderer_.get(), &size.width, &size.height);
  return size;
}

void Window::resize(PixelSize size) { SDL_SetWindowSize(window_.get(), size.width, size.height); }

int Window::refresh_rate() const {
  SDL_DisplayMode mode{};
  SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window_.get()), &mode);
  return mode.refresh_rate > 0 ? mode.refresh_rate : 60;
}

void Window::set_title(const std::string& title) {
  if (title != SDL_GetWindowTitle(window_.get())) SDL_SetWindowTitle(window_.get(), title.c_str());
}

void Window::set_fullscreen(bool is_fullscreen) {
  if (std::exchange(is_fullscreen_, is_fullscreen) == is_fullscreen) return;
  if constexpr (in_browser) {
    page_set_fullscreen(is_fullscreen);
  } else {
    SDL_SetWindowFullscreen(window_.get(), is_fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
  }
}

void Window::draw(Canvas& canvas) {
  for (const auto [x, y, width, height] : canvas.atlas().take_changes()) {
    const SDL_Rect area{x, y, width, height};
    SDL_UpdateTexture(atlas_.get(), &area, &canvas.atlas().pixels()[std::size_t{Atlas::side} * y + x],
                      Atlas::side * sizeof(Atlas::Pixel));
  }
  static_assert(sizeof(Vertex) == sizeof(SDL_Vertex) && offsetof(Vertex, texture) == offsetof(SDL_Vertex, tex_coord));
  SDL_RenderClear(renderer_.get());
  SDL_RenderGeometry(renderer_.get(), atlas_.get(), reinterpret_cast<const SDL_Vertex*>(canvas.vertices().data()),
                     static_cast<int>(canvas.vertices().size()), canvas.indices().data(),
                     static_cast<int>(canvas.indices().size()));
}

void Window::save_png(const std::filesystem::path& path) const {
  const auto [width, height] = pixel_size();
  constexpr int channels = 3;
  std::vector<std::uint8_t> pixels(std::size_t{channels} * width * height);
  if (SDL_RenderReadPixels(renderer_.get(), nullptr, SDL_PIXELFORMAT_RGB24, pixels.data(), width * channels) != 0) {
    fail("read the picture");
  }
  std::string png;
  const auto append = [](void* text, void* bytes, int size) {
    static_cast<std::string*>(text)->append(static_cast<char*>(bytes), size);
  };
  stbi_write_png_to_func(append, &png, width, height, channels, pixels.data(), width * channels);
  write_file_atomically(path, png);
}

void Window::present() { SDL_RenderPresent(renderer_.get()); }

Language system_language() {
  const std::unique_ptr<SDL_Locale, decltype(&SDL_free)> locales(SDL_GetPreferredLocales(), SDL_free);
  for (const SDL_Locale* locale = locales.get(); locale && locale->language; ++locale) {
    if (std::string_view(locale->language) == "ja") return Language::japanese;
    if (std::string_view(locale->language) == "en") break;
  }
  return Language::english;
}

}  // namespace ochi
