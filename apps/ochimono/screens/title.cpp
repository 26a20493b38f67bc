#include "draw/backdrop.hpp"
#include "ochimono/screens/choices.hpp"
#include "ochimono/screens/demo.hpp"
#include "ochimono/screens/page.hpp"
#include "ochimono/screens/screens.hpp"
#include "stage/names.hpp"

namespace ochi {
namespace {

using theme::space;

/// The name, with a ball for each O. They drop in one after another.
void draw_logo(Canvas& canvas, Rect area, float seconds) {
  constexpr std::array<std::string_view, 5> parts{"", "chim", "", "n", ""};
  const float size = std::min(area.h, area.w / 5.6F);
  const auto ball_size = [&](std::size_t part) { return size * (part == 0 ? 0.86F : 0.62F); };
  const auto width = [&](std::size_t part) {
    return parts[part].empty() ? ball_size(part) + size / 20 : Canvas::text_width(parts[part], size);
  };
  float total = 0;
  for (std::size_t part = 0; part < parts.size(); ++part) total += width(part);
  Rect line = area.limited({total, area.h});
  for (std::size_t part = 0; part < parts.size(); ++part) {
    const Rect place = line.cut_left(width(part));
    if (!parts[part].empty()) {
      canvas.text(parts[part], place.inset(-space, 0).moved({0, 3}), {.size = size, .paint = theme::night.faded(0.5F)});
      canvas.text(parts[part], place.inset(-space, 0), {.size = size});
      continue;
    }
    const float t = progress(seconds - 0.07F * static_cast<float>(part), -0.25F, 0.75F);
    const float bounce = std::abs(std::cos(2.5F * pi * t)) * (1 - t) * (1 - t) * 1.5F * size;
    const Vec centre{place.centre().x, place.centre().y + 0.4F * size - ball_size(part) / 2 - bounce};
    canvas.sprite(sprites::marble(std::array{0, 4, 1}[part / 2]), centre, ball_size(part));
    canvas.sprite(sprites::disc, centre, ball_size(part) - 0.34F * size, theme::sky_top);
  }
}

class TitleScreen final : public Screen {
 public:
  explicit TitleScreen(Shell& shell) : Screen(shell) { restart_demo(); }

  Text title() const override { return {"Title", "タイトル"}; }

  void advance(float seconds) override {
    age_ += seconds;
    demo_->advance(seconds);
    if (demo_->is_over()) restart_demo();
  }

  void run_menu() override {
    const bool is_upright = canvas().is_upright();
    Rect room = canvas().bounds().inset(2 * space, is_upright ? 2 * space : 3 * space).limited({900, 900});
    draw_logo(canvas(), room.cut_top(is_upright ? 64 : 88, 2 * space), age_);
    const Rect footer = room.cut_bottom(theme::row, is_upright ? 2 * space : 3 * space);
    run_card(room);
    const auto button = [&](int index, const Text& label) {
      return widgets().button(footer.column(index, 4, row_gap), label);
    };
    if (button(0, {"Records", "記録"})) shell().open(records_screen(shell()));
    if (button(1, {"Replays", "リプレイ"})) shell().open(replays_screen(shell()));
    if (button(2, {"Settings", "設定"})) shell().open(settings_screen(shell(), game()));
    if (button(3, {"Quit", "終了"})) shell().close();
  }

 private:
  const Game& game() const { return *shell().catalogue[card_]; }
  void restart_demo() { demo_ = std::make_unique<Demo>(shell(), game(), nullptr, ++demos_shown_); }

  void run_card(Rect card) {
    const bool is_upright = canvas().is_upright();
    draw_panel(canvas(), card, theme::panel.towards(theme::sky_top, 0.35F), 3 * space);
    Rect room = card.inset(is_upright ? 2 * space : 3 * space);
    Rect words = is_upright ? room.cut_bottom(262, space) : room.cut_right(340, 3 * space).limited({340, 372});
    demo_->draw(shell(), room);

    const Align align = is_upright ? Align::centre : Align::left;
    Rect heading = words.cut_top(theme::row, is_upright ? 0 : space);
    const Rect modes =
        is_upright ? words.cut_bottom(theme::row, row_gap) : words.cut_bottom(2 * theme::row + row_gap, row_gap);
    const Rect play = words.cut_bottom(9 * space, space);
    canvas().paragraph(
        canvas().say(game().about), words,
        {.size = is_upright ? theme::small_text : theme::body_text, .paint = theme::soft_ink, .align = align});
    run_play_button(play);
    const auto half = [&](int index) {
      return is_upright
                 ? modes.column(index, 2, row_gap)
                 : Rect{modes.x, modes.y + static_cast<float>(index) * (theme::row + row_gap), modes.w, theme::row};
    };
    if (widgets().button(half(0), Text{"Modes", "モード選択"})) shell().open(modes_screen(shell(), game()));
    if (widgets().button(half(1), Text{"How to play", "あそびかた"})) shell().open(lessons_screen(shell(), game()));

    if (shell().catalogue.size() == 1) {
      canvas().text(game().name, heading, {.size = theme::large_text, .align = align});
    } else if (widgets().choice(heading, "", canvas().say(game().name), card_,
                                static_cast<int>(shell().catalogue.size()))) {
      restart_demo();
    }
  }

  void run_play_button(Rect area) {
    const Mode& mode = last_mode(shell(), game());
    const Setup setup = remembered_setup(shell().settings().of(game().id), game(), mode);
    if (widgets().button(area, "", Widgets::Emphasis::primary)) start_match(shell(), game(), setup);
    const std::string caption = line_up_text(setup, game(), canvas().language());
    Rect room = area.inset(space);
    canvas().text(caption, room.cut_bottom(2.5F * space),
                  {.size = theme::small_text, .paint = theme::night.faded(0.75F)});
    canvas().text(Text{"Play", "あそぶ"}, room, {.size = 0.7F * theme::large_text, .paint = theme::night});
  }

  int card_ = 0;
  std::uint64_t demos_shown_ = 0;
  std::unique_ptr<Demo> demo_;
  float age_ = 0;
};

}  // namespace

std::unique_ptr<Screen> title_screen(Shell& shell) { return std::make_unique<TitleScreen>(shell); }

}  // namespace ochi
