#include <fmt/format.h>

#include "match/clock.hpp"
#include "ochimono/screens/page.hpp"
#include "ochimono/screens/screens.hpp"
#include "ochimono/screens/sharing.hpp"
#include "stage/names.hpp"
#include "stage/stage.hpp"

namespace ochi {
namespace {

using sprites::Icon;
using theme::space;

constexpr std::array speeds{0.25F, 0.5F, 1.0F, 2.0F, 4.0F, 8.0F};
constexpr int normal_speed = 2;
constexpr int skip_ticks = 5 * ticks_per_second;

class ReplayScreen final : public Screen {
 public:
  ReplayScreen(Shell& shell, Playback playback)
      : Screen(shell), playback_(std::move(playback)), stage_(playback_.match(), shell.looks, shell.speaker) {
    seek(0);
  }

  Text title() const override { return {"Replay", "リプレイ"}; }
  bool is_busy() const override { return is_playing(); }

  bool handle(const Signal& signal) override {
    if (signal.kind == Signal::Kind::focus_lost) is_paused_ = true;
    if (signal.kind == Signal::Kind::copy) copy();
    return false;
  }

  void advance(float seconds) override {
    if (is_paused_) return;
    for (int due = clock_.advance(seconds, speeds[speed_]); due > 0 && !playback_.at_end(); --due) {
      playback_.advance();
      stage_.follow();
    }
    stage_.advance(seconds * speeds[speed_]);
  }

  void run_menu() override {
    const bool is_upright = canvas().is_upright();
    Rect room = canvas().bounds().inset(is_upright ? space : 2 * space, space);
    Rect bar = room.cut_bottom(5.5F * space, 1.5F * space).limited({1180, theme::row});
    const Rect upper_bar = is_upright ? room.cut_bottom(5.5F * space, 1.5F * space) : Rect{};
    stage_.draw(canvas(), room, {playback_.at_end() ? 0 : clock_.fraction(), shell().settings().calm});

    const auto button = [&](Icon icon) { return widgets().icon_button(bar.cut_left(7 * space, row_gap), icon); };
    if (button(Icon::close) || widgets().went_back()) shell().close();
    if (button(Icon::back)) seek(tick() - skip_ticks);
    widgets().prefer_next();
    if (button(is_playing() ? Icon::pause : Icon::play)) {
      is_paused_ = is_playing();
      if (playback_.at_end()) seek(0);
    }
    if (button(Icon::forward)) seek(tick() + skip_ticks);
    widgets().choice(bar.cut_left(is_upright ? bar.w : 17 * space, row_gap), "", fmt::format("×{}", speeds[speed_]),
                     speed_, speeds.size());

    Rect timeline = is_upright ? upper_bar : bar;
    const Rect review_area = timeline.cut_right(is_upright ? 7 * space : 14 * space, space);
    const Rect copy_area = copied_seat_ ? timeline.cut_right(7 * space, space) : Rect{};
    canvas().text(fmt::format("{} / {}", clock_text(tick()), clock_text(playback_.length())),
                  timeline.cut_right(12 * space, space), {.size = theme::small_text, .paint = theme::soft_ink});
    if (int wanted = tick(); widgets().slider(timeline, "", wanted, playback_.length(), skip_ticks)) seek(wanted);
    if (copied_seat_ && widgets().icon_button(copy_area, Icon::copy)) copy();
    if (is_upright ? widgets().icon_button(review_area, Icon::chart) : widgets().button(review_area, review_text)) {
      is_paused_ = true;
      shell().open(review_screen(shell(), playback_.replay()));
    }
  }

 private:
  int tick() const { return playback_.match().tick(); }
  bool is_playing() const { return !is_paused_ && !playback_.at_end(); }

  void copy() {
    if (copied_seat_) {
      copy_text(shell(), [&, seat = *copied_seat_] { return position_text(playback_.match(), seat); });
    }
  }

  void seek(int to) {
    playback_.seek(to);
    stage_.reset();
  }

  Playback playback_;
  Stage stage_;
  std::optional<int> copied_seat_ = seat_to_copy(playback_.match());
  Clock clock_;
  int speed_ = normal_speed;
  bool is_paused_ = false;
};

}  // namespace

std::unique_ptr<Screen> replay_screen(Shell& shell, Playback playback) {
  return std::make_unique<ReplayScreen>(shell, std::move(playback));
}

}  // namespace ochi
