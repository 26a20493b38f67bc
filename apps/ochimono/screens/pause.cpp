#include "draw/backdrop.hpp"
#include "ochimono/screens/page.hpp"
#include "ochimono/screens/screens.hpp"

namespace ochi {
namespace {

using theme::space;

class PauseScreen final : public Screen {
 public:
  PauseScreen(Shell& shell, const Game& game, std::function<void()> retry)
      : Screen(shell), game_(game), retry_(std::move(retry)) {}

  Text title() const override { return {"Paused", "ポーズ"}; }
  bool is_overlay() const override { return true; }

  bool handle(const Signal& signal) override {
    if (is_retry(signal)) retry_();
    return false;
  }

  void run_menu() override {
    const Rect panel = canvas().bounds().limited({340, 5 * (theme::row + row_gap) + 14 * space - row_gap});
    draw_panel(canvas(), panel);
    Rect room = panel.inset(3 * space);
    canvas().text(title(), room.cut_top(theme::row, 2 * space), {.size = theme::large_text});
    const auto row = [&] { return room.cut_top(theme::row, row_gap); };
    if (widgets().button(row(), Text{"Resume", "つづける"}, Widgets::Emphasis::primary) || widgets().went_back()) {
      shell().close();
    }
    if (widgets().button(row(), Text{"Retry (R)", "やりなおす (R)"})) retry_();
    if (widgets().button(row(), Text{"How to play", "あそびかた"})) shell().open(lessons_screen(shell(), game_));
    if (widgets().button(row(), Text{"Settings", "設定"})) shell().open(settings_screen(shell(), game_));
    if (widgets().button(row(), Text{"Leave the match", "やめる"})) shell().close(2);
  }

 private:
  const Game& game_;
  std::function<void()> retry_;
};

}  // namespace

std::unique_ptr<Screen> pause_screen(Shell& shell, const Game& game, std::function<void()> retry) {
  return std::make_unique<PauseScreen>(shell, game, std::move(retry));
}

}  // namespace ochi
