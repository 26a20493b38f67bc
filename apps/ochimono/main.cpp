#include <CLI/CLI.hpp>
#include <chrono>
#include <thread>

#include "core/decimal.hpp"
#include "core/error.hpp"
#include "games/catalogue.hpp"
#include "games/looks.hpp"
#include "ochimono/app/app.hpp"
#include "ochimono/app/sound_export.hpp"
#include "ochimono/online/screens.hpp"
#include "ochimono/platform/audio.hpp"
#include "ochimono/platform/size_argument.hpp"
#include "ochimono/screens/choices.hpp"
#include "ochimono/screens/screens.hpp"
#include "players/request.hpp"

namespace ochi {
namespace {

constexpr int bad_input_status = 1;
constexpr int usage_status = 2;

struct Arguments {
  std::optional<Setup> setup;
  std::optional<std::uint64_t> seed;
  std::string replay;
  std::string review;
  std::optional<Arrival> arrival;
  std::optional<Language> language;
  std::optional<PixelSize> size;
  int ticks = 0;
  std::string screenshot;
  std::string sound_folder;
};

/// Returns the exit status where the program should not go on.
std::optional<int> parse(int argc, char** argv, Arguments& arguments) {
  CLI::App app("Falling puzzles. With no arguments it shows the title screen.", "ochimono");
  app.set_version_flag("--version", OCHI_VERSION);
  Request request;
  std::string seed;
  std::string language;
  std::string size;
  int rounds = 1;
  CLI::Option* game = app.add_option("GAME", request.game, "Start this game at once");
  app.add_option("--mode", request.mode)->needs(game);
  app.add_option("--players", request.players, "A[,B...], as `ochi games` lists them. GAME/A plays another game")
      ->needs(game);
  app.add_option("--seed", seed)->needs(game);
  app.add_option("--rounds", rounds, "Rounds needed to win")->check(CLI::Range(1, max_rounds_to_win))->needs(game);
  app.add_option("--option", request.options, "ID=VALUE, or ID=A,B by player")->allow_extra_args(false)->needs(game);
  app.add_option("--position", request.position, "A starting position, in the game's notation")->needs(game);
  CLI::Option* replay = app.add_option("--replay", arguments.replay, "Watch this replay")->excludes(game);
  CLI::Option* review =
      app.add_option("--review", arguments.review, "Open the coach's review of this replay")->excludes(game, replay);
  std::string server;
  std::string invitation;
  std::string name;
  const std::array online{app.add_option("--server", server, "Go online at this address"),
                          app.add_option("--join", invitation, "Go online, into the room of this code or link"),
                          app.add_option("--name", name, "Go online with this nickname, and keep it")};
  for (CLI::Option* option : online) option->excludes(game, replay, review);
  app.add_option("--lang", language)->transform(CLI::IsMember({"en", "ja"}, CLI::ignore_case));
  app.add_option("--size", size, "WxH");
  CLI::Option* screenshot = app.add_option("--screenshot", arguments.screenshot, "Save a PNG after --ticks, and exit");
  app.add_option("--ticks", arguments.ticks, "Run this many ticks without waiting")
      ->check(CLI::Range(0, max_match_ticks))
      ->needs(screenshot);
  app.add_option("--export-sounds", arguments.sound_folder,
                 "Write the music and every sound as WAV files to this folder, and exit");
  take_only_decimals(app);
  try {
    app.parse(argc, argv);
    if (app.count("--seed") > 0) arguments.seed = parse_seed(seed);
    if (app.count("--size") > 0) arguments.size = parse_size(size);
    if (!language.empty()) arguments.language = language == "ja" ? Language::japanese : Language::english;
    if (std::ranges::any_of(online, &CLI::Option::count)) {
      Arrival& arrival = arguments.arrival.emplace();
      if (app.count("--join") > 0) arrival = arrival_by(invitation);
      if (app.count("--server") > 0) arrival.server = net::server_of_page(server);
      if (app.count("--name") > 0) arrival.name = net::read_nickname(name);
    }
    if (*game) arguments.setup.emplace(setup_for(request, catalogue())).rounds_to_win = rounds;
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : usage_status;
  } catch (const Error& error) {
    app.exit(CLI::ValidationError(error.what()));
    return usage_status;
  }
  return std::nullopt;
}

/// The platform's usual folder. Empty, with a notice, where it cannot be made.
std::filesystem::path data_folder(std::vector<Notice>& notices) {
  const std::unique_ptr<char, decltype(&SDL_free)> path(SDL_GetPrefPath(nullptr, "ochimono"), SDL_free);
  if (path) return path.get();
  notices.push_back({{"Nothing can be saved", "何も保存できません"}, SDL_GetError()});
  return {};
}

void run_loop(App& app, Window& window, Audio& audio, const Settings& settings) {
  using std::chrono::steady_clock;
  window.show();
  for (auto last = steady_clock::now(); app.is_running();) {
    if (app.is_idle()) {
      SDL_WaitEvent(nullptr);
      last = steady_clock::now();
    }
    const auto now = steady_clock::now();
    app.frame(std::chrono::duration<float>(now - std::exchange(last, now)).count());
    audio.follow(settings, app.has_focus());
    window.present();
    // A little short of a frame: this only paces a display that does not wait for its own refresh.
    std::this_thread::sleep_until(now + std::chrono::microseconds(900'000 / window.refresh_rate()));
  }
}

int run(int argc, char** argv) {
  Arguments arguments;
  if (const std::optional<int> status = parse(argc, argv, arguments)) return *status;
  if (!arguments.sound_folder.empty()) {
    export_sounds(arguments.sound_folder, looks());
    return 0;
  }
  const bool is_screenshot = !arguments.screenshot.empty();
  Window window(is_screenshot ? arguments.size.value_or(PixelSize{1280, 720}) : arguments.size);
  std::optional<Audio> audio;
  if (!is_screenshot) audio.emplace(every_cue(looks()));
  std::vector<Notice> notices;
  Store store(data_folder(notices), [](const Settings& settings) { check_settings(settings, catalogue()); });
  Shell shell{.catalogue = catalogue(),
              .looks = looks(),
              .store = store,
              .speaker = audio ? &*audio : nullptr,
              .forced_language = arguments.language,
              .is_unattended = is_screenshot,
              .notices = notices};
  App app(window, shell);
  if (arguments.setup) shell.open(play_screen(shell, *arguments.setup, arguments.seed));
  if (!arguments.replay.empty()) shell.open(replay_screen(shell, Playback::open(arguments.replay, catalogue())));
  if (!arguments.review.empty())
    shell.open(review_screen(shell, Playback::open(arguments.review, catalogue()).replay()));
  if (arguments.arrival) shell.open(lobby_screen(shell, *arguments.arrival));

  if (audio) {
    run_loop(app, window, *audio, shell.settings());
  } else {
    for (int tick = 0; tick < arguments.ticks; ++tick) app.advance(1.0F / ticks_per_second);
    app.draw_still();
    window.save_png(arguments.screenshot);
  }
  return 0;
}

}  // namespace
}  // namespace ochi

int main(int argc, char** argv) {
  try {
    return ochi::run(argc, argv);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "ochimono: %s\n", error.what());
    return ochi::bad_input_status;
  }
}
