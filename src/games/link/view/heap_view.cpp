#include "games/link/view/heap_view.hpp"

#include <fmt/format.h>

#include "draw/sprites.hpp"
#include "draw/strokes.hpp"
#include "games/link/play/drawing.hpp"
#include "games/link/rules/scoring.hpp"
#include "games/link/view/toys.hpp"

namespace ochi::link {
namespace {

constexpr int idle_ticks_before_hint = 5 * ticks_per_second;

bool shows_hint(const Scene& scene) {
  const bool is_idle = scene.terms.hints_when_idle && scene.ticks_since_move >= idle_ticks_before_hint;
  return scene.phase == Scene::Phase::playing && (scene.hint_ticks > 0 || is_idle);
}

}  // namespace

struct HeapView::Frame {
  Canvas& canvas;
  const Lens& lens;
  const Scene& scene;
  const Effects& effects;
  Moment moment;

  Vec place_of(int slot) const {
    return as_vec(scene.heap[slot].place) - as_vec(scene.heap[slot].motion) * (1 - moment.fraction);
  }
  Vec centre_of(int slot) const { return lens.to_screen(place_of(slot)); }
  float width_of(int slot) const { return 2 * static_cast<float>(scene.heap[slot].radius()) * lens.scale; }
  float throb(float per_second) const { return moment.calm ? 0.6F : pulse(effects.time(), per_second); }

  std::vector<Vec> centres_of(const Chain& chain) const {
    std::vector<Vec> points;
    for (const int slot : chain) points.push_back(centre_of(slot));
    return points;
  }

  /// A spark runs along it, from the toy to start at.
  void draw_hint(const Chain& chain) const {
    const std::vector<Vec> points = centres_of(chain);
    draw_line(canvas, points, 17 * lens.scale, theme::night);
    draw_line(canvas, points, 9 * lens.scale, theme::accent);
    const int links = chain.size() - 1;
    const float run = std::fmod(6 * effects.time(), static_cast<float>(links));
    const int from = std::min(static_cast<int>(run), links - 1);
    const Vec spark = mix(points[from], points[from + 1], run - static_cast<float>(from));
    canvas.sprite(sprites::glow, spark, 170 * lens.scale);
    canvas.sprite(sprites::sparkle, spark, 76 * lens.scale);
    const float zoom = mix(1.0F, 1.12F, throb(1.6F));
    canvas.sprite(sprites::hoop, points[0], 1.2F * width_of(chain[0]), theme::accent, {{zoom, zoom}});
  }

  void draw_cord(const Chain& chain) const {
    std::vector<Vec> points = centres_of(chain);
    const Paint paint = paint_of(scene.heap[chain[0]].kind);
    if (scene.hand.is_pointing) {
      // The loose end follows the pointer, but no further than a link goes.
      const Vec way = lens.to_screen(as_vec(scene.hand.pointer)) - points.back();
      const Vec end = points.back() + way * std::min(150 * lens.scale / std::max(way.length(), 1.0F), 1.0F);
      draw_line(canvas, std::array{points.back(), end}, 9 * lens.scale, paint.towards(white, 0.7F));
    }
    draw_line(canvas, points, 25 * lens.scale, paint.towards(theme::night, 0.6F));
    draw_line(canvas, points, 15 * lens.scale, white);
  }

  /// What the chain is worth, and the bomb that it would leave. It is above the finger.
  void draw_count(const Chain& chain) const {
    const int worth = worth_of(scene.heap, slots_of(chain));
    const int last = last_of(chain);
    const Kind bomb = bomb_count(scene.heap) < most_bombs ? bomb_for(worth, scene.terms.has_clock) : Kind::none;
    const Vec centre = centre_of(last) - Vec{0, width_of(last) / 2 + 52 * lens.scale};
    canvas.text(fmt::to_string(worth), Rect::around(centre, Vec{200, 80} * lens.scale),
                {.size = 76 * lens.scale,
                 .paint = chain.size() < shortest_chain ? theme::soft_ink : theme::accent,
                 .zoom = effects.scale_of(last).x,
                 .has_outline = true});
    if (is_bomb(bomb)) draw_toy(canvas, bomb, centre + Vec{worth > 9 ? 86.0F : 64.0F, 0} * lens.scale, 56 * lens.scale);
  }

