#include "draw/backdrop.hpp"
#include "games/dungeon/seen.hpp"
#include "games/dungeon/view/frame.hpp"
#include "games/dungeon/view/sounds.hpp"
#include "stage/effects_view.hpp"
#include "stage/marks.hpp"

namespace ochi::dungeon {

const Game& game();

namespace {

/// From 0 to 1 as the well fills or the hero weakens.
float danger_of(const Run& run) {
  if (run.phase != Phase::exploring) return 0;
  return std::max(progress(static_cast<float>(count_of(run.well.filled())), 42, 54),
                  progress(gauges_of(run).health, 0.35F, 0.15F));
}

class WellView final : public EffectsView<Effects, sound> {
 public:
  BoardPlaces arrange(Rect area, bool /*faces_left*/) override {
    layout_ = lay_out(area);
    return {layout_.whole, layout_.well, layout_.tray.centre()};
  }

  void react(const Event& event, const BoardSpeaker& speaker) override {
    actors_.react(event);
    EffectsView::react(event, speaker);
  }

  void advance(float seconds) override {
    actors_.advance(seconds);
    EffectsView::advance(seconds);
  }

  void draw(Canvas& canvas, const Seen& seen, Moment moment) override {
    const Scene& scene = scene_of(seen);
    const Gauges target = gauges_of(scene.run);
    const Gauges before = gauges_.value_or(target);
    const auto eased = [&](float Gauges::* gauge) {
      return approach(before.*gauge, target.*gauge, 12, moment.seconds);
    };
    const Gauges gauges = gauges_.emplace(Gauges{eased(&Gauges::health), eased(&Gauges::skill), eased(&Gauges::goal)});
    danger_ = approach(danger_, danger_of(scene.run), 5, moment.seconds);

    const Frame frame{canvas, layout_, scene, scene.run, actors_, effects_, moment};
    const Vec shake = moment.calm ? Vec{} : effects_.shake() * layout_.grid.cell;
    const Grid grid{layout_.grid.cell, layout_.grid.origin + shake};
    draw_well(canvas, layout_.well.moved(shake), 0.5F * grid.cell, danger_, effects_.time(), moment.calm);
    draw_panels(frame, gauges);
    draw_chamber(frame, grid);
    if (!moment.is_diagram || layout_.notes.w > 0) draw_notes(frame);
    effects_.draw(canvas, layout_, grid, moment.calm);
    draw_sheet(frame);
  }

  void draw_move(Canvas& canvas, const Seen& seen, Move move, Paint paint) const override {
    const Scene& scene = scene_of(seen);
    if (scene.guide_page > 0) return;
    const Run& run = scene.run;
    const float cell = layout_.grid.cell;
    if (move >= first_card_move) {
      return marks::frame(canvas, card_area(layout_, {cards_of(run).size()}, move - first_card_move), cell, paint);
    }
    const Cell goal = move < direction_count ? run.place.towards(static_cast<Direction>(move)) : run.place;
    const Vec hero = layout_.grid.middle(run.place.x, run.place.y);
    const Vec centre = layout_.grid.middle(goal.x, goal.y);
    marks::frame(canvas, Rect::around(centre, {cell, cell}), cell, paint);
    if (move < direction_count)
      return marks::arrow(canvas, mix(hero, centre, 0.25F), mix(hero, centre, 0.8F), cell, paint);
    const Vec above{layout_.grid.middle(std::clamp(goal.x, 1, side - 2), 0).x, centre.y - 0.85F * cell};
    marks::label(canvas, canvas.say(move == wait_move ? Text{"Wait", "待つ"} : Text{"Skill", "わざ"}), above, cell,
                 paint);
  }

  // A run is played alone, so it sends none.
  void draw_attack(Canvas& /*canvas*/, const Attack& /*attack*/, Vec /*centre*/, Posture /*posture*/) const override {}

  BoardPoint locate(Vec point) const override { return point_on_grid(layout_.grid, point, points_per_cell); }

 private:
  Layout layout_;
  Actors actors_;
  std::optional<Gauges> gauges_;
  float danger_ = 0;
};

std::unique_ptr<BoardView> make_view() { return std::make_unique<WellView>(); }

bool ignores(const Seen& seen, Action::Role role) {
  const Scene& scene = scene_of(seen);
  if (role == Action::Role::guide) return scene.run.phase == Phase::choosing_hero;
  return role == Action::Role::skill && scene.run.phase != Phase::exploring && scene.guide_page == 0;
}

std::string progress_text(const Seen& seen, Language language) { return floor_text(scene_of(seen).run, language); }

}  // namespace

const Look& look() {
  static const Look table{
      .game = &game(), .make_view = make_view, .cues = all_cues(), .ignores = ignores, .progress_text = progress_text};
  return table;
}

}  // namespace ochi::dungeon
