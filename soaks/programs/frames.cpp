// Prints the CPU time of each frame of the window, in microseconds, without the drawing that SDL does.
// The first includes opening the screen. The last line has the frames in which a picture was not finished, and
// the most memory used, in kilobytes.
#include <fmt/format.h>
#include <sys/resource.h>

#include <ctime>
#include <set>

#include "core/parallel.hpp"
#include "core/random.hpp"
#include "games/catalogue.hpp"
#include "games/looks.hpp"
#include "ochimono/app/app.hpp"
#include "ochimono/screens/screens.hpp"
#include "players/request.hpp"

namespace ochi {
namespace {

constexpr const char* usage =
    "usage: ochi_frames FOLDER WIDTH HEIGHT FRAMES title|replays|records|open FILE|seek FILE|play GAME MODE PLAYERS";
constexpr float frame_seconds = 1.0F / ticks_per_second;

long microseconds_of(const std::function<void()>& work) {
  const auto now = [] {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return time.tv_sec * 1'000'000 + time.tv_nsec / 1000;
  };
  const long start = now();
  work();
  return now() - start;
}

void tap_key(SDL_Scancode code) {
  for (const Uint32 type : {SDL_KEYDOWN, SDL_KEYUP}) {
    SDL_Event event{.type = type};
    event.key.keysym.scancode = code;
    SDL_PushEvent(&event);
  }
}

/// Six presses a second, and a hint every second.
void press_as_a_person(int frame, Random& random) {
  constexpr std::array keys{SDL_SCANCODE_LEFT, SDL_SCANCODE_RIGHT, SDL_SCANCODE_UP,
                            SDL_SCANCODE_DOWN, SDL_SCANCODE_SPACE, SDL_SCANCODE_X};
  if (frame % 10 == 0) tap_key(keys[random.below(keys.size())]);
  if (frame % 60 == 5) tap_key(SDL_SCANCODE_H);
}

/// Anywhere along it. Returns the time that was shown before.
std::string touch_timeline(const Canvas& canvas, Random& random) {
  const auto captions = canvas.captions();
  const auto speed = std::ranges::find(captions, "×1", &Canvas::Caption::text);
  const auto clock = std::ranges::find_if(captions.rbegin(), captions.rend(),
                                          [](const Canvas::Caption& each) { return each.text.find(" / ") < 9; });
  if (speed == captions.end() || clock == captions.rend()) throw Error("the replay's timeline is not on screen");
  const float x = mix(speed->area.right() + 60, clock->area.x - 20, static_cast<float>(random.below(1000)) / 1000);
  for (const Uint32 type : {SDL_FINGERDOWN, SDL_FINGERUP}) {
    SDL_Event event{.type = type};
    event.tfinger.x = x / canvas.bounds().w;
    event.tfinger.y = clock->area.centre().y / canvas.bounds().h;
    SDL_PushEvent(&event);
  }
  return clock->text;
}

void open_screen(Shell& shell, std::span<const std::string> words, std::uint64_t seed) {
  const std::string& screen = words[0];
  if (screen == "play" && words.size() == 4) {
    shell.open(play_screen(shell, setup_for({words[1], words[2], words[3], {}, ""}, catalogue()), seed));
  } else if ((screen == "open" || screen == "seek") && words.size() == 2) {
    shell.open(replay_screen(shell, Playback::open(words[1], catalogue())));
  } else if (screen == "replays") {
    shell.open(replays_screen(shell));
  } else if (screen == "records") {
    shell.open(records_screen(shell));
  } else if (screen != "title") {
    throw Error(usage);
  }
}

void time_frames(std::span<const std::string> arguments) {
  const std::span words = arguments.subspan(4);
  // So that all of a search is on the clock.
  const ThreadShare one_core(1);
  Window window(PixelSize{std::stoi(arguments[1]), std::stoi(arguments[2])});
  std::unique_ptr<Store> store;
  const long reading = microseconds_of([&] { store = std::make_unique<Store>(arguments[0]); });
  Shell shell{.catalogue = catalogue(), .looks = looks(), .store = *store};
  App app(window, shell);
  Random random(2027);
  long opening = microseconds_of([&] { open_screen(shell, words, random.next()); });
  if (words[0] == "records") opening += reading;
  if (words[0] == "seek") {
    opening = 0;
    app.compose_frame(frame_seconds);
  }
  std::set<std::string> times_shown;
  int frames_with_drafts = 0;
  for (int frame = 0; frame < std::stoi(arguments[3]); ++frame) {
    // A match that has ended is played again.
    if (app.top().is_overlay()) {
      shell.close(2);
      open_screen(shell, words, random.next());
    }
    if (words[0] == "play") press_as_a_person(frame, random);
    if (words[0] == "seek") times_shown.insert(touch_timeline(shell.canvas, random));
    fmt::print("{}\n", std::exchange(opening, 0) + microseconds_of([&] { app.compose_frame(frame_seconds); }));
    frames_with_drafts += shell.canvas.atlas().has_orders() ? 1 : 0;
  }
  if (words[0] == "seek" && times_shown.size() < 3) throw Error("the touches did not seek");
  rusage used{};
  getrusage(RUSAGE_SELF, &used);
  fmt::print("{} {}\n", frames_with_drafts, used.ru_maxrss);
}

}  // namespace
}  // namespace ochi

int main(int argc, char** argv) try {
  const std::vector<std::string> arguments(argv + 1, argv + argc);
  if (arguments.size() < 5) throw ochi::Error(ochi::usage);
  ochi::time_frames(arguments);
} catch (const std::exception& error) {
  fmt::print(stderr, "ochi_frames: {}\n", error.what());
  return 1;
}
