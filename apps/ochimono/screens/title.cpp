#include "draw/backdrop.hpp"
#include "ochimono/online/screens.hpp"
#include "ochimono/online/words.hpp"
#include "ochimono/screens/choices.hpp"
#include "ochimono/screens/demo.hpp"
#include "ochimono/screens/page.hpp"
#include "ochimono/screens/quitting.hpp"
#include "ochimono/screens/save_labels.hpp"
#include "ochimono/screens/screens.hpp"
#include "sound/cues.hpp"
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
  explicit TitleScreen(Shell& shell) : Screen(shell), demos_(shell.catalogue.size()) {}

  Text title() const override { return {"Title", "タイトル"}; }

  void come_back() override { saves_.forget(); }

  void advance(float seconds) override {
    age_ += seconds;
    slide_ = approach(slide_, 0.0F, 16, seconds);
    for (std::unique_ptr<Demo>& demo : demos_) {
      if (demo) demo->advance(seconds);
      if (demo && demo->is_over()) demo.reset();
    }
  }

  bool handle(const Signal& signal) override {
    if (!signal.is_pointer()) return false;
    if (signal.kind == Signal::Kind::down) {
      const bool is_on_demo = std::ranges::any_of(demo_areas_, [&](Rect area) { return area.contains(signal.point); });
      swipe_from_ = is_on_demo ? std::optional(signal.point.x) : std::nullopt;
    } else if (swipe_from_ && std::abs(signal.point.x - *swipe_from_) > 6 * space) {
      swipe_ = signal.point.x < *swipe_from_ ? 1 : -1;
      swipe_from_.reset();
    }
    if (signal.kind == Signal::Kind::up) swipe_from_.reset();
    return false;
  }

  void run_menu() override {
    const bool is_upright = canvas().is_upright();
    const float gap = is_upright || canvas().is_low() ? 2 * space : 3 * space;
    Rect room = canvas().bounds().inset(2 * space, gap).limited({1240, 900});
    draw_logo(canvas(), room.cut_top(canvas().is_low() ? 48 : is_upright ? 64 : 80, 2 * space), age_);
    const Rect footer = room.cut_bottom(theme::row, 3 * space).limited({900, theme::row});
    run_cards(room, gap);
    const bool can_quit = shell().page_address.empty();
    const auto button = [&](int index, const Text& label) {
      return widgets().button(footer.column(index, can_quit ? 5 : 4, row_gap), label);
    };
    if (button(0, online_text)) {
      shell().attempt(no_connection_text, [&] { shell().open(lobby_screen(shell())); });
    }
    if (button(1, {"Records", "記録"})) shell().open(records_screen(shell()));
    if (button(2, {"Replays", "リプレイ"})) shell().open(replays_screen(shell()));
    if (button(3, {"Settings", "設定"})) shell().open(settings_screen(shell(), last_game(shell())));
    if (can_quit && button(4, {"Quit", "終了"})) quit_or_ask(shell());
  }

 private:
  /// As many as fit. Where there are more, they turn round: by the arrows at the ends, a swipe, or a press past the
  /// last.
  void run_cards(Rect room, float gap) {
    const float narrowest_card = canvas().is_low() ? 450 : 290;
    const int games = static_cast<int>(demos_.size());
    const int shown = std::clamp(static_cast<int>(room.w / narrowest_card), 1, games);
    const int last =
        static_cast<int>(std::ranges::find(shell().catalogue, &last_game(shell())) - shell().catalogue.begin());
    const int first = shown == games ? 0 : first_.value_or(last - last % shown);
    demo_areas_.clear();
    for (int place = 0; place < games; ++place) {
      const int index = (first + place) % games;
      if (place < shown) {
        run_card(room.column(place, shown, gap).moved({slide_, 0}), index, index == last);
      } else {
        demos_[index].reset();
      }
    }
    if (shown == games) return;
    draw_page_dots(canvas(), {room.x, room.bottom(), room.w, 3 * space}, games, first, shown);
    int step = widgets().push_past_edge() + std::exchange(swipe_, 0);
    if (step != 0) shell().play(cues::change);
    Rect arrows = room.inset(2 * space).cut_top(theme::row);
    if (widgets().icon_button(arrows.cut_left(theme::row), sprites::Icon::left)) step = -1;
    if (widgets().icon_button(arrows.cut_right(theme::row), sprites::Icon::right)) step = 1;
    if (step == 0) return;
    first_ = (first + games + step) % games;
    slide_ = static_cast<float>(step) * (room.column(0, shown, gap).w + gap);
  }

  void run_card(Rect card, int index, bool is_preferred) {
    const Game& game = *shell().catalogue[index];
    draw_panel(canvas(), card, theme::panel.towards(theme::sky_top, 0.35F), 3 * space);
    Rect room = card.inset(2 * space);
    canvas().text(game.name, room.cut_top(theme::row, space).inset(theme::row + space, 0),
                  {.size = std::min(theme::large_text, card.w / 10)});
    const bool is_wide = room.w > room.h * 1.05F;
    Rect words = is_wide ? room.cut_right(220, 2 * space).limited({220, 310}) : room.cut_bottom(184, space);
    if (!demos_[index]) demos_[index] = std::make_unique<Demo>(shell(), game, nullptr, ++demos_shown_);
    demos_[index]->draw(shell(), room);
    demo_areas_.push_back(room);

    const Rect others = words.cut_bottom(is_wide ? 2 * theme::row + row_gap : theme::row, row_gap);
    const Rect play = words.cut_bottom(9 * space, space);
    canvas().paragraph(canvas().say(game.about), words,
                       {.size = is_wide ? 0.9F * theme::body_text : theme::small_text,
                        .paint = theme::soft_ink,
                        .align = is_wide ? Align::left : Align::centre});
    if (is_preferred) widgets().prefer_next();
    run_play_button(play, game);
    const auto half = [&](int which) {
      return is_wide
                 ? Rect{others.x, others.y + static_cast<float>(which) * (theme::row + row_gap), others.w, theme::row}
                 : others.column(which, 2, row_gap);
    };
    if (widgets().button(half(0), Text{"Modes", "モード選択"})) shell().open(modes_screen(shell(), game));
    if (widgets().button(half(1), Text{"How to play", "あそびかた"})) shell().open(lessons_screen(shell(), game));
  }

  void run_play_button(Rect area, const Game& game) {
    const Mode& mode = last_mode(shell(), game);
    const Setup setup = remembered_setup(shell(), game, mode);
    const std::string& save = saves_.of(shell(), game, mode);
    std::string detail = line_up_text(setup, shell().catalogue, canvas().language());
    if (!save.empty()) detail = game.modes.size() > 1 ? detail + "・" + save : save;
    if (play_button(shell(), area, save.empty() ? Text{"Play", "あそぶ"} : continue_text, detail)) {
      start_match(shell(), game, setup);
    }
  }

  SaveLabels saves_;
  /// By game. Only a card that shows has one.
  std::vector<std::unique_ptr<Demo>> demos_;
  /// The game on the left, once they have been turned.
  std::optional<int> first_;
  std::uint64_t demos_shown_ = 0;
  /// How far the cards still are from their places.
  float slide_ = 0;
  /// A swipe starts on one of these, since on a button it would be a press.
  std::vector<Rect> demo_areas_;
  std::optional<float> swipe_from_;
  int swipe_ = 0;
  float age_ = 0;
};

}  // namespace

std::unique_ptr<Screen> title_screen(Shell& shell) { return std::make_unique<TitleScreen>(shell); }

}  // namespace ochi
