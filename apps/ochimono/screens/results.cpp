#include <SDL.h>
#include <fmt/format.h>

#include "draw/backdrop.hpp"
#include "ochimono/online/words.hpp"
#include "ochimono/screens/page.hpp"
#include "ochimono/screens/screens.hpp"
#include "ochimono/screens/sharing.hpp"
#include "stage/names.hpp"

namespace ochi {
namespace {

using theme::space;

constexpr float quiet_seconds = 0.5F;
constexpr float place_height = 5.5F * space;
constexpr float line_height = 4 * space;

class ResultsScreen final : public Screen {
 public:
  ResultsScreen(Shell& shell, Ending ending) : Screen(shell), ending_(std::move(ending)), match_(ending_.match) {}

  Text title() const override { return {"Results", "結果"}; }
  bool is_overlay() const override { return true; }
  void advance(float seconds) override { age_ += seconds; }

  bool handle(const Signal& signal) override {
    if (is_retry(signal)) ending_.retry();
    // Someone who is still hammering the keys of play has not yet seen this screen.
    const bool is_menu_only = signal.is_pointer() || signal.is_press_of(Device::keyboard, SDL_SCANCODE_RETURN) ||
                              signal.is_press_of(Device::keyboard, SDL_SCANCODE_ESCAPE);
    if (is_menu_only || age_ > deaf_until_) return false;
    deaf_until_ = age_ + quiet_seconds;
    return true;
  }

  void run_menu() override {
    const std::vector<Line> lines = table();
    const float height = static_cast<float>(lines.size()) * line_height + heading_height() + 35 * space +
                         (ending_.place || has_remark() ? place_height : 0);
    const float width = 520 + 90 * static_cast<float>(std::max(match_.seat_count() - 2, 0));
    // On a phone on its side, the table stands beside the rest.
    const bool is_low = canvas().is_low();
    const Rect panel = canvas().bounds().inset(2 * space).limited(is_low ? Vec{width + 340, 400} : Vec{width, height});
    draw_panel(canvas(), panel);
    Rect room = panel.inset(3 * space);
    Rect side = is_low ? room.cut_right(room.w - 340, 3 * space) : Rect{};
    canvas().text(outcome_text(match_, winner(), canvas().language()), room.cut_top(7 * space),
                  {.size = theme::large_text,
                   .paint = outcome_paint(match_, winner()),
                   .zoom = mix(0.6F, 1.0F, ease_out_back(progress(age_, 0, 0.35F)))});
    canvas().text(caption(), room.cut_top(3 * space), {.size = theme::small_text, .paint = theme::soft_ink});
    if (ending_.place) draw_place(room.cut_top(place_height), *ending_.place);
    if (has_remark() && !ending_.place) draw_remark(room.cut_top(place_height));
    room.cut_top(1.5F * space);
    draw_table(is_low ? side : room, lines);

    Rect others = room.cut_bottom(theme::row, row_gap);
    const Text again = !ending_.placings.empty() && human_seats(match_.setup()).empty()
                           ? Text{"Back to the room", "ルームにもどる"}
                       : match_.seat_count() > 1 ? Text{"Rematch (R)", "もう一戦 (R)"}
                                                 : Text{"Play again (R)", "もう一度 (R)"};
    if (widgets().button(room.cut_bottom(7 * space), ending_.go_on ? Text{"Next", "つぎへ"} : again,
                         Widgets::Emphasis::primary)) {
      (ending_.go_on ? ending_.go_on : ending_.retry)();
    }
    if (widgets().button(others.cut_left(0.39F * others.w, row_gap), Text{"Watch replay", "リプレイ"})) {
      watch_replay(shell(), ending_.replay());
    }
    if (widgets().button(others.column(0, 2, row_gap), review_text))
      shell().open(review_screen(shell(), ending_.replay()));
    if (widgets().button(others.column(1, 2, row_gap),
                         ending_.placings.empty() ? Text{"Menu", "メニュー"} : Text{"Room", "ルーム"}) ||
        widgets().went_back()) {
      shell().close(2);
    }
  }

 private:
  struct Line {
    Text label;
    std::function<std::string(int seat)> value;
  };

  bool has_remark() const { return !ending_.remark.english.empty(); }

  std::optional<int> winner() const {
    return ending_.placings.empty() ? match_.winner() : net::winner_of(ending_.placings);
  }

