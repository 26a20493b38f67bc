#include "draw/backdrop.hpp"
#include "draw/sprites.hpp"
#include "games/sixball/rules/resolve.hpp"
#include "games/sixball/seen.hpp"
#include "games/sixball/view/effects.hpp"
#include "games/sixball/view/panels.hpp"
#include "games/sixball/view/sounds.hpp"
#include "stage/effects_view.hpp"
#include "stage/marks.hpp"

namespace ochi::sixball {

const Game& game();

namespace {

constexpr float danger_line_y = place_of(0, safe_rows - 1).y - 0.56F;

Paint paint_of(Colour colour) { return theme::bright[static_cast<int>(colour)]; }

/// From 0 to 1 as the pile, with all that waits, nears the line.
float danger_of(const Scene& scene) {
  const float rows = static_cast<float>(count_bits(scene.well.balls) + scene.balls_waiting()) / 9.5F + 1;
  return progress(std::max(rows, static_cast<float>(height(scene.well))), safe_rows - 3.5F, safe_rows - 1);
}

/// The balls of each shape that is clearing.
Cells shape_cells(const Scene& scene) {
  Cells cells;
  for (const Cells& plane : scene.well.by_colour) {
    const Form* form = best_form(plane & scene.gone);
    if (!form) continue;
    const Cell anchor = cell_at(highest_index(anchors_of(*form, plane)));
    for (const Cell cell : form->cells) cells.set(index_of(anchor + cell));
  }
  return cells;
}

class WellView final : public EffectsView<Effects, sound> {
 public:
  BoardPlaces arrange(Rect area, bool faces_left) override {
    layout_ = lay_out(area, faces_left);
    return {layout_.whole, layout_.well, layout_.tray.centre()};
  }

  void draw(Canvas& canvas, const Seen& seen, Moment moment) override {
    const Scene& scene = scene_of(seen);
    const float seconds = moment.seconds;
    danger_ = approach(danger_, danger_of(scene), 5, seconds);
    greying_ = scene.phase == Phase::lost ? greying_ + seconds : 0;

    draw_panels(canvas, layout_, scene, effects_);
    Layout layout = layout_;
    const Vec shake = moment.calm ? Vec{} : effects_.shake() * layout.ball;
    layout.origin = layout.origin + shake;
    layout.well = layout.well.moved(shake);
    draw_ground(canvas, layout, moment.calm);
    if (!moment.is_diagram) draw_guide(canvas, layout, scene, seconds);
    draw_pile(canvas, layout, scene, moment);
    draw_airborne(canvas, layout, scene, moment.fraction);
    effects_.draw(canvas, layout);
  }

  void draw_move(Canvas& canvas, const Seen& seen, Move move, Paint paint) const override {
    const Scene& scene = scene_of(seen);
    const Placement placement = placement_of(move);
    const float size = layout_.ball;
    const Cluster ends = resting_places(scene.well.balls, scene.piece.colours(), placement);
    for (const Ball& ball : ends) {
      const Vec centre = layout_.to_screen(place_of(ball.cell));
      sprites::draw_marble(canvas, static_cast<int>(ball.colour), centre, 0.8F * size, white.faded(0.85F));
      marks::ring(canvas, centre, 0.94F * size, paint);
    }
    // Balls roll, so their ends alone do not tell where and how to drop the piece.
    const Cluster piece = cluster_of(scene.piece.colours(), placement.x, placement.turn);
    Vec middle;
    for (const Ball& ball : piece) middle = middle + place_of(ball.cell) * (1.0F / 3);
    const Cluster touch = landed(scene.well.balls, piece, placement.lean);
    const float top = place_of(std::ranges::max(touch, {}, [](const Ball& ball) { return ball.cell.y; }).cell).y;
    if (top < place_of(0, safe_rows - 2).y) return;
    const Vec above = layout_.to_screen({middle.x, top - 2});
    for (const Ball& ball : piece) {
      sprites::draw_marble(canvas, static_cast<int>(ball.colour),
                           above + (place_of(ball.cell) - middle) * (0.5F * size), 0.5F * size);
    }
    marks::arrow(canvas, above + Vec{0, 0.72F * size}, above + Vec{0, 1.28F * size}, size, paint);
  }

  void draw_attack(Canvas& canvas, const Attack& attack, Vec centre, Posture posture) const override {
    draw_emblem(canvas, all_shapes[attack.form], centre, 0.8F * layout_.ball, posture);
  }

  BoardPoint locate(Vec point) const override {
    const Vec place = layout_.to_place(point) * points_per_ball;
    return {static_cast<int>(place.x), static_cast<int>(-place.y)};
  }

 private:
  void draw_ground(Canvas& canvas, const Layout& layout, bool calm) const {
    const float alarm = draw_well(canvas, layout.well, layout.ball, danger_, effects_.time(), calm);
    for_each_cell(cells_where([](Cell cell) { return cell.y < shown_rows; }), [&](Cell cell) {
      canvas.sprite(sprites::disc, layout.to_screen(place_of(cell)), 0.11F * layout.ball,
                    white.faded(cell.y < safe_rows ? 0.1F : 0.04F));
    });
    constexpr int dashes = 20;
    const Vec start = layout.to_screen({0, danger_line_y});
    const Rect line{start.x, start.y, 10 * layout.ball, std::max(0.07F * layout.ball, 1.5F)};
    for (int dash = 0; dash < dashes; ++dash) {
      canvas.fill(line.column(dash, dashes, 0.2F * layout.ball),
                  theme::danger.towards(white, 0.3F * alarm).faded(mix(0.7F, 1.0F, alarm)));
    }
  }

