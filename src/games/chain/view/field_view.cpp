#include "draw/backdrop.hpp"
#include "draw/sprites.hpp"
#include "games/chain/seen.hpp"
#include "games/chain/view/editor.hpp"
#include "games/chain/view/motion.hpp"
#include "games/chain/view/panels.hpp"
#include "games/chain/view/sounds.hpp"
#include "stage/effects_view.hpp"
#include "stage/marks.hpp"

namespace ochi::chain {

const Game& game();

namespace {

/// The hidden row is faint, and nothing shows above it.
float visibility(float y) {
  return y <= field_rows - 0.5F ? mix(1.0F, 0.45F, progress(y, shown_rows - 0.5F, field_rows - 0.5F))
                                : 0.45F * progress(y, field_rows + 0.1F, field_rows - 0.5F);
}

/// From 0 to 1 as the spawn's column, with all that waits, nears the top.
float danger_of(const Scene& scene) {
  const float rows =
      static_cast<float>(scene.field.height(spawn_cell.x)) + static_cast<float>(scene.tray.total()) / field_width;
  return progress(rows, shown_rows - 4, shown_rows - 1);
}

class FieldView final : public EffectsView<Effects, sound> {
 public:
  BoardPlaces arrange(Rect area, bool faces_left) override {
    layout_ = lay_out(area, faces_left);
    return {layout_.whole, layout_.well, layout_.tray.centre()};
  }

  void draw(Canvas& canvas, const Seen& seen, Moment moment) override {
    const Scene& scene = scene_of(seen);
    const float seconds = moment.seconds;
    danger_ = approach(danger_, danger_of(scene), 5, seconds);

    const Vec shake = moment.calm ? Vec{} : effects_.shake() * layout_.grid.cell;
    const Grid grid{layout_.grid.cell, layout_.grid.origin + shake};
    const Rect well = layout_.well.moved(shake);
    const float alarm = draw_well(canvas, well, 0.6F * grid.cell, danger_, effects_.time(), moment.calm);
    grid.draw_lines(canvas, field_width, shown_rows);
    canvas.sprite(sprites::icon(sprites::Icon::close), grid.middle(spawn_cell.x, spawn_cell.y), 0.7F * grid.cell,
                  theme::danger.faded(mix(0.45F, 1.0F, alarm)));
    draw_panels(canvas, layout_, scene, effects_);
    const bool is_steering = scene.phase == Phase::steering;
    const bool has_ghost = is_steering && scene.terms.shows_ghost && !moment.is_diagram;
    const Preview preview = has_ghost ? preview_of(scene, scene.pair.pose().placement()) : Preview();
    draw_field(canvas, grid, scene, preview.popping, moment);
    for (const auto& [cell, blob] : preview.landings) draw_ghost(canvas, blob, grid.middle(cell.x, cell.y), grid.cell);
    effects_.draw(canvas, grid, well);
    if (is_steering) draw_pair(canvas, grid, scene, moment.fraction, seconds);
  }

  void draw_move(Canvas& canvas, const Seen& seen, Move move, Paint paint) const override {
    const Grid& grid = layout_.grid;
    const Preview preview = preview_of(scene_of(seen), placement_numbered(move));
    for (const auto& [cell, blob] : preview.landings) {
      draw_blob(canvas, blob, grid.middle(cell.x, cell.y), 0.78F * grid.cell, {.tint = white.faded(0.85F)});
      marks::ring(canvas, grid.middle(cell.x, cell.y), 0.92F * grid.cell, paint);
    }
  }

  void draw_attack(Canvas& canvas, const Attack& attack, Vec centre, Posture posture) const override {
    for (const int icon : tray_icons(attack.amount, 1))
      draw_tray_icon(canvas, icon, centre, 1.2F * layout_.grid.cell, posture);
  }

  BoardPoint locate(Vec point) const override { return point_on_grid(layout_.grid, point, points_per_cell); }