  std::vector<Line> table() const {
    std::vector<Line> lines;
    const auto add = [&](Text label, auto value) {
      lines.push_back({label, [value](int seat) { return fmt::to_string(value(seat)); }});
    };
    const std::vector<net::Placing>& placings = ending_.placings;
    if (std::ranges::any_of(placings, [](const net::Placing& each) { return each.rating.has_value(); })) {
      add({"Rating", "レート"},
          [&](int seat) { return placings[seat].rating ? fmt::to_string(*placings[seat].rating) : ""; });
      add({"Change", "増減"}, [&](int seat) { return rating_change_text(placings[seat]); });
    }
    if (match_.setup().rounds_to_win > 1) {
      add({"Rounds", "勝ち数"}, [this](int seat) { return match_.progress().seats[seat].rounds_won; });
    }
    if (match_.mode().record == Mode::Record::time) {
      add({"Time", "タイム"}, [this](int seat) { return stopwatch_text(match_.total(seat).ticks); });
    } else {
      add({"Score", "スコア"}, [this](int seat) { return match_.total(seat).score; });
    }
    if (match_.board_count() > 1) {
      add({"Attack sent", "攻撃"}, [this](int seat) { return match_.total(seat).attack_sent; });
    }
    if (match_.mode().stages) return lines;
    // Where games meet, only what they all count.
    for (const Stat& stat : match_.game(0).stats) {
      bool is_shared = includes(stat.modes, match_.mode().id);
      for (int seat = 1; seat < match_.seat_count(); ++seat) {
        is_shared &= std::ranges::contains(match_.game(seat).stats, stat.id, &Stat::id);
      }
      if (is_shared) add(stat.name, [this, &stat](int seat) { return stat_text(seat, stat.id); });
    }
    return lines;
  }

  std::string stat_text(int seat, std::string_view id) const {
    // The match does not know that a CPU played on for someone who left.
    if (!ending_.placings.empty() && id == look_of(shell().looks, match_.game(seat)).place_stat) {
      return fmt::to_string(ending_.placings[seat].place);
    }
    const std::vector<Stat>& stats = match_.game(seat).stats;
    const auto stat = std::ranges::find(stats, id, &Stat::id);
    const Standing total = match_.total(seat);
    const double value = stat->value_of(total.stats[stat - stats.begin()], total.ticks);
    return fmt::format("{:.{}f}", value, stat->per_ticks == 0 ? 0 : stat->per_ticks > ticks_per_second ? 1 : 2);
  }

  std::string caption() const {
    std::string text = fmt::format("{}・{}", canvas().say(title_of(match_)), clock_text(match_.total(0).ticks));
    for (int seat = 0; seat < std::ssize(ending_.placings); ++seat) {
      if (!ending_.placings[seat].has_forfeited) continue;
      text += fill(canvas().say({"・{} forfeited", "・{}が棄権"}),
                   seat_name(match_.setup(), match_.game(seat), seat, canvas().language()));
    }
    return text;
  }

  void draw_place(Rect area, int place) const {
    const Text words = place == 0 ? Text{"New record!", "新記録！"} : Text{"Number {} of your best", "自己ベスト{}位"};
    const Rect band = area.cut_bottom(4.5F * space).limited({320 * ease_out(progress(age_, 0.1F, 0.4F)), place_height});
    canvas().rounded(band, band.h / 2, place == 0 ? theme::accent : theme::raised);
    canvas().text(fill(canvas().say(words), fmt::to_string(place + 1)), Rect::around(band.centre(), {280, band.h}),
                  {.paint = (place == 0 ? theme::night : theme::ink).faded(progress(age_, 0.25F, 0.45F))});
  }

  void draw_remark(Rect area) const {
    const Rect band = area.cut_bottom(4.5F * space).limited({320, place_height});
    canvas().rounded(band, band.h / 2, theme::night.faded(0.45F));
    canvas().text(ending_.remark, band.inset(2 * space, 0), {.paint = theme::soft_ink});
  }

  /// Many names on a narrow screen take two lines in turn, so that each can be wider than its column.
  bool staggers_names() const { return canvas().is_upright() && match_.seat_count() > 2; }
  float heading_height() const { return staggers_names() ? 1.5F * line_height : line_height; }

  void draw_table(Rect& room, const std::vector<Line>& lines) const {
    const int seats = match_.seat_count();
    const float label_share = seats > 2 ? 0.3F : 0.4F;
    const auto cell = [&](Rect row, int seat) {
      return row.cut_right(row.w * (seats == 1 ? 0.4F : 1 - label_share)).column(seat, seats, space);
    };
    const Rect heading = room.cut_top(heading_height());
    for (int seat = 0; seat < seats; ++seat) {
      Rect area = cell(heading, seat);
      if (staggers_names())
        area = area.inset(-2 * space, area.h / 4).moved({0, area.h / (seat % 2 == 0 ? -4.0F : 4.0F)});
      canvas().text(seat_name(match_.setup(), match_.game(seat), seat, canvas().language()), area,
                    {.size = staggers_names() ? theme::small_text : theme::body_text,
                     .paint = seat_paint(seat).towards(white, 0.3F)});
    }
    for (std::size_t i = 0; i < lines.size(); ++i) {
      const Rect row = room.cut_top(line_height);
      if (i % 2 == 0) canvas().rounded(row, space, theme::night.faded(0.3F));
      canvas().text(lines[i].label, Rect(row).cut_left(row.w * label_share).inset(1.5F * space, 0),
                    {.paint = theme::soft_ink, .align = Align::left});
      for (int seat = 0; seat < seats; ++seat) canvas().text(lines[i].value(seat), cell(row, seat));
    }
  }

  Ending ending_;
  const Match& match_;
  float age_ = 0;
  float deaf_until_ = quiet_seconds;
};

}  // namespace

std::unique_ptr<Screen> results_screen(Shell& shell, Ending ending) {
  return std::make_unique<ResultsScreen>(shell, std::move(ending));
}

}  // namespace ochi
