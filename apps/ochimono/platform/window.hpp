#pragma once

#include <SDL.h>

#include <filesystem>
#include <memory>
#include <optional>
#include <string>

#include "draw/canvas.hpp"

namespace ochi {

struct PixelSize {
  int width = 0;
  int height = 0;

  friend bool operator==(PixelSize, PixelSize) = default;
};

/// SDL's window. Only one may exist at a time, and before anything else that uses SDL.
class Window {
 public:
  /// Without a size, it takes one that suits the display. Throws an Error where there is no display.
  explicit Window(std::optional<PixelSize> size);

  void show();
  PixelSize pixel_size() const;
  /// For a browser, whose page counts the pixels.
  void resize(PixelSize size);
  int refresh_rate() const;
  void set_title(const std::string& title);
  void set_fullscreen(bool is_fullscreen);

  void draw(Canvas& canvas);
  /// Of what was drawn, before it is presented.
  void save_png(const std::filesystem::path& path) const;
  void present();

 private:
  template <auto destroy>
  struct Deleter {
    void operator()(auto* object) const { destroy(object); }
  };
  struct Library {
    Library();
    Library(const Library&) = delete;
    Library& operator=(const Library&) = delete;
    ~Library() { SDL_Quit(); }
  };

  Library library_;
  std::unique_ptr<SDL_Window, Deleter<SDL_DestroyWindow>> window_;
  std::unique_ptr<SDL_Renderer, Deleter<SDL_DestroyRenderer>> renderer_;
  std::unique_ptr<SDL_Texture, Deleter<SDL_DestroyTexture>> atlas_;
  bool is_fullscreen_ = false;
};

/// The language that the user's system prefers.
Language system_language();

}  // namespace ochi
