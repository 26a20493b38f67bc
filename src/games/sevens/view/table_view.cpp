#include "games/sevens/seen.hpp"
#include "games/sevens/view/faces.hpp"
#include "games/sevens/view/hand.hpp"
#include "games/sevens/view/sounds.hpp"
#include "stage/marks.hpp"

namespace ochi::sevens {

const Game& game();

namespace {

class TableView final : public BoardView {
 public:
  void prepare(const Seen& seen) override { seating_ = seating_of(scene_of(seen)); }

  BoardPlaces arrange(Rect area, bool /*faces_left*/) override {
    layout_ = lay_out(area, seating_);
    BoardPlaces places{layout_.whole, layout_.felt, layout_.felt.centre()};
    std::ranges::transform(layout_.seats, places.names.begin(), &SeatPlaces::name);
    return places;
  }

  void react(const Event& event, const BoardSpeaker& speaker) override {
    effects_.react(event, layout_, hand_);
    sound(event, speaker);
  }

  void advance(float seconds) override { effects_.advance(seconds); }

  void draw(Canvas& canvas, const Seen& seen, Moment moment) override {
    hotspots_.clear();
    Scene scene = scene_of(seen);
    if (moment.is_diagram) scene.chooser.emplace(scene.known.table, scene.known.hand, false);
    const Frame frame{canvas, scene, layout_, effects_, hotspots_, moment};
    is_asking_ = frame.is_at(Chooser::Step::doubting);
    draw_felt(frame);
    draw_hand(frame, hand_);
    draw_seats(frame);
    draw_notices(frame);
    effects_.draw(canvas, layout_, moment.calm);
  }

  void draw_move(Canvas& canvas, const Seen& seen, Move move, Paint paint) const override {
    const Scene& scene = scene_of(seen);
    // A hand that is covered, or a question over the table, is left alone.
    if (hand_.shown == 0 || is_asking_) return;
    const float unit = 45 * layout_.unit;
    if (move == pass) return marks::frame(canvas, layout_.button, unit, paint);
    const Card card = is_plain(move) ? move : joker;
    const Rect slot = layout_.slot(place_of(move));
    const Rect in_hand = layout_.in_hand(0, count(scene.known.hand));
    const Rect held = Rect::around(hand_.centres[card], {in_hand.w, in_hand.h});
    draw_full_card(canvas, card, held);
    marks::frame(canvas, held, unit, paint);
    draw_small_card(canvas, card, slot);
    marks::frame(canvas, slot, unit, paint);
  }

  void draw_attack(Canvas& /*canvas*/, const Attack& /*attack*/, Vec /*centre*/, Posture /*posture*/) const override {}

  BoardPoint locate(Vec point) const override {
    const auto spot = std::find_if(hotspots_.rbegin(), hotspots_.rend(),
                                   [&](const auto& each) { return each.first.contains(point); });
    return point_on(spot == hotspots_.rend() ? no_target : spot->second);
  }

 private:
  Seating seating_;
  Layout layout_;
  Effects effects_;
  HandPlaces hand_;
  Hotspots hotspots_;
  bool is_asking_ = false;
};

std::unique_ptr<BoardView> make_view() { return std::make_unique<TableView>(); }

bool ignores(const Seen& seen, Action::Role role) {
  const std::optional<Chooser>& chooser = scene_of(seen).chooser;
  const Chooser::Step step = chooser ? chooser->step() : Chooser::Step::choosing;
  if (role == Action::Role::cancel) return step != Chooser::Step::aiming && step != Chooser::Step::doubting;
  return role == Action::Role::stir && step != Chooser::Step::choosing;
}

}  // namespace

const Look& look() {
  static const Look table{
      .game = &game(), .make_view = make_view, .cues = all_cues(), .ignores = ignores, .place_stat = "place"};
  return table;
}

}  // namespace ochi::sevens
