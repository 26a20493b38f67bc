#include "ochimono/screens/replay_loader.hpp"

#include "core/files.hpp"
#include "match/clock.hpp"
#include "ochimono/screens/page.hpp"
#include "ochimono/screens/screens.hpp"

namespace ochi {
namespace {

using std::chrono::steady_clock;

constexpr Text cannot_watch_text{"This replay cannot be played", "このリプレイは再生できません"};

class LoadingScreen final : public Screen {
 public:
  LoadingScreen(Shell& shell, ReplayLoader loader) : Screen(shell), loader_(std::move(loader)) {}

  Text title() const override { return {"Opening the replay", "リプレイを開いています"}; }
  bool is_busy() const override { return true; }

  void advance(float seconds) override {
    if (is_over_) return;
    is_over_ = true;
    std::unique_ptr<Screen> next;
    shell().attempt(cannot_watch_text, [&] {
      loader_.work_until(end_of_slice(seconds));
      share_ = static_cast<float>(loader_.playback().match().tick()) / static_cast<float>(loader_.playback().length());
      is_over_ = loader_.is_done();
      if (is_over_) next = replay_screen(shell(), std::move(loader_.playback()));
    });
    if (is_over_) shell().steps.push_back({1, std::move(next)});
  }

  void run_menu() override {
    const bool is_cancelled = run_progress(shell(), canvas().bounds(), title(), share_) || widgets().went_back();
    if (is_cancelled && !std::exchange(is_over_, true)) shell().close();
  }

 private:
  ReplayLoader loader_;
  float share_ = 0;
  bool is_over_ = false;
};

}  // namespace

ReplayLoader::ReplayLoader(Replay replay, Catalogue catalogue)
    : playback_(Playback::unplayed(std::move(replay), catalogue)) {}

ReplayLoader ReplayLoader::open(const std::filesystem::path& file, Catalogue catalogue) {
  const std::string text = read_file(file, max_replay_bytes);
  const std::string prefix = file.string() + ": ";
  try {
    ReplayLoader loader(read_replay(text, catalogue), catalogue);
    loader.error_prefix_ = prefix;
    return loader;
  } catch (const Error& error) {
    throw Error(prefix + error.what());
  }
}

void ReplayLoader::work_until(steady_clock::time_point deadline) try {
  do {
    for (int tick = 0; tick < ticks_per_second; ++tick) playback_.advance();
  } while (!is_done() && steady_clock::now() < deadline);
} catch (const Error& error) {
  throw Error(error_prefix_ + error.what());
}

steady_clock::time_point end_of_slice(float frame_seconds) {
  const std::chrono::duration<float> length(std::clamp(0.7F * frame_seconds, 0.005F, 0.025F));
  return steady_clock::now() + std::chrono::duration_cast<steady_clock::duration>(length);
}

void load_and_watch(Shell& shell, const std::function<ReplayLoader()>& start) {
  constexpr int longest_without_waiting = 60 * ticks_per_second;
  shell.attempt(cannot_watch_text, [&] {
    ReplayLoader loader = start();
    const bool is_short = loader.playback().length() <= longest_without_waiting;
    loader.work_until(is_short ? steady_clock::time_point::max() : steady_clock::now() + std::chrono::milliseconds(50));
    shell.open(loader.is_done() ? replay_screen(shell, std::move(loader.playback()))
                                : std::make_unique<LoadingScreen>(shell, std::move(loader)));
  });
}

}  // namespace ochi
