#pragma once

namespace ochi {

#ifdef __EMSCRIPTEN__
inline constexpr bool in_browser = true;
#else
inline constexpr bool in_browser = false;
#endif

}  // namespace ochi

// What the web page does for the game, by way of page.js. They may be called only under `if constexpr (in_browser)`.
extern "C" {
void page_write_clipboard(const char* text);
/// It answers with a paste signal, if the player allows it.
void page_ask_for_paste();
void page_set_fullscreen(bool is_fullscreen);
/// It answers with a file signal, if the player picks one.
void page_choose_file();
void page_download(const char* path);
void page_open_field(const char* label, bool is_code);
/// As shares of the window's width and height.
void page_place_field(float x, float y, float width, float height);
void page_set_field(const char* text);
void page_close_field();
void page_fetch_font();
/// In the address bar, with no new entry in the history.
void page_set_address(const char* address);
/// The game cannot go on.
void page_fail(const char* cause);
}
