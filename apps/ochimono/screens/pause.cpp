#include "draw/backdrop.hpp"
#include "ochimono/screens/choices.hpp"
#include "ochimono/screens/page.hpp"
#include "ochimono/screens/screens.hpp"
#include "ochimono/screens/sharing.hpp"

namespace ochi {
namespace {

using theme::space;

class PauseScreen final : public Screen {
 public:
  PauseScreen(Shell& shell, const Match& match, bool is_kept, std::function<void()> retry)
      : Screen(shell), match_(match), is_kept_(is_kept), copied_seat_(seat_to_copy(match)), retry_(std::move(retry)) {}

  Text title() const override { return {"Paused", "ポーズ"}; }
  bool is_overlay() const override { return true; }
  void advance(float seconds) override { new_game_.advance(seconds); }

  bool handle(const Signal& signal) override {
    if (is_retry(signal) && !is_kept_) retry_();
    if (signal.kind == Signal::Kind::copy) copy();
    return false;
  }

  void run_menu() override {
    const Game& game = match_.game(0);
    const float rows = 5.0F + (copied_seat_ ? 1 : 0) + (match_.mode().has_editor ? 1 : 0);
    const Rect panel = canvas().bounds().limited({340, rows * (theme::row + row_gap) + 14 * space - row_gap});
    draw_panel(canvas(), panel);
    Rect room = panel.inset(3 * space);
    canvas().text(title(), room.cut_top(theme::row, 2 * space), {.size = theme::large_text});
    const auto row = [&] { return room.cut_top(theme::row, row_gap); };
    if (widgets().button(row(), Text{"Resume", "つづける"}, Widgets::Emphasis::primary) || widgets().went_back()) {
      shell().close();
    }
    if (is_kept_ ? new_game_.run(shell(), row()) : widgets().button(row(), Text{"Retry (R)", "やりなおす (R)"}))
      retry_();
    if (copied_seat_ && widgets().button(row(), match_.game(*copied_seat_).notation->copy_label)) copy();
    if (match_.mode().has_editor && widgets().button(row(), edit_text)) edit();
    if (widgets().button(row(), Text{"How to play", "あそびかた"})) shell().open(lessons_screen(shell(), game));
    if (widgets().button(row(), Text{"Settings", "設定"})) shell().open(settings_screen(shell(), game));
    if (widgets().button(row(),
                         is_kept_ ? Text{"Save and leave", "セーブしてやめる"} : Text{"Leave the match", "やめる"}))
      shell().close(2);
  }

 private:
  void copy() {
    if (copied_seat_) copy_text(shell(), [&, seat = *copied_seat_] { return position_text(match_, seat); });
  }

  void edit() {
    shell().attempt(cannot_edit_text, [&] {
      const Game& game = match_.game(0);
      Setup setup = remembered_setup(shell(), game, match_.mode());
      setup.seats[0].position = position_text(match_, 0);
      shell().close(2);
      shell().open(editor_screen(shell(), setup));
    });
  }

  const Match& match_;
  bool is_kept_;
  NewGameButton new_game_;
  std::optional<int> copied_seat_;
  std::function<void()> retry_;
};

}  // namespace

std::unique_ptr<Screen> pause_screen(Shell& shell, const Match& match, bool is_kept, std::function<void()> retry) {
  return std::make_unique<PauseScreen>(shell, match, is_kept, std::move(retry));
}

}  // namespace ochi
