#include "games/sevens/seen.hpp"
#include "games/sevens/view/hand.hpp"
#include "games/sevens/view/sounds.hpp"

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
    const Frame frame{canvas, scene_of(seen), layout_, effects_, hotspots_, moment};
    draw_felt(frame);
    draw_hand(frame, hand_);
    draw_seats(frame);
    draw_notices(frame);
    effects_.draw(canvas, layout_, moment.calm);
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
};

std::unique_ptr<BoardView> make_view() { return std::make_unique<TableView>(); }

}  // namespace

const Look& look() {
  static const Look table{&game(), make_view, all_cues()};
  return table;
}

}  // namespace ochi::sevens
