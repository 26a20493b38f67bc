#include <fmt/format.h>

#include <chrono>

#include "draw/backdrop.hpp"
#include "ochimono/screens/choices.hpp"
#include "ochimono/screens/comparison.hpp"
#include "ochimono/screens/page.hpp"
#include "ochimono/screens/replay_loader.hpp"
#include "ochimono/screens/screens.hpp"
#include "ochimono/screens/value_graph.hpp"
#include "stage/marks.hpp"
#include "stage/names.hpp"

namespace ochi {
namespace {

using theme::space;

constexpr float mistake_tile_height = 7 * space;

class ReviewScreen final : public Screen {
 public:
  ReviewScreen(Shell& shell, Replay replay) : Screen(shell), replay_(std::move(replay)) {
    const std::vector<int> people = human_seats(replay_.setup);
    studies_.resize(replay_.setup.seats.size());
    turn_to(people.empty() ? 0 : people[0]);
  }

  Text title() const override { return review_text; }
  bool is_busy() const override { return !review().is_done(); }

  bool handle(const Signal& signal) override {
    if (signal.is_pointer() && signal.kind == Signal::Kind::down && review().is_done()) {
      if (const std::optional<int> index = study().graph.mistake_at(signal.point, mistakes())) {
        choose(*index);
        page_ = *index / per_page_;
      }
    }
    return false;
  }

  void advance(float seconds) override {
    if (review().is_done()) return;
    // The clock only cuts the work into frames.
    const auto end = end_of_slice(seconds);
    try {
      while (!review().is_done() && std::chrono::steady_clock::now() < end) study().review.work();
    } catch (const Error& error) {
      shell().close();
      shell().notices.push_back({cannot_review_text, error.what(), true});
    }
    study().graph.follow(review().course(seat_));
    has_just_finished_ = review().is_done();
    if (has_just_finished_) choose(0);
  }

  void run_menu() override {
    const Places places = lay_out();
    run_heading(places.heading, places.seat);
    study().graph.draw(canvas(), places.graph, mistakes(), chosen());
    if (!review().is_done()) {
      const Text words{"The coach is studying the match", "コーチが対戦を調べています"};
      if (run_progress(shell(), places.boards, words, static_cast<float>(review().progress()))) shell().close();
      return;
    }
    canvas().text(summary(), places.summary,
                  {.size = theme::small_text, .paint = theme::soft_ink, .align = Align::left});
    if (mistakes().empty()) return draw_praise(places.boards);
    run_list(places.list, places.pager);
    if (comparison_) comparison_->draw(canvas(), places.boards);
    if (widgets().button(places.action, Text{"Take over from here", "ここから打ちなおす"},
                         Widgets::Emphasis::primary)) {
      play_on(mistakes()[chosen_]);
    }
  }

 private:
  /// A seat is reviewed only once it is looked at, and keeps what is done while another is.
  struct Study {
    Study(const Replay& replay, Catalogue catalogue, int seat)
        : review(replay, catalogue, {seat}), graph(replay.ticks) {}

    Review review;
    ValueGraph graph;
  };

  struct Places {
    Rect heading;
    Rect seat;
    Rect graph;
    Rect summary;
    Rect list;
    Rect pager;
    Rect boards;
    Rect action;
  };

  Study& study() const { return *studies_[seat_]; }
  const Review& review() const { return study().review; }
  const Match& match() const { return review().playback().match(); }
  const std::vector<Mistake>& mistakes() const { return review().mistakes(); }
  int mistake_count() const { return static_cast<int>(mistakes().size()); }
  const Mistake* chosen() const { return comparison_ ? &mistakes()[chosen_] : nullptr; }

  void turn_to(int seat) {
    seat_ = seat;
    if (!studies_[seat]) studies_[seat] = std::make_unique<Study>(replay_, shell().catalogue, seat);
    page_ = 0;
    choose(0);
  }

  void choose(int index) {
    chosen_ = index;
    comparison_.reset();
    if (review().is_done() && index < mistake_count()) comparison_.emplace(shell().looks, match(), mistakes()[index]);
  }

