#include "draw/backdrop.hpp"
#include "ochimono/screens/demo.hpp"
#include "ochimono/screens/page.hpp"
#include "ochimono/screens/screens.hpp"

namespace ochi {
namespace {

using theme::space;

constexpr float seconds_to_read = 8;

class LessonsScreen final : public Screen {
 public:
  LessonsScreen(Shell& shell, const Game& game, std::optional<Setup> then)
      : Screen(shell), game_(game), then_(std::move(then)) {
    shell.settings().of(game.id).was_taught = true;
    show(0);
  }

  Text title() const override { return {"How to play", "あそびかた"}; }

  void advance(float seconds) override {
    demo_->advance(seconds);
    // The pages turn by themselves until the reader turns one.
    seconds_on_page_ += seconds;
    if (demo_->is_over()) show(was_turned_ || seconds_on_page_ < seconds_to_read ? page_ : page_ + 1);
  }

  void run_menu() override {
    Rect room = begin_page(shell(), canvas().say(title()), {960, 900});
    Rect panel =
        canvas().is_upright() ? room.cut_bottom(300, 2 * space) : room.cut_right(340, 3 * space).limited({340, 420});
    demo_->draw(shell(), room);
    draw_panel(canvas(), panel);
    panel = panel.inset(canvas().is_upright() ? 2 * space : 3 * space);

    if (widgets().button(panel.cut_bottom(theme::row, row_gap), then_ ? Text{"Play", "あそぶ"} : back_text,
                         Widgets::Emphasis::primary)) {
      shell().close();
      if (then_) shell().open(play_screen(shell(), *then_));
    }
    run_page_turner(panel.cut_bottom(theme::row, space));
    const Lesson& lesson = game_.lessons[page_];
    canvas().text(lesson.title, panel.cut_top(4 * space, space / 2),
                  {.size = 0.7F * theme::large_text, .paint = theme::accent, .align = Align::left});
    canvas().paragraph(canvas().say(lesson.body), panel, {.align = Align::left});
  }

 private:
  int page_count() const { return static_cast<int>(game_.lessons.size()); }

  void show(int page) {
    if (page != page_) seconds_on_page_ = 0;
    page_ = page % page_count();
    demo_ = std::make_unique<Demo>(shell(), game_, &game_.lessons[page_], 1);
  }

  void run_page_turner(Rect area) {
    int page = page_;
    // Left and right turn the page wherever the focus is.
    const int step = widgets().take_sideways();
    if (widgets().choice(area, "", "", page, page_count()) || step != 0) {
      was_turned_ = true;
      show(page + step + page_count());
    }
    draw_page_dots(canvas(), area, page_count(), page_);
  }

  const Game& game_;
  std::optional<Setup> then_;
  int page_ = 0;
  float seconds_on_page_ = 0;
  bool was_turned_ = false;
  std::unique_ptr<Demo> demo_;
};

}  // namespace

std::unique_ptr<Screen> lessons_screen(Shell& shell, const Game& game, std::optional<Setup> then) {
  return std::make_unique<LessonsScreen>(shell, game, std::move(then));
}

}  // namespace ochi