  void draw_guide(Canvas& canvas, const Layout& layout, const Scene& scene, float seconds) {
    const bool was_shown = std::exchange(guide_is_shown_, scene.phase == Phase::steering && scene.shows_guide);
    if (!guide_is_shown_) return;
    const Cluster ends = resting_places(scene.well.balls, scene.piece.colours(), scene.piece.placement());
    const float opacity = effects_.entrance();
    for (int i = 0; i < ends.size(); ++i) {
      guide_[i] = was_shown ? approach(guide_[i], place_of(ends[i].cell), 45, seconds) : place_of(ends[i].cell);
      const Vec centre = layout.to_screen(guide_[i]);
      const Paint paint = paint_of(ends[i].colour).faded(opacity);
      canvas.sprite(sprites::disc, centre, 0.86F * layout.ball, paint.faded(0.14F));
      canvas.sprite(sprites::hoop, centre, 0.92F * layout.ball, paint.faded(0.85F));
      canvas.sprite(sprites::symbol(static_cast<int>(ends[i].colour)), centre, 0.4F * layout.ball, paint.faded(0.75F));
    }
  }

  /// Balls fade out as they pass the well's open top.
  static float visibility(const ShownBall& ball) {
    return progress(ball.place.y, place_of(0, shown_rows + 1).y, place_of(0, shown_rows).y);
  }

  void draw_pile(Canvas& canvas, const Layout& layout, const Scene& scene, Moment moment) const {
    const std::vector<ShownBall> balls = pile_balls(scene, moment.fraction);
    for (const ShownBall& ball : balls) {
      if (contains(scene.gone, ball.cell)) continue;
      const bool has_arrived = (ball.place - place_of(ball.cell)).length() == 0;
      const Vec scale = has_arrived ? effects_.squash(ball.cell) : Vec{1, 1};
      const float grey = progress(greying_ + static_cast<float>(ball.cell.y - safe_rows) * 0.05F, 0, 0.25F) *
                         progress(greying_, 0, 0.1F);
      sprites::draw_marble(canvas, static_cast<int>(ball.colour),
                           layout.to_screen(ball.place + Vec{0, (1 - scale.y) / 2}), layout.ball,
                           white.faded(visibility(ball)), {scale, ball.angle});
      canvas.sprite(sprites::disc, layout.to_screen(ball.place), layout.ball,
                    theme::panel.faded(0.72F * grey * visibility(ball)));
    }
    if (scene.phase == Phase::clearing) draw_clearing(canvas, layout, scene, balls, moment);
  }

  // A shape's own six light up first, and then the rest of their colour.
  static void draw_clearing(Canvas& canvas, const Layout& layout, const Scene& scene, std::vector<ShownBall> balls,
                            Moment moment) {
    std::erase_if(balls, [&](const ShownBall& ball) { return !contains(scene.gone, ball.cell); });
    const Cells shapes = shape_cells(scene);
    const float t = phase_progress(scene, moment.fraction);
    const auto light = [&](const ShownBall& ball) {
      return !shapes || contains(shapes, ball.cell) ? progress(t, 0, 0.2F) : progress(t, 0.45F, 0.65F);
    };
    for (const ShownBall& ball : balls) {
      canvas.sprite(sprites::glow, layout.to_screen(ball.place), 3 * layout.ball,
                    paint_of(ball.colour).towards(white, 0.3F).faded(light(ball)));
    }
    for (const ShownBall& ball : balls) {
      const Vec centre = layout.to_screen(ball.place);
      const float zoom = (1 + 0.1F * light(ball)) * (1 - 0.6F * ease_in(progress(t, 0.86F, 1)));
      const float flash = moment.calm ? 0 : light(ball) * std::max(0.4F * pulse(t, 2), progress(t, 0.7F, 0.95F));
      sprites::draw_marble(canvas, static_cast<int>(ball.colour), centre, layout.ball, white, {{zoom, zoom}});
      canvas.sprite(sprites::disc, centre, layout.ball, white.faded(flash), {{zoom, zoom}});
      canvas.sprite(sprites::hoop, centre, 1.06F * layout.ball, white.faded(light(ball)), {{zoom, zoom}});
    }
  }

  void draw_airborne(Canvas& canvas, const Layout& layout, const Scene& scene, float fraction) const {
    const float zoom = scene.phase == Phase::steering ? ease_out_back(effects_.entrance()) : 1;
    const std::vector<ShownBall> balls = airborne_balls(scene, fraction);
    for (const ShownBall& ball : balls) {
      canvas.sprite(sprites::glow, layout.to_screen(ball.place), 2.3F * layout.ball,
                    paint_of(ball.colour).faded(0.4F * visibility(ball)));
    }
    for (const ShownBall& ball : balls) {
      sprites::draw_marble(canvas, static_cast<int>(ball.colour), layout.to_screen(ball.place), layout.ball,
                           white.faded(visibility(ball)), {{zoom, zoom}});
    }
  }

  Layout layout_;
  float danger_ = 0;
  float greying_ = 0;
  std::array<Vec, 3> guide_;
  bool guide_is_shown_ = false;
};

std::unique_ptr<BoardView> make_view() { return std::make_unique<WellView>(); }

}  // namespace

const Look& look() {
  static const Look table{&game(), make_view, all_cues()};
  return table;
}

}  // namespace ochi::sixball