  void play_on(const Mistake& mistake) {
    shell().attempt(cannot_start_text, [&] {
      shell().open(take_over_screen(
          shell(), take_over(study().review.playback(), shell().catalogue, mistake.seat, mistake.tick)));
    });
  }

  Places lay_out() const {
    Places places;
    const bool has_seats = match().seat_count() > 1;
    Rect room = canvas().bounds().inset(canvas().is_upright() ? 1.5F * space : 2 * space, 2 * space);
    if (canvas().is_upright()) {
      places.heading = room.cut_top(theme::row, row_gap);
      if (has_seats) places.seat = places.heading.cut_right(places.heading.w * 0.48F, space);
      places.graph = room.cut_top(std::min(0.15F * room.h, 20 * space), space / 2);
      places.summary = room.cut_top(3 * space, space / 2);
      places.list = room.cut_top(mistake_tile_height, row_gap);
      places.action = room.cut_bottom(theme::row, row_gap);
      if (mistake_count() > tiles_across(places.list)) places.pager = places.action.cut_left(0.4F * room.w, row_gap);
      places.boards = room;
      return places;
    }
    if (review().is_done() && mistakes().empty()) {
      room = room.limited({900, room.h});
      places.heading = room.cut_top(theme::row, 2 * space);
      if (has_seats) places.seat = places.heading.cut_right(310, space);
      places.graph = room.cut_top(0.45F * room.h, space / 2);
      places.summary = room.cut_top(3.5F * space);
      places.boards = room;
      return places;
    }
    room = room.limited({1500, room.h});
    Rect side = room.cut_left(std::clamp(0.3F * room.w, 310.0F, 400.0F), 3 * space);
    places.heading = side.cut_top(theme::row, 1.5F * space);
    if (has_seats) places.seat = side.cut_top(theme::row, row_gap);
    places.graph = side.cut_top(canvas().is_low() ? 15 * space : 20 * space, space / 2);
    places.summary = side.cut_top(3.5F * space, space / 2);
    if (mistake_count() > rows_down(side)) places.pager = side.cut_bottom(theme::row, row_gap);
    places.list = side;
    places.action = room.cut_bottom(theme::row, row_gap).limited({340, theme::row});
    places.boards = room;
    return places;
  }

  static int tiles_across(Rect list) { return static_cast<int>(list.w / (12 * space)); }
  static int rows_down(Rect list) { return std::max(static_cast<int>((list.h + space) / (theme::row + space)), 1); }

  void run_heading(Rect heading, Rect seat_area) {
    if (widgets().icon_button(heading.cut_left(theme::row, 1.5F * space), sprites::Icon::left) ||
        widgets().went_back()) {
      shell().close();
    }
    canvas().text(title(), heading, {.size = theme::large_text, .align = Align::left});
    if (seat_area.w <= 0) return;
    const std::string name = seat_name(match().setup(), match().game(seat_), seat_, canvas().language());
    if (int seat = seat_; widgets().choice(seat_area, "", name, seat, match().seat_count())) turn_to(seat);
    keeps_focus_ = widgets().last_has_focus();
  }

  std::string summary() const {
    return fmt::format(fmt::runtime(canvas().say({"Decisions: {}・Mistakes: {}", "{}手・ミス{}回"})),
                       review().course(seat_).points.size(), mistake_count());
  }

  void draw_praise(Rect area) const {
    const bool has_played = !review().course(seat_).points.empty();
    Rect room = area.limited({area.w, 22 * space});
    const Vec centre = room.cut_top(12 * space, 2 * space).centre();
    const Paint paint = has_played ? marks::better : theme::soft_ink;
    canvas().sprite(sprites::glow, centre, 26 * space, paint.faded(0.35F));
    canvas().sprite(sprites::disc, centre, 11 * space, paint);
    canvas().sprite(sprites::icon(has_played ? sprites::Icon::check : sprites::Icon::chart), centre, 7 * space,
                    theme::night);
    canvas().text(has_played ? Text{"No mistakes found", "ミスは見つかりませんでした"}
                             : Text{"No moves to review", "調べる手がありません"},
                  room.cut_top(5 * space), {.size = 1.4F * theme::body_text});
  }

