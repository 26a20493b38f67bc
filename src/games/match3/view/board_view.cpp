#include <fmt/format.h>

#include "games/match3/seen.hpp"
#include "games/match3/view/fighters.hpp"
#include "games/match3/view/furniture.hpp"
#include "games/match3/view/pictures.hpp"
#include "games/match3/view/quest_pages.hpp"
#include "games/match3/view/sounds.hpp"
#include "games/match3/view/well.hpp"
#include "stage/effects_view.hpp"
#include "stage/marks.hpp"

namespace ochi::match3 {

const Game& game();

namespace {

class GemView final : public EffectsView<Effects, sound> {
 public:
  void prepare(const Seen& seen) override {
    decor_ = decor_of(scene_of(seen));
    effects_ = Effects(decor_.skin);
  }

  BoardPlaces arrange(Rect area, bool faces_left) override {
    layout_ = lay_out(area, decor_, faces_left);
    return {layout_.whole, layout_.well, layout_.feature.centre(), {name_place(layout_, 0), name_place(layout_, 1)}};
  }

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
    return point_on_grid(layout_.grid, point, points_per_cell);
  }

 private:
  Decor decor_;
  Layout layout_;
  Buttons buttons_;
  float danger_ = 0;
};

std::unique_ptr<BoardView> make_view() { return std::make_unique<GemView>(); }

bool ignores(const Seen& seen, Action::Role role) {
  const Scene& scene = scene_of(seen);
  const Offer offer = scene.offer(scene.viewer);
  if (offer.has_board) return false;
  // A page with one button needs no arrows and no advice.
  return role == Action::Role::skill || (role != Action::Role::select && std::has_single_bit(offer.shown));
}

std::string progress_text(const Seen& seen, Language language) {
  const Scene& scene = scene_of(seen);
  if (const auto* quest = std::get_if<Quest>(&scene.referee)) {
    return fill(Text{"{} beaten", "{}体撃破"}.in(language), fmt::format("{}/{}", quest->fights_won(), lair_count));
  }
  if (const auto* raid = std::get_if<Raid>(&scene.referee)) {
    return fill(Text{"Enemy {}", "敵 {}"}.in(language), fmt::format("{}/{}", raid->enemy + 1, raiders().size()));
  }
  return fill(Text{"Level {}", "レベル{}"}.in(language), std::to_string(scene.level()));
}

}  // namespace

const Look& look() {
  static const Look table{
      .game = &game(), .make_view = make_view, .cues = all_cues(), .ignores = ignores, .progress_text = progress_text};
  return table;
}

}  // namespace ochi::match3
