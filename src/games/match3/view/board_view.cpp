#include "games/match3/seen.hpp"
#include "games/match3/view/fighters.hpp"
#include "games/match3/view/furniture.hpp"
#include "games/match3/view/pictures.hpp"
#include "games/match3/view/quest_pages.hpp"
#include "games/match3/view/sounds.hpp"
#include "games/match3/view/well.hpp"
#include "stage/marks.hpp"

namespace ochi::match3 {

const Game& game();

namespace {

class GemView final : public BoardView {
 public:
  void prepare(const Seen& seen) override {
    decor_ = decor_of(scene_of(seen));
    effects_ = Effects(decor_.skin);
  }

  BoardPlaces arrange(Rect area, bool faces_left) override {
    layout_ = lay_out(area, decor_, faces_left);
    return {layout_.whole, layout_.well, layout_.feature.centre(), {name_place(layout_, 0), name_place(layout_, 1)}};
  }

  void react(const Event& event, const BoardSpeaker& speaker) override {
    effects_.react(event);
    sound(event, speaker);
  }

  void advance(float seconds) override { effects_.advance(seconds); }

  void draw(Canvas& canvas, const Seen& seen, Moment moment) override {
    Scene scene = scene_of(seen);
    if (moment.has_mark) scene.hint = Scene::no_hint;
    if (moment.is_diagram && scene.offer(scene.viewer).has_board) scene.hands = {};
    buttons_.clear();
    const Frame frame{canvas, scene, layout_, decor_, effects_, buttons_, moment};
    const auto* quest = std::get_if<Quest>(&scene.referee);
    if (quest && quest->page != Quest::Page::fight) return draw_page(frame, *quest);
    danger_ = approach(danger_, scene.ask([&](const auto& rules) { return draw_furniture(frame, rules); }), 5,
                       moment.seconds);
    draw_board(frame, danger_);
    if (const auto* poker = std::get_if<Poker>(&scene.referee)) draw_coin_toss(frame, *poker);
    effects_.draw(canvas, layout_, moment.calm);
  }

  void draw_move(Canvas& canvas, const Seen& seen, Move move, Paint paint) const override {
    const Grid& grid = layout_.grid;
    if (move < Swap::count) return draw_swap(canvas, grid, scene_of(seen), {move}, paint);
    // A page's only button stands for whatever has the focus.
    const auto button = buttons_.size() == 1
                            ? buttons_.begin()
                            : std::ranges::find(buttons_, move - Swap::count, &Buttons::value_type::second);
    if (button != buttons_.end()) marks::frame(canvas, button->first, grid.cell, paint);
  }

  void draw_attack(Canvas& canvas, const Attack& /*attack*/, Vec centre, Posture posture) const override {
    canvas.sprite(sprite_of(Prop::blocker), centre, layout_.grid.cell, white, posture);
  }

  BoardPoint locate(Vec point) const override {
    for (const auto& [area, choice] : buttons_) {
      if (area.contains(point)) return {choice, button_row};
    }
    const Vec place = layout_.grid.to_place(point) * points_per_cell;
    return {static_cast<int>(place.x), static_cast<int>(place.y)};
  }

 private:
  Decor decor_;
  Layout layout_;
  Effects effects_;
  Buttons buttons_;
  float danger_ = 0;
};

std::unique_ptr<BoardView> make_view() { return std::make_unique<GemView>(); }

}  // namespace

const Look& look() {
  static const Look table{&game(), make_view, all_cues()};
  return table;
}

}  // namespace ochi::match3