 private:
  void draw_field(Canvas& canvas, const Grid& grid, const Scene& scene, const Cells& would_pop, Moment moment) const {
    const float t = progress(static_cast<float>(scene.phase_tick) + moment.fraction, 0,
                             static_cast<float>(std::max(scene.phase_length, 1)));
    for (auto [blob, cell, y, look] : field_blobs(scene, moment.fraction)) {
      look.tint = white.faded(visibility(y));
      // Each blinks now and then, at a time of its own.
      const auto offset = static_cast<float>(scramble(cell.x * field_rows + cell.y + 1) % 1000) / 100;
      look.eyes = std::fmod(effects_.time() + offset, 10.0F) < 0.14F && effects_.time() > 1 ? 0 : 1;
      if (would_pop.contains(cell))
        look.wash = white.faded(moment.calm ? 0.35F : mix(0.1F, 0.45F, pulse(effects_.time(), 2)));
      if (scene.pop.gone.contains(cell)) {
        const float swell = 1 + 0.25F * ease_in(progress(t, 0.65F, 1));
        look.scale = {swell, swell};
        look.joints = t < 0.65F ? look.joints : 0;
        look.eyes = mix(1.0F, 1.25F, progress(t, 0, 0.2F));
        look.wash = white.faded(moment.calm ? 0.3F * t : std::max(0.55F * pulse(t, 3), progress(t, 0.8F, 1.05F)));
      }
      if (scene.phase == Phase::lost) {
        const float dim =
            progress(effects_.seconds_since_loss() - 0.04F * static_cast<float>(field_rows - cell.y), 0, 0.25F);
        look.tint = white.towards(theme::raised, 0.85F * dim).faded(look.tint.a);
      }
      const Vec centre = grid.to_screen({static_cast<float>(cell.x) + 0.5F, y});
      draw_blob(canvas, blob, centre, grid.cell, look);
      if (would_pop.contains(cell)) canvas.sprite(sprites::hoop, centre, grid.cell, white.faded(0.8F));
    }
  }

  // It slides and swings to where it is, and the pivot has a ring.
  void draw_pair(Canvas& canvas, const Grid& grid, const Scene& scene, float fraction, float seconds) {
    const FallingPair& pair = scene.pair;
    const Pose pose = pair.pose();
    const float x = static_cast<float>(pose.pivot.x) + 0.5F;
    const float angle = static_cast<float>(pose.turn) * pi / 2;
    const bool is_new = std::exchange(pair_shown_, scene.tally.pairs) != scene.tally.pairs;
    pair_x_ = is_new ? x : approach(pair_x_, x, 45, seconds);
    pair_angle_ = is_new ? angle : approach(angle + std::remainder(pair_angle_ - angle, 2 * pi), angle, 36, seconds);
    const float y = static_cast<float>(pose.pivot.y) + 0.5F + pair.lift().to_float() +
                    pair.last_glide().to_float() * (1 - fraction);
    const Vec pivot{pair_x_, y};
    const float zoom = mix(0.4F, 1.0F, ease_out_back(effects_.entrance()));
    draw_blob(canvas, pair.colours().child, grid.to_screen(pivot) + Vec{0, -grid.cell}.rotated(pair_angle_), grid.cell,
              {.scale = {zoom, zoom}});
    draw_blob(canvas, pair.colours().pivot, grid.to_screen(pivot), grid.cell, {.scale = {zoom, zoom}});
    canvas.sprite(sprites::hoop, grid.to_screen(pivot), grid.cell, white.faded(0.85F), {{zoom, zoom}});
  }

  Layout layout_;
  float danger_ = 0;
  int pair_shown_ = -1;
  float pair_x_ = 0;
  float pair_angle_ = 0;
};

std::unique_ptr<BoardView> make_view() { return std::make_unique<FieldView>(); }

}  // namespace

const Look& look() {
  static const Look table{&game(), make_view, all_cues(), make_editor};
  return table;
}

}  // namespace ochi::chain
