#include "draw/sprites.hpp"
#include "draw/strokes.hpp"
#include "games/link/play/plan.hpp"
#include "games/link/rules/bowl.hpp"
#include "games/link/seen.hpp"
#include "games/link/view/heap_view.hpp"
#include "games/link/view/panels.hpp"
#include "games/link/view/sounds.hpp"
#include "games/link/view/toys.hpp"
#include "stage/effects_view.hpp"
#include "stage/marks.hpp"

namespace ochi::link {

const Game& game();

namespace {

constexpr float wall = 20;
constexpr float outer_radius = bowl_radius + wall;
/// The glass goes round between these shares of a turn from the top.
constexpr Vec glass{0.125F, 0.875F};

/// The dark inside, which fades out at the mouth. The wall hides its edge.
Paint paint_inside(Vec point, float /*pixel*/, int /*variant*/) {
  const float mouth = static_cast<float>(bowl_lip.y) / outer_radius;
  const float edge =
      progress(point.length(), 0.99F, 0.965F) * ease_in_out(progress(point.y, mouth - 0.04F, mouth + 0.3F));
  return white.towards(black, 0.45F * ease_in(progress(point.length(), 0.5F, 1))).faded(edge);
}

class BowlView final : public EffectsView<Effects, sound> {
 public:
  BoardPlaces arrange(Rect area, bool /*faces_left*/) override {
    layout_ = lay_out(area);
    return {layout_.whole, layout_.field, layout_.header.centre()};
  }

  void draw(Canvas& canvas, const Seen& seen, Moment moment) override {
    const Scene& scene = scene_of(seen);
    fever_ =
        approach(fever_, scene.is_fever() && scene.phase == Scene::Phase::playing ? 1.0F : 0.0F, 6, moment.seconds);
    Lens lens = layout_.lens;
    if (!moment.calm) lens.origin = lens.to_screen(effects_.shake());
    draw_inside(canvas, lens, moment.calm);
    draw_glass(canvas, lens, scene, moment.calm);
    heap_.draw(canvas, lens, scene, effects_, moment);
    panels_.draw(canvas, layout_, scene, effects_, moment);
    effects_.draw(canvas, layout_, moment.calm);
  }

  void draw_move(Canvas& canvas, const Seen& seen, Move move, Paint paint) const override {
    const Scene& scene = scene_of(seen);
    const Lens& lens = layout_.lens;
    const Plan plan = Plan::of(move);
    const auto ring = [&](Disc disc) {
      marks::ring(canvas, lens.to_screen(as_vec(disc.centre)), 2 * static_cast<float>(disc.radius) * lens.scale, paint);
    };
    if (plan.act == Act::skill) ring(skill_button);
    if (plan.act == Act::fan) ring(fan_button);
    if (plan.act == Act::bomb) ring(scene.heap[plan.toy].disc().widened(12));
    if (plan.act != Act::chain) return;
    std::vector<Vec> points;
    for (const int slot : chain_of(scene.links(), plan))
      points.push_back(lens.to_screen(as_vec(scene.heap[slot].place)));
    if (points.size() < 2) return;
    ring(scene.heap[plan.toy].disc());
    draw_line(canvas, points, 24 * lens.scale, theme::night);
    marks::arrow(canvas, points[points.size() - 2], points.back(), 130 * lens.scale, paint);
    draw_line(canvas, points, 14 * lens.scale, paint);
  }

  // Bowls send none.
  void draw_attack(Canvas& /*canvas*/, const Attack& /*attack*/, Vec /*centre*/, Posture /*posture*/) const override {}

  BoardPoint locate(Vec point) const override {
    const Vec place = layout_.lens.to_place(point);
    return {static_cast<int>(std::lround(place.x)), static_cast<int>(std::lround(place.y))};
  }

 private:
  // In a fever, rays turn behind the bowl.
  void draw_inside(Canvas& canvas, const Lens& lens, bool calm) const {
    const float width = 2 * outer_radius * lens.scale;
    constexpr int rays = 10;
    canvas.sprite(sprites::glow, lens.origin, 2.1F * width, Paint::hex(0xff5fa8).faded(0.8F * fever_));
    for (int ray = 0; ray < rays; ++ray) {
      const float angle = 2 * pi * static_cast<float>(ray) / rays + (calm ? 0 : 0.5F * effects_.time());
      canvas.sprite(sprites::glow, lens.origin + Vec{0, -0.4F * width}.rotated(angle), width,
                    theme::accent.towards(white, 0.2F).faded(0.38F * fever_), {{0.28F, 0.85F}, angle});
    }
    canvas.sprite({paint_inside}, lens.origin, width,
                  theme::night.towards(theme::panel, 0.3F).towards(Paint::hex(0x8a2468), fever_).faded(0.94F));
  }

  // Its colour tells of a fever, of the owl's far sight, and of the last seconds.
  void draw_glass(Canvas& canvas, const Lens& lens, const Scene& scene, bool calm) const {
    const bool is_late = scene.terms.has_clock && scene.ticks_left > 0 && scene.ticks_left <= 5 * ticks_per_second;
    const float alarm = !is_late ? 0 : calm ? 0.7F : mix(0.4F, 1.0F, pulse(effects_.time(), 1));
    const float far_sight = progress(static_cast<float>(scene.earned.far_reach_ticks), 0, ticks_per_second);
    const Paint paint = Paint::hex(0x7c88dc)
                            .towards(theme::accent, fever_)
                            .towards(paint_of(Kind::owl), far_sight)
                            .towards(theme::danger, alarm);
    const float radius = (bowl_radius + wall / 2) * lens.scale;
    const auto layer = [&](float thickness, Paint colour) {
      draw_arc(canvas, lens.origin, radius, glass, thickness * lens.scale, colour);
      for (const float share : {glass.x, glass.y}) {
        const Vec end = lens.origin + Vec{0, -radius}.rotated(2 * pi * share);
        const Vec flare = Vec{share < 0.5F ? 1.0F : -1.0F, -1} * (30 * lens.scale);
        draw_line(canvas, std::array{end, end + flare}, thickness * lens.scale, colour);
      }
    };
    layer(wall + 6, paint.towards(theme::night, 0.55F));
    layer(wall - 5, paint);
    for (const Vec gleam : {Vec{0.77F, 0.84F}, Vec{0.745F, 0.755F}, Vec{0.29F, 0.33F}}) {
      draw_arc(canvas, lens.origin, radius, gleam, 6 * lens.scale, paint.towards(white, 0.7F));
    }
  }

  Layout layout_;
  HeapView heap_;
  Panels panels_;
  float fever_ = 0;
};

std::unique_ptr<BoardView> make_view() { return std::make_unique<BowlView>(); }

}  // namespace

const Look& look() {
  static const Look table{&game(), make_view, all_cues()};
  return table;
}

}  // namespace ochi::link
