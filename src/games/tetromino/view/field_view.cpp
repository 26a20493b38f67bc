#include "draw/backdrop.hpp"
#include "games/tetromino/play/tuning.hpp"
#include "games/tetromino/seen.hpp"
#include "games/tetromino/view/blocks.hpp"
#include "games/tetromino/view/editor.hpp"
#include "games/tetromino/view/panels.hpp"
#include "games/tetromino/view/sounds.hpp"
#include "stage/effects_view.hpp"
#include "stage/marks.hpp"

namespace ochi::tetromino {

const Game& game();

namespace {

/// Blocks fade out as they pass the headroom.
float visibility(float y) { return progress(y, shown_rows + 2, shown_rows); }

class FieldView final : public EffectsView<Effects, sound> {
 public:
  BoardPlaces arrange(Rect area, bool /*faces_left*/) override {
    layout_ = lay_out(area);
    return {layout_.whole, layout_.well, {layout_.meter.centre().x, layout_.meter.bottom() - 2 * layout_.grid.cell}};
  }

  void draw(Canvas& canvas, const Seen& seen, Moment moment) override {
    const Scene& scene = scene_of(seen);
    const float seconds = moment.seconds;
    const auto peak = static_cast<float>(scene.stack.height() + scene.rows_waiting);
    danger_ = approach(danger_, progress(peak, shown_rows - 6, shown_rows - 2), 5, seconds);

    const Vec shake = moment.calm ? Vec{} : effects_.shake() * layout_.grid.cell;
    const Grid grid{layout_.grid.cell, layout_.grid.origin + shake};
    const Rect well = layout_.well.moved(shake);
    const Tween tween = effects_.tween(scene, moment.fraction);
    draw_well(canvas, well, 0.8F * grid.cell, danger_, effects_.time(), moment.calm);
    grid.draw_lines(canvas, field_width, shown_rows);
    panels_.draw(canvas, layout_, scene, effects_, seconds);
    effects_.draw_behind(canvas, grid, scene, moment.calm);
    if (scene.phase == Phase::falling && scene.terms.handling.shows_ghost && !moment.is_diagram)
      draw_ghost(canvas, grid, scene, tween);
    draw_stack(canvas, grid, scene, tween);
    effects_.draw_in_front(canvas, grid, well, moment.calm);
    if (scene.phase == Phase::falling) draw_piece(canvas, grid, scene, tween);
  }

  void draw_move(Canvas& canvas, const Seen& seen, Move move, Paint paint) const override {
    const Grid& grid = layout_.grid;
    const auto [pose, spin] = unpack_placement(move);
    draw_shape(canvas, grid, pose.shape(), place_of({pose.x, pose.y}), block_sprite(block_of(pose.piece)),
               white.faded(0.85F));
    draw_outline(canvas, grid, pose, paint);
    if (spin != Spin::none) {
      const Vec above = grid.to_screen(place_of({pose.x, pose.y + pose.shape().height}) + Vec{1, 0.8F});
      marks::label(canvas, canvas.say({"Spin", "スピン"}), above, grid.cell, paint);
    }
    if (pose.piece != scene_of(seen).piece.pose().piece) marks::frame(canvas, layout_.hold, 1.5F * grid.cell, paint);
  }

  /// A block for each row, in a ring.
  void draw_attack(Canvas& canvas, const Attack& attack, Vec centre, Posture posture) const override {
    const int count = std::min(attack.amount, most_rows_at_once);
    const float cell = layout_.grid.cell;
    const float radius = count == 1 ? 0 : cell * (0.3F + 0.13F * static_cast<float>(count)) * posture.scale.x;
    for (int i = 0; i < count; ++i) {
      const float angle = posture.angle + 2 * pi * static_cast<float>(i) / static_cast<float>(count);
      canvas.sprite(block_sprite(Block::garbage), centre + Vec{radius, 0}.rotated(angle), cell, white,
                    {posture.scale * 0.85F, angle});
    }
  }

  BoardPoint locate(Vec point) const override { return point_on_grid(layout_.grid, point, points_per_cell); }

 private:
  /// Along the edges that no two of its cells share.
  static void draw_outline(Canvas& canvas, const Grid& grid, const Pose& pose, Paint paint) {
    const std::array cells = pose.cells();
    const float line = std::max(0.13F * grid.cell, 2.0F);
    for (const auto& [thickness, colour] : {std::pair(2 * line, theme::night), {line, paint}}) {
      for (const Cell cell : cells) {
        for (const Cell way : {Cell{1, 0}, Cell{-1, 0}, Cell{0, 1}, Cell{0, -1}}) {
          if (std::ranges::contains(cells, cell + way)) continue;
          const Vec size{thickness + (way.x == 0 ? grid.cell : 0), thickness + (way.y == 0 ? grid.cell : 0)};
          const Vec middle = grid.to_screen(place_of(cell) + cell_middle + place_of(way) * 0.5F);
          canvas.rounded(Rect::around(middle, size), thickness / 2, colour);
        }
      }
    }
  }

  static void draw_ghost(Canvas& canvas, const Grid& grid, const Scene& scene, Tween tween) {
    const Pose ghost = dropped(scene.field(), scene.piece.placement()).pose;
    // It rides on the row under it.
    const float y = ghost.y == 0 ? 0 : std::max(row_place(scene, ghost.y - 1, tween) + 1, 0.0F);
    draw_shape(canvas, grid, ghost.shape(), {static_cast<float>(ghost.x), y}, plate_rim,
               paint_of(block_of(ghost.piece)).faded(0.8F));
  }

  void draw_stack(Canvas& canvas, const Grid& grid, const Scene& scene, Tween tween) const {
    const float since_loss = scene.phase == Phase::lost ? effects_.seconds_since_loss() : 0;
    for (int y = 0, height = scene.stack.height(); y < height; ++y) {
      const float place = row_place(scene, y, tween);
      // A row that comes up through the floor grows out of it.
      const float tallness = unit(place + 1);
      if (tallness == 0) continue;
      const float grey = progress(since_loss - 0.03F * static_cast<float>(height - y), 0.25F, 0.5F);
      for (int x = 0; x < field_width; ++x) {
        const Block block = scene.stack.at({x, y});
        if (block == Block::empty) continue;
        const Vec centre = grid.to_screen({static_cast<float>(x) + 0.5F, place + 1 - tallness / 2});
        canvas.sprite(block_sprite(block), centre, grid.cell, white.faded(visibility(place)), {{1, tallness}});
        canvas.sprite(plate, centre, grid.cell, theme::panel.faded(0.72F * grey * visibility(place)));
      }
    }
  }

  // It is a little brighter than the stack, and darkens as its lock delay runs out.
  static void draw_piece(Canvas& canvas, const Grid& grid, const Scene& scene, Tween tween) {
    const Pose& pose = scene.piece.pose();
    const Vec place = piece_place(scene, tween);
    const float time_left = progress(static_cast<float>(scene.piece.lock_ticks()), lock_delay_ticks, 0);
    draw_shape(canvas, grid, pose.shape(), place, block_sprite(block_of(pose.piece)));
    draw_shape(
        canvas, grid, pose.shape(), place, plate,
        time_left > 0.6F ? white.faded((time_left - 0.6F) * 0.35F) : theme::night.faded((0.6F - time_left) * 0.6F));
  }

  Layout layout_;
  Panels panels_;
  float danger_ = 0;
};

std::unique_ptr<BoardView> make_view() { return std::make_unique<FieldView>(); }

}  // namespace

const Look& look() {
  static const Look table{&game(), make_view, all_cues(), make_editor};
  return table;
}

}  // namespace ochi::tetromino
