#include "stage/stage.hpp"

#include <fmt/format.h>

#include "draw/sprites.hpp"
#include "sound/cues.hpp"
#include "stage/marks.hpp"
#include "stage/names.hpp"

namespace ochi {
namespace {

using Phase = Match::Phase;
using theme::space;

constexpr float name_height = 4.5F * space;
constexpr int ticks_per_count = countdown_ticks / 3;

int only_human(const Setup& setup) {
  const std::vector<int> seats = human_seats(setup);
  return seats.size() == 1 ? seats[0] : onlooker;
}

/// A shared board is shown as the person whose turn it is sees it, and between their turns as anyone does. With no
/// people there is nobody to hide a hand from, and the first seat's is shown.
int viewer_of_table(const Match& match) {
  const std::vector<int> people = human_seats(match.setup());
  if (people.empty() && has_remote_seat(match.setup())) return onlooker;
  if (people.size() < 2) return people.empty() ? 0 : people[0];
  return person_in_turn(match).value_or(onlooker);
}

}  // namespace

Stage::Stage(const Match& match, Looks looks, Speaker* speaker, Style style)
    : match_(match), looks_(looks), speaker_(speaker), style_(style), viewer_(only_human(match.setup())) {
  reset();
}

void Stage::reset() {
  boards_.resize(match_.board_count());
  for (int board = 0; board < match_.board_count(); ++board) {
    boards_[board].view = look_of(looks_, match_.game(board)).make_view();
    boards_[board].view->prepare(*match_.seen(board, viewer_));
  }
  round_ = match_.progress().round;
  undo_count_ = match_.progress().undo_count;
  verdict_tick_ = match_.phase() == Phase::round_over ? std::optional(match_.progress().phase_start) : std::nullopt;
  confetti_ = {};
}

void Stage::play(const Cue& cue) const { BoardSpeaker{speaker_}.play(cue); }

void Stage::follow(std::span<const Event> events, int settled_tick) {
  if (match_.progress().round != round_ || match_.progress().undo_count != undo_count_) reset();
  const Event* last = nullptr;
  for (const Event& event : events) {
    const int board = match_.board_of(event.seat);
    const float across = (static_cast<float>(board) + 0.5F) / static_cast<float>(match_.board_count());
    const bool is_rival = viewer_ != onlooker && board != match_.board_of(viewer_);
    // A run of like events, such as the steps of an instant shift, makes one sound.
    const bool is_echo = last && last->seat == event.seat && last->kind == event.kind;
    last = &event;
    boards_[board].view->react(event, {is_echo ? nullptr : speaker_, is_rival ? 0.45F : 1, across - 0.5F});
  }
  if (style_ == Style::full) announce_phase(settled_tick);
}

void Stage::announce_phase(int settled_tick) {
  int elapsed = match_.tick() - match_.progress().phase_start;
  if (match_.phase() == Phase::countdown && elapsed % ticks_per_count == 1) play(cues::count);
  if (match_.phase() == Phase::playing && elapsed == 0 && match_.mode().has_countdown) play(cues::go);
  if (match_.phase() != Phase::round_over || settled_tick < match_.progress().phase_start) {
    if (!match_.finished()) verdict_tick_.reset();
    return;
  }
  if (!verdict_tick_) verdict_tick_ = match_.tick();
  elapsed = match_.tick() - *verdict_tick_;
  const std::optional<int> winner = match_.progress().round_winner;
  if (elapsed == 0) play(winner && (viewer_ == onlooker || viewer_ == winner) ? cues::win : cues::lose);
  if (winner && elapsed % 9 == 0 && elapsed < 80) {
    const Vec place = Vec{0.3F, 0}.rotated(static_cast<float>(elapsed)) + Vec{0, -0.15F};
    confetti_.add({place, theme::bright[elapsed / 9 % 5], 22, 0.9F, 0.06F, 0.3F, 1.1F});
  }
}

void Stage::advance(float seconds) {
  for (const Shown& board : boards_) board.view->advance(seconds);
  confetti_.advance(seconds);
  undrawn_seconds_ += seconds;
  time_ += seconds;
}

// Side by side; or, for one person on an upright screen, their board large and the others small above it.
void Stage::arrange(Rect area) {
  const int count = match_.board_count();
  const float heading = style_ == Style::full && !match_.mode().shares_board ? name_height : 0;
  const bool is_stacked = area.h > area.w && count > 1;
  const auto place = [&](int board, Rect cell, bool faces_left) {
    const bool is_far = is_face_to_face_ && is_stacked && board == 0;
    boards_[board].pivot = is_far ? std::optional(cell.centre()) : std::nullopt;
    cell.cut_top(heading);
    boards_[board].places = boards_[board].view->arrange(cell, faces_left);
    return cell.w - boards_[board].places.whole.w;
  };
  if (is_stacked) {
    const int main = viewer_ == onlooker ? count - 1 : viewer_;
    const Rect strip = area.cut_top(area.h * (viewer_ == onlooker ? 0.5F : 0.25F), space / 2);
    for (int board = 0; board < count; ++board) {
      place(board, board == main ? area : strip.column(board - (board > main ? 1 : 0), count - 1, space), false);
    }
    return;
  }
  // On a wide screen the boards stay together, and the spare room goes to the sides.
  constexpr float gap = 3 * space;
  float spare = area.w;
  for (int board = 0; board < count; ++board) spare = std::min(spare, place(board, area.column(0, count, gap), false));
  area = area.inset(std::max(spare - gap, 0.0F) * static_cast<float>(count) / 2, 0);
  for (int board = 0; board < count; ++board) place(board, area.column(board, count, gap), 2 * board >= count);
}

void Stage::draw(Canvas& canvas, Rect area, Moment moment) {
  arrange(area);
  const int viewer = match_.mode().shares_board && !has_fixed_viewer_ ? viewer_of_table(match_) : viewer_;
  for (int board = 0; board < match_.board_count(); ++board) draw_board(canvas, board, viewer, moment);
  undrawn_seconds_ = 0;
  canvas.set_pivot(std::nullopt);
  draw_flights(canvas, moment.fraction);
  if (style_ == Style::boards_only) return;
  if (const std::optional<int> winner = match_.progress().round_winner) {
    const Rect field = boards_[match_.board_of(*winner)].places.field;
    canvas.set_pivot(boards_[match_.board_of(*winner)].pivot);
    confetti_.draw(canvas, field.centre(), field.w);
  }
  for (int seat = 0; seat < match_.seat_count(); ++seat) {
    canvas.set_pivot(boards_[match_.board_of(seat)].pivot);
    draw_name(canvas, seat);
    // A shared board shows how it ended by itself.
    if (verdict_tick_ && match_.phase() == Phase::round_over && !match_.mode().shares_board) {
      draw_verdict(canvas, seat, static_cast<float>(match_.tick() - *verdict_tick_) + moment.fraction);
    }
  }
  for (int board = 0; board < match_.board_count(); ++board) {
    if (match_.mode().has_countdown && (viewer_ == onlooker || board == match_.board_of(viewer_))) {
      canvas.set_pivot(boards_[board].pivot);
      draw_countdown(canvas, boards_[board].places.field, moment.fraction);
    }
  }
  canvas.set_pivot(std::nullopt);
}

void Stage::draw_board(Canvas& canvas, int board, int viewer, Moment moment) {
  const Match& shown = late_ && board != viewer_ ? *late_ : match_;
  const auto seen = shown.seen(board, viewer);
  const int seat = match_.mode().shares_board ? viewer : board;
  const bool has_mark = seat != onlooker && marks_[seat];
  BoardView& view = *boards_[board].view;
  canvas.set_pivot(boards_[board].pivot);
  view.draw(canvas, *seen, {shown.is_moving(board) ? moment.fraction : 0, moment.calm, undrawn_seconds_, has_mark});
  const float gleam = moment.calm ? 0 : 0.6F * pulse(time_, 1.2F);
  if (has_mark) view.draw_move(canvas, *seen, marks_[seat].value_or(0), marks::better.towards(white, gleam));
}

void Stage::draw_name(Canvas& canvas, int seat) const {
  const BoardPlaces& places = boards_[match_.board_of(seat)].places;
  const Rect heading{places.field.x, places.whole.y - name_height, places.field.w, name_height - space / 2};
  Rect line = (match_.mode().shares_board ? places.names[seat] : heading).inset(space / 2, 0);
  const float room_for_rounds = (line.w + space) / 2;
  const int rounds = match_.setup().rounds_to_win;
  for (int round = rounds - 1; round >= 0 && rounds > 1; --round) {
    const bool is_won = round < match_.progress().seats[seat].rounds_won;
    const float size = std::min(2.5F * space, room_for_rounds / static_cast<float>(rounds));
    canvas.sprite(sprites::symbol(4), line.cut_right(size).centre(), size, is_won ? theme::accent : white.faded(0.18F));
  }
  if (rounds > 1) line.cut_right(space / 2);
  canvas.sprite(sprites::disc, line.cut_left(1.5F * space, space).centre(), 1.5F * space, seat_paint(seat));
  const bool is_alone = match_.seat_count() == 1 && viewer_ == seat;
  canvas.text(is_alone ? std::string(canvas.say(title_of(match_)))
                       : seat_name(match_.setup(), match_.game(seat), seat, canvas.language()),
              line, {.align = Align::left});
}

void Stage::draw_flights(Canvas& canvas, float fraction) const {
  for (const Flight& flight : match_.progress().flights) {
    if (flight.attack.amount == 0) continue;
    const Rect field = boards_[flight.from].places.field;
    const Vec start = boards_[flight.from].turned(field.centre());
    const Vec tray = boards_[flight.to].turned(boards_[flight.to].places.tray);
    const auto position = [&](float t) {
      const float along = ease_in_out(t);
      return mix(start, tray, along) - Vec{0, field.h * 1.1F * along * (1 - along)};
    };
    const float t = unit(1 - (static_cast<float>(flight.due_tick - match_.tick()) - fraction) / attack_flight_ticks);
    constexpr int trail = 14;
    for (int i = trail; i >= 0; --i) {
      const float nearness = 1 - static_cast<float>(i) / (trail + 1);
      canvas.sprite(sprites::glow, position(unit(t - 0.014F * static_cast<float>(i))), field.w * 0.42F * nearness,
                    seat_paint(flight.from).towards(white, 0.35F).faded(0.45F * nearness * progress(t, 0, 0.2F)));
    }
    const float zoom = ease_out_back(progress(t, 0, 0.25F)) * mix(1.0F, 0.55F, progress(t, 0.7F, 1));
    boards_[flight.from].view->draw_attack(canvas, flight.attack, position(t), {{zoom, zoom}, 2 * pi * ease_in_out(t)});
  }
}

void Stage::draw_countdown(Canvas& canvas, Rect area, float fraction) const {
  const float beats = (static_cast<float>(match_.tick() - match_.progress().phase_start) + fraction) / ticks_per_count;
  const bool is_counting = match_.phase() == Phase::countdown;
  if (!is_counting && (match_.phase() != Phase::playing || beats >= 1)) return;
  const float t = beats - std::floor(beats);
  const std::string word =
      is_counting ? fmt::to_string(3 - static_cast<int>(beats)) : std::string(canvas.say({"Go!", "スタート！"}));
  canvas.text(word, area.inset(2 * space),
              {.size = (is_counting ? 3 : 1.5F) * theme::large_text,
               .paint = (is_counting ? theme::ink : theme::accent).faded(1 - progress(t, 0.7F, 1)),
               .zoom = mix(0.5F, 1.0F, ease_out_back(progress(t, 0, 0.3F))),
               .has_outline = true});
}

void Stage::draw_verdict(Canvas& canvas, int seat, float age) const {
  const std::optional<int> winner = match_.progress().round_winner;
  const Text verdict = match_.seat_count() == 1 ? solo_outcome(match_)
                       : !winner                ? Text{"Draw", "引き分け"}
                       : winner == seat         ? Text{"Win!", "勝ち！"}
                                                : Text{"Lose", "負け"};
  const float t = progress(age, 12, 34);
  const Rect field = boards_[seat].places.field;
  canvas.rounded(field.limited({field.w * 0.86F, field.w / 4 * ease_out(t)}), theme::corner, theme::night.faded(0.85F));
  canvas.text(verdict, field.inset(field.w / 8),
              {.size = field.w / 8,
               .paint = (winner == seat ? theme::accent : theme::ink).faded(ease_out(t)),
               .zoom = mix(0.4F, 1.0F, ease_out_back(t)),
               .has_outline = true});
  if (!match_.mode().allows_undo || winner || viewer_ != seat || match_.finished()) return;
  canvas.text(Text{"You can still undo", "まだ手を戻せます"},
              field.limited({field.w * 0.86F, 0}).moved({0, field.w / 5}),
              {.paint = theme::accent.faded(t), .has_outline = true});
}

bool Stage::is_on_board(int seat, Vec point) const {
  const Shown& board = boards_[match_.board_of(seat)];
  return board.places.whole.contains(board.turned(point));
}

BoardPoint Stage::locate(int seat, Vec point) const {
  const Shown& board = boards_[match_.board_of(seat)];
  const BoardPoint place = board.view->locate(board.turned(point));
  return {std::clamp(place.x, -max_coordinate, max_coordinate), std::clamp(place.y, -max_coordinate, max_coordinate)};
}

}  // namespace ochi
