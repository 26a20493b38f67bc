// The game in a browser. It has no loop: web/page/game.js calls these functions.
#include <emscripten.h>
#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "core/files.hpp"
#include "draw/font.hpp"
#include "games/catalogue.hpp"
#include "games/looks.hpp"
#include "ochimono/app/app.hpp"
#include "ochimono/app/sound_export.hpp"
#include "ochimono/online/screens.hpp"
#include "ochimono/online/words.hpp"
#include "ochimono/platform/audio.hpp"
#include "ochimono/platform/page.hpp"
#include "ochimono/screens/choices.hpp"
#include "ochimono/screens/screens.hpp"
#include "players/request.hpp"

namespace ochi {
namespace {

struct Tab {
  Tab(const char* folder, const char* address, std::optional<Language> language)
      : store(folder, [](const Settings& settings) { check_settings(settings, catalogue()); }),
        shell{.catalogue = catalogue(),
              .looks = looks(),
              .store = store,
              .speaker = &audio,
              .forced_language = language,
              .page_address = address} {
    // A browser goes full screen only at a press.
    store.settings().fullscreen = false;
    window.show();
  }

  /// What has really passed since the last call.
  float take_seconds() {
    const double now = emscripten_get_now();
    return static_cast<float>((now - std::exchange(last_time, now)) / 1000);
  }

  Window window{PixelSize{640, 360}};
  Audio audio{every_cue(looks())};
  Store store;
  Shell shell;
  App app{window, shell};
  double last_time = emscripten_get_now();
  bool has_asked_for_font = false;
};

std::unique_ptr<Tab> tab;

/// An exception would reach the page without its message.
void guarded(const std::function<void()>& action) try { action(); } catch (const std::exception& error) {
  page_fail(error.what());
}

/// It lasts until the next answer.
const char* answer(const Json& json) {
  static std::string text;
  return (text = to_line(json)).c_str();
}

}  // namespace

extern "C" {

EMSCRIPTEN_KEEPALIVE void game_start(const char* folder, const char* address, const char* language,
                                     bool is_for_fingers) {
  const std::string code = normalised(language);
  const std::optional<Language> forced = code == "ja"   ? std::optional(Language::japanese)
                                         : code == "en" ? std::optional(Language::english)
                                                        : std::nullopt;
  guarded([&] {
    tab = std::make_unique<Tab>(folder, address, forced);
    if (is_for_fingers) tab->shell.last_device = Device::touch;
  });
}

/// As the desktop's command line. `options` has one on each line.
EMSCRIPTEN_KEEPALIVE void game_play(const char* game, const char* mode, const char* players, const char* options,
                                    const char* position, const char* seed) {
  tab->shell.attempt(cannot_start_text, [&] {
    Request request{game, mode, players, {}, position};
    for (const std::string_view option : split(options, '\n')) {
      if (!option.empty()) request.options.emplace_back(option);
    }
    const auto fixed_seed = *seed == '\0' ? std::nullopt : std::optional(parse_seed(seed));
    tab->shell.open(play_screen(tab->shell, setup_for(request, catalogue()), fixed_seed));
  });
}

/// For an address that names a room.
EMSCRIPTEN_KEEPALIVE void game_join(const char* link) {
  tab->shell.attempt(bad_link_text, [&] { tab->shell.open(lobby_screen(tab->shell, arrival_by(link))); });
}

EMSCRIPTEN_KEEPALIVE void game_resize(int width, int height, bool is_small) {
  tab->window.resize({width, height});
  tab->shell.canvas.set_small(is_small);
}

EMSCRIPTEN_KEEPALIVE void game_frame() {
  guarded([] {
    const float seconds = tab->take_seconds();
    if (tab->app.is_idle() && SDL_PollEvent(nullptr) == 0) return;
    tab->app.frame(seconds);
    tab->window.present();
    tab->audio.follow(tab->shell.settings(), tab->app.has_focus());
    // A tab can be closed with no warning.
    tab->store.save_settings();
    if (font::has_missed_a_letter() && !std::exchange(tab->has_asked_for_font, true)) page_fetch_font();
  });
}

/// In place of frames, while the tab is hidden. Returns whether there is any need to go on.
EMSCRIPTEN_KEEPALIVE bool game_attend() {
  if (tab->app.is_connected()) guarded([] { tab->app.advance(tab->take_seconds()); });
  return tab->app.is_connected();
}

/// Closes every screen, which saves what is being played. Online it would give up a seat that a reload comes back to.
EMSCRIPTEN_KEEPALIVE void game_quit() {
  if (!tab->app.is_connected()) guarded([] { tab->app.quit(); });
}

EMSCRIPTEN_KEEPALIVE void game_paste(const char* text) {
  // SDL's clipboard is its own here.
  SDL_SetClipboardText(text);
  Devices::post(Signal::Kind::paste);
}

EMSCRIPTEN_KEEPALIVE void game_edit_text(const char* text) { Devices::post(Signal::Kind::edited, text); }

EMSCRIPTEN_KEEPALIVE void game_open_file(const char* path) { Devices::post(Signal::Kind::file, path); }

EMSCRIPTEN_KEEPALIVE void game_notify(const char* english, const char* japanese, const char* detail) {
  tab->shell.notices.push_back({kept_text(english, japanese), detail});
  Devices::post(Signal::Kind::wake);
}

EMSCRIPTEN_KEEPALIVE void game_note_fullscreen(bool is_fullscreen) { tab->shell.settings().fullscreen = is_fullscreen; }

EMSCRIPTEN_KEEPALIVE bool game_use_font(const char* path) {
  if (!font::use(read_file(path, std::size_t{16} << 20))) return false;
  tab->shell.canvas.atlas().clear();
  Devices::post(Signal::Kind::wake);
  return true;
}

EMSCRIPTEN_KEEPALIVE bool game_is_japanese() { return tab->shell.canvas.language() == Language::japanese; }

/// The words and icons of the last frame, as JSON. Places are shares of the window's width and height.
EMSCRIPTEN_KEEPALIVE const char* game_captions() {
  const Rect bounds = tab->shell.canvas.bounds();
  Json captions = Json::array();
  for (const auto& [text, area] : tab->shell.canvas.captions()) {
    captions.push_back({{"text", text}, {"x", area.centre().x / bounds.w}, {"y", area.centre().y / bounds.h}});
  }
  return answer(captions);
}

/// As `ochi replay --json`: the `ticks` and the `hash`, or else an `error`.
EMSCRIPTEN_KEEPALIVE const char* game_check_replay(const char* path) try {
  const Playback playback = Playback::open(path, catalogue());
  return answer({{"ticks", playback.length()}, {"hash", fmt::format("{:016x}", playback.match().hash())}});
} catch (const Error& error) {
  return answer({{"error", error.what()}});
}
}

}  // namespace ochi

// SDL's audio calls these from its own JavaScript. It has to be said in an object that is not in an archive.
EM_JS_DEPS(sdl2_audio, "$autoResumeAudioContext,$dynCall");