  void run_list(Rect list, Rect pager_area) {
    const std::size_t widgets_before_list = match().seat_count() > 1 ? 2 : 1;
    const bool is_across = canvas().is_upright();
    const int per_page = is_across ? tiles_across(list) : rows_down(list);
    if (std::exchange(per_page_, per_page) != per_page) page_ = chosen_ / per_page;
    widgets().prefer_next();
    if (std::exchange(has_just_finished_, false) && !keeps_focus_) widgets().focus_on(widgets_before_list);
    const int first = page_ * per_page;
    const int count = std::min(per_page, mistake_count() - first);
    const bool steers_by_focus = shell().last_device == Device::keyboard || shell().last_device == Device::gamepad;
    bool is_confirmed = false;
    for (int index = first; index < first + count; ++index) {
      const Rect area = is_across ? list.column(index - first, per_page, space) : list.cut_top(theme::row, space);
      // A mouse crosses other rows on its way, so for it only a click chooses.
      const bool is_pressed = widgets().tile(area);
      if ((is_pressed || (steers_by_focus && widgets().last_has_focus())) && index != chosen_) choose(index);
      is_confirmed |= is_pressed && steers_by_focus;
      draw_entry(area, index);
    }
    // On to the button that takes over, which arrows could not reach without choosing other entries on the way.
    if (is_confirmed) widgets().focus_on(widgets_before_list + count + (pager_area.w > 0 ? 1 : 0));
    if (pager_area.w <= 0) return;
    const int pages = (mistake_count() + per_page - 1) / per_page;
    if (widgets().choice(pager_area, "", fmt::format("{} / {}", page_ + 1, pages), page_, pages)) {
      choose(page_ * per_page);
      widgets().focus_on(widgets_before_list + std::min(per_page, mistake_count() - chosen_));
    }
  }

  void draw_entry(Rect area, int index) const {
    const Mistake& mistake = mistakes()[index];
    const Verdict& verdict = mistake.verdict;
    if (index == chosen_) canvas().outline(area, 1.5F * space, 2.5F, theme::accent);
    const std::string loss = verdict.value ? amount_text(verdict.yardstick, -verdict.loss, canvas().language())
                                           : std::string(canvas().say({"Fatal", "敗着"}));
    const Paint time_paint = index == chosen_ ? theme::accent : theme::ink;
    const Paint loss_paint = marks::played.towards(white, 0.25F);
    Rect room = area.inset(canvas().is_upright() ? space / 2 : 1.5F * space, space / 2);
    if (canvas().is_upright()) {
      canvas().text(clock_text(mistake.tick), room.cut_top(0.55F * room.h), {.paint = time_paint});
      return canvas().text(loss, room, {.size = theme::small_text, .paint = loss_paint});
    }
    canvas().text(clock_text(mistake.tick), room.cut_left(6.5F * space, space / 2),
                  {.paint = time_paint, .align = Align::left});
    canvas().text(loss, room.cut_right(11 * space, space),
                  {.size = theme::small_text, .paint = loss_paint, .align = Align::right});
    canvas().text(match().game(seat_).coaching->name_move(*mistake.seen, mistake.played, canvas().language()), room,
                  {.size = theme::small_text, .paint = theme::soft_ink, .align = Align::left});
  }

  Replay replay_;
  std::vector<std::unique_ptr<Study>> studies_;
  int seat_ = 0;
  int chosen_ = 0;
  std::optional<Comparison> comparison_;
  int page_ = 0;
  int per_page_ = 1;
  bool has_just_finished_ = false;
  /// Someone who is stepping through the seats is not led away to the list.
  bool keeps_focus_ = false;
};

}  // namespace

std::unique_ptr<Screen> review_screen(Shell& shell, Replay replay) {
  return std::make_unique<ReviewScreen>(shell, std::move(replay));
}

}  // namespace ochi
