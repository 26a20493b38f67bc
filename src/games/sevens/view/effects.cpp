#include "games/sevens/view/effects.hpp"

#include "draw/sprites.hpp"
#include "games/sevens/view/faces.hpp"

namespace ochi::sevens {
namespace {

constexpr float trip_seconds = 0.34F;
// After the joker sets off.
constexpr float partner_delay = 0.15F;
constexpr float forced_delay = 0.65F;
constexpr float joker_leaves = 0.95F;
constexpr float talk_seconds = 2.6F;

void draw_trip(Canvas& canvas, Card card, Rect slot, Vec from, Vec to, float t, float first_zoom, float last_zoom) {
  const float along = ease_in_out(t);
  const float zoom = mix(first_zoom, last_zoom, along) + 1.4F * along * (1 - along);
  draw_small_card(canvas, card, Rect::around(mix(from, to, along), {slot.w, slot.h}), zoom);
}

/// In widths of the layout from its corner, so that a resize does not disturb it.
Vec share_of(Vec point, const Layout& layout) {
  return (point - Vec{layout.whole.x, layout.whole.y}) * (1 / std::max(layout.whole.w, 1.0F));
}

}  // namespace

void Effects::react(const Event& event, const Layout& layout, const HandPlaces& hand) {
  const int seat = event.seat;
  const int value = event.values[0];
  const auto send = [&](Card card, float delay) {
    trips_[card] = {time_ + delay, seat};
    if (has(hand.shown, card)) trips_[card].origin = share_of(hand.centres[card], layout);
  };
  const auto shout = [&](Text words, Paint paint) { shouts_[seat].add({}, {words, 30, paint}); };
  switch (const auto what = static_cast<Happening>(event.kind)) {
    case Happening::laid:
    case Happening::seven_laid:
      return send(value, 0);
    case Happening::partner_laid:
      return send(value, partner_delay);
    case Happening::spilled:
      return send(value, 0.3F + 0.04F * static_cast<float>(spilled_++));
    case Happening::forced:
      return send(value, forced_delay);
    case Happening::joker_laid:
      send(joker, 0);
      joker_place_ = value;
      joker_taker_.reset();
      say(seat, Occasion::joking);
      return shout({"Joker!", "ジョーカー！"}, theme::bright[3].towards(white, 0.4F));
    case Happening::joker_taken:
      joker_taker_ = seat;
      return say(seat, Occasion::robbed, joker_leaves);
    case Happening::passed:
      say(seat, Occasion::passing);
      return shout({"Pass", "パス"}, value == 0 ? theme::danger : theme::ink);
    case Happening::finished:
      say(seat, Occasion::finishing);
      confetti_[seat].add({{}, theme::accent, value == 1 ? 40 : 14, 360, 15, 270, 1.1F});
      return shout({"Done!", "あがり！"}, theme::accent);
    case Happening::went_out:
    case Happening::fouled:
      spilled_ = 0;
      say(seat, Occasion::losing);
      return shout(what == Happening::fouled ? Text{"Foul!", "反則！"} : Text{"Out!", "失格！"}, theme::danger);
    case Happening::left_last:
      return say(seat, Occasion::losing, 0.5F);
    case Happening::shuffled:
      for (int each = 0; each < max_seats && value == 0; ++each) {
        say(each, Occasion::greeting, 0.2F + 0.25F * static_cast<float>(each));
      }
      return;
    case Happening::refused:
      refused_at_ = time_;
      return;
    default:
      return;
  }
}

void Effects::advance(float seconds) {
  time_ += seconds;
  for (Popups& shouts : shouts_) shouts.advance(seconds);
  for (Particles& confetti : confetti_) confetti.advance(seconds);
}

Cards Effects::in_the_air() const {
  Cards cards = 0;
  for (const Card card : Each{pack}) cards |= since(trips_[card].start) < trip_seconds ? only(card) : 0;
  return cards;
}

Cards Effects::apparent_hand(int seat, Cards hand) const {
  for (const Card card : Each{pack}) hand |= trips_[card].seat == seat && trips_[card].start > time_ ? only(card) : 0;
  return since(trips_[joker].start) < joker_leaves + trip_seconds ? hand & pack : hand;
}

float Effects::settling(Card card) const { return progress(since(trips_[card].start) - trip_seconds, 0, 0.45F); }

std::optional<Effects::Remark> Effects::remark(int seat) const {
  const float age = since(said_[seat].time) / talk_seconds;
  return age >= 0 && age < 1 ? std::optional(Remark{said_[seat].occasion, age}) : std::nullopt;
}

Vec Effects::origin_of(const Trip& trip, const Layout& layout) const {
  return trip.origin ? Vec{layout.whole.x, layout.whole.y} + *trip.origin * layout.whole.w
                     : layout.seats[trip.seat].portrait.centre();
}

void Effects::draw_joker(Canvas& canvas, const Layout& layout) const {
  const float age = since(trips_[joker].start);
  if (age >= joker_leaves + trip_seconds) return;
  const Rect slot = layout.slot(joker_place_);
  const float leaving = progress(age - joker_leaves, 0, trip_seconds);
  const float zoom = layout.is_upright ? 1.5F : 1.15F;
  canvas.sprite(sprites::glow, slot.centre(), 3.2F * slot.h,
                theme::bright[3].faded(progress(age, 0.15F, trip_seconds) * (1 - leaving)));
  if (leaving == 0) {
    draw_trip(canvas, joker, slot, origin_of(trips_[joker], layout), slot.centre(), unit(age / trip_seconds), 1, zoom);
  } else {
    const Vec to = joker_taker_ ? layout.seats[*joker_taker_].portrait.centre() : slot.centre();
    draw_trip(canvas, joker, slot, slot.centre(), to, leaving, zoom, joker_taker_ ? 0.6F : 0.2F);
  }
}

void Effects::draw(Canvas& canvas, const Layout& layout, bool calm) const {
  for (const Card card : Each{in_the_air()}) {
    const Trip& trip = trips_[card];
    if (trip.start > time_) continue;
    const Rect slot = layout.slot(card);
    draw_trip(canvas, card, slot, origin_of(trip, layout), slot.centre(), since(trip.start) / trip_seconds,
              trip.origin ? 1.5F : 0.6F, 1);
  }
  draw_joker(canvas, layout);
  const float u = layout.unit;
  // Words go on the edge of the felt that is nearest to the seat, clear of its name and its talk.
  const Rect room = layout.felt.inset(95 * u, 30 * u).moved({0, 20 * u});
  for (int seat = 0; seat < max_seats; ++seat) {
    const Vec from = layout.seats[seat].plaque.centre();
    if (!calm) confetti_[seat].draw(canvas, from, u);
    shouts_[seat].draw(canvas,
                       {std::min(std::max(from.x, room.x), room.right()), from.y < room.y ? room.y : room.bottom()}, u);
  }
}

}  // namespace ochi::sevens