  /// On each toy that a key leads to.
  void draw_arrows() const {
    constexpr std::array icons{sprites::Icon::left, sprites::Icon::right, sprites::Icon::up, sprites::Icon::down};
    const std::array steps = key_steps(scene);
    for (int key = 0; key < direction_count; ++key) {
      if (steps[key] == no_slot || has(slots_of(scene.hand.chain), steps[key])) continue;
      canvas.sprite(sprites::disc, centre_of(steps[key]), 54 * lens.scale, theme::night.faded(0.88F));
      canvas.sprite(sprites::icon(icons[key]), centre_of(steps[key]), 42 * lens.scale);
    }
  }
};

void HeapView::draw(Canvas& canvas, const Lens& lens, const Scene& scene, const Effects& effects, Moment moment) {
  const Frame frame{canvas, lens, scene, effects, moment};
  const Chain& chain = scene.hand.chain;
  const Links links = scene.links();
  const Chain hint = chain.empty() && shows_hint(scene) && !moment.has_mark ? links.best() : Chain();
  const Slots lit = chain.empty() ? slots_of(hint) : slots_of(chain) | links.beyond(chain);
  const float dimness = !chain.empty() || scene.phase == Scene::Phase::over ? 1 : !hint.empty() ? 0.4F : 0;
  for (int slot = 0; slot < slot_count; ++slot) {
    const bool can_dim = is_toy(scene.heap[slot].kind) && scene.heap[slot].is_free();
    const float wanted = has(lit, slot) ? 1 : can_dim ? -dimness : 0;
    light_[slot] = approach(light_[slot], wanted, 24, moment.seconds);
  }

  const Slots all = slots_where(scene.heap, [](const Toy& /*toy*/) { return true; });
  const Slots popping = all & ~free_slots(scene.heap);
  draw_toys(frame, all & ~lit & ~popping);
  for_each_slot(lit, [&](int slot) {
    canvas.sprite(sprites::glow, frame.centre_of(slot), 2.5F * frame.width_of(slot),
                  paint_of(scene.heap[slot].kind).towards(white, 0.6F).faded(unit(light_[slot])));
  });
  draw_toys(frame, popping);
  draw_toys(frame, lit);
  if (!hint.empty()) frame.draw_hint(hint);
  if (!chain.empty()) frame.draw_cord(chain);
  if (!moment.is_diagram) draw_cursor(frame);
  if (!chain.empty()) frame.draw_count(chain);
}

void HeapView::draw_toys(const Frame& frame, Slots slots) const {
  const Slots linked = slots_of(frame.scene.hand.chain);
  const float time = frame.effects.time();
  for_each_slot(slots, [&](int slot) {
    const Toy& toy = frame.scene.heap[slot];
    // Toys come out from behind the header.
    const float opacity = progress(frame.place_of(slot).y, -490, -450);
    ToyLook look{{frame.effects.scale_of(slot), 2 * pi * static_cast<float>(toy.angle) / full_turn},
                 white.towards(theme::raised, 0.6F * unit(-light_[slot])).faded(opacity)};
    // Each blinks now and then, at a time of its own.
    if (std::fmod(time + 0.73F * static_cast<float>(slot * 17 % slot_count) + 1, 7.0F) < 0.14F)
      look.mood = Mood::blinking;
    if (has(linked, slot) || toy.fuse > 0) {
      look.mood = Mood::glad;
      look.posture.scale = look.posture.scale * 1.08F;
    }
    if (toy.fuse > 0) {
      const float ticks_left = static_cast<float>(toy.fuse * ticks_per_beat - frame.scene.ticks % ticks_per_beat);
      const float nearness = progress(ticks_left - frame.moment.fraction, 7, 0);
      look.posture.scale = look.posture.scale * (1 + 0.22F * ease_in(nearness));
      look.wash = white.faded(frame.moment.calm ? 0.3F : mix(0.35F, 0.9F, nearness));
    } else if (is_bomb(toy.kind)) {
      frame.canvas.sprite(sprites::glow, frame.centre_of(slot), 2.3F * frame.width_of(slot),
                          paint_of(toy.kind).faded(opacity * mix(0.4F, 0.9F, frame.throb(1.5F))));
    }
    draw_toy(frame.canvas, toy.kind, frame.centre_of(slot), frame.width_of(slot), look);
  });
}

void HeapView::draw_cursor(const Frame& frame) {
  const Hand& hand = frame.scene.hand;
  if (hand.cursor == no_slot) return cursor_.reset();
  const Vec target = frame.place_of(hand.cursor);
  cursor_ = approach(cursor_.value_or(target), target, 40, frame.moment.seconds);
  const float zoom = mix(1.0F, 1.05F, frame.throb(1.5F));
  for (const auto& [size, paint] : {std::pair(1.42F, theme::night), {1.18F, theme::night}, {1.3F, white}}) {
    frame.canvas.sprite(sprites::hoop, frame.lens.to_screen(*cursor_), size * frame.width_of(hand.cursor), paint,
                        {{zoom, zoom}});
  }
  if (!hand.chain.empty()) frame.draw_arrows();
}

}  // namespace ochi::link
