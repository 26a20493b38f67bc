#include "games/link/view/toys.hpp"

#include "draw/distance.hpp"
#include "draw/sprites.hpp"

namespace ochi::link {
namespace {

constexpr Paint coal = Paint::hex(0x22083c);
constexpr Paint cream = Paint::hex(0xfff6ea);
constexpr Paint beak = Paint::hex(0xff8a2a);
constexpr Paint blush = Paint::hex(0xff7f9c);
constexpr int mood_count = 3;
/// Of the picture that has the ears, in widths of the body.
constexpr float ears_width = 1.4F;

/// One point of a picture that is painted shape over shape.
struct Dab {
  float pixel;
  Paint paint = coal.faded(0);

  void add(float edge, Paint colour) {
    const float cover = distance::coverage(edge, pixel) * colour.a;
    const float opacity = cover + paint.a * (1 - cover);
    // Where it is still clear, it takes the colour of a shape that is near.
    if (opacity > 0 || edge < 2 * pixel) paint = paint.towards(colour, opacity > 0 ? cover / opacity : 1);
    paint.a = opacity;
  }

  void add_rimmed(float edge, Paint colour) {
    add(edge, colour.towards(coal, 0.55F));
    add(edge + 0.075F, colour);
  }
};

float oval(Vec point, Vec centre, Vec radii) {
  const Vec way = point - centre;
  return (Vec{way.x / radii.x, way.y / radii.y}.length() - 1) * std::min(radii.x, radii.y);
}

float triangle(Vec point, Vec a, Vec b, Vec c) { return distance::polygon(point, std::array{a, b, c}); }

/// The lower part of a circle, from `depth` below its centre.
float smile(Vec point, Vec centre, float radius, float depth) {
  const Vec way{std::abs(point.x - centre.x), point.y - centre.y};
  const Vec end{std::sqrt(radius * radius - depth * depth), depth};
  return way.y * end.x > way.x * end.y ? std::abs(way.length() - radius) : (way - end).length();
}

void add_eye(Dab& dab, Vec point, Vec centre, float radius, Mood mood) {
  const Vec way = Vec{std::abs(point.x), point.y} - centre;
  if (mood == Mood::awake) {
    dab.add(oval(way, {}, {radius, 1.15F * radius}), coal);
    // Both gleams are on the left.
    dab.add((way - Vec{point.x < 0 ? 0.3F : -0.3F, -0.4F} * radius).length() - 0.36F * radius, white);
  } else {
    const Vec arch{way.x, mood == Mood::glad ? -way.y : way.y};
    dab.add(smile(arch, {0, -0.6F * radius}, 1.05F * radius, 0.3F * radius) - 0.045F, coal);
  }
}

// Each kind has an outline and a face of its own, so that none needs its colour.
Paint paint_ears(Vec point, float pixel, int variant) {
  const auto kind = static_cast<Kind>(variant);
  const Vec at = point * ears_width;
  const Vec half{std::abs(at.x), at.y};
  const Paint fur = paint_of(kind);
  Dab dab{pixel * ears_width};
  if (kind == Kind::fox) {
    dab.add_rimmed(triangle(half, {0.25F, -0.8F}, {0.8F, -1.14F}, {0.8F, -0.4F}) - 0.13F, fur);
    dab.add(triangle(half, {0.5F, -0.8F}, {0.75F, -1.02F}, {0.75F, -0.6F}) - 0.03F, cream);
  } else if (kind == Kind::penguin) {
    dab.add_rimmed(oval(half, {0.42F, 0.92F}, {0.3F, 0.2F}), beak);
    dab.add_rimmed(distance::segment(half, {0.8F, 0.05F}, {1.02F, 0.42F}) - 0.19F, fur.towards(coal, 0.2F));
  } else if (kind == Kind::frog) {
    dab.add_rimmed((half - Vec{0.47F, -0.72F}).length() - 0.43F, fur);
  } else if (kind == Kind::owl) {
    dab.add_rimmed(triangle(half, {0.3F, -0.82F}, {1.02F, -0.86F}, {0.8F, -0.4F}) - 0.08F, fur.towards(coal, 0.15F));
  } else if (kind == Kind::chick) {
    dab.add_rimmed(std::min(distance::segment(half, {0, -0.8F}, {0, -1.16F}),
                            distance::segment(half, {0.05F, -0.8F}, {0.3F, -1.06F})) -
                       0.15F,
                   fur);
  } else {
    dab.add(distance::segment(at, {0, -1}, {0.2F, -1.2F}) - 0.06F, cream.towards(coal, 0.25F));
    dab.add_rimmed(distance::box(at - Vec{0, -0.92F}, {0.17F, 0.1F}) - 0.08F, theme::soft_ink);
    dab.add(distance::star<4>(at - Vec{0.24F, -1.19F}, 0.18F, 0.07F) - 0.02F, theme::accent);
  }
  return dab.paint;
}

Paint paint_face(Vec point, float pixel, int variant) {
  const auto kind = static_cast<Kind>(variant / mood_count);
  const auto mood = static_cast<Mood>(variant % mood_count);
  const Vec at = point * ears_width;
  const Vec half{std::abs(at.x), at.y};
  const float inside = at.length() - 0.88F;
  Dab dab{pixel * ears_width};
  if (kind == Kind::fox) {
    dab.add(std::max(std::min(oval(half, {0.52F, 0.56F}, {0.56F, 0.42F}), oval(at, {0, 0.7F}, {0.4F, 0.4F})), inside),
            cream);
    add_eye(dab, at, {0.38F, -0.08F}, 0.13F, mood);
    dab.add(oval(at, {0, 0.32F}, {0.14F, 0.1F}), coal);
    dab.add(smile(half, {0.11F, 0.42F}, 0.11F, 0.03F) - 0.028F, coal);
  } else if (kind == Kind::penguin) {
    dab.add(std::min(oval(half, {0.27F, 0}, {0.33F, 0.4F}), oval(at, {0, 0.3F}, {0.54F, 0.38F})), cream);
    add_eye(dab, at, {0.29F, -0.02F}, 0.115F, mood);
    dab.add(triangle(at, {-0.12F, 0.2F}, {0.12F, 0.2F}, {0, 0.36F}) - 0.05F, beak);
  } else if (kind == Kind::frog) {
    dab.add((half - Vec{0.46F, -0.68F}).length() - 0.29F, cream);
    add_eye(dab, at, {0.44F, -0.66F}, 0.14F, mood);
    dab.add(oval(half, {0.62F, 0.12F}, {0.16F, 0.11F}), blush.faded(0.85F));
    dab.add(smile(at, {0, -0.18F}, 0.56F, 0.34F) - 0.045F, coal);
  } else if (kind == Kind::owl) {
    const float spectacles = (half - Vec{0.35F, -0.08F}).length() - 0.34F;
    dab.add(spectacles - 0.06F, paint_of(kind).towards(coal, 0.55F));
    dab.add(spectacles, Paint::hex(0xf1e4ff));
    add_eye(dab, at, {0.33F, -0.07F}, 0.16F, mood);
    dab.add(triangle(at, {-0.08F, 0.22F}, {0.08F, 0.22F}, {0, 0.42F}) - 0.04F, theme::accent);
    dab.add(smile(half, {0.2F, 0.52F}, 0.13F, 0.05F) - 0.03F, coal.faded(0.45F));
  } else {
    dab.add(oval(half, {0.58F, 0.24F}, {0.17F, 0.12F}), blush.faded(0.7F));
    add_eye(dab, at, {0.36F, -0.08F}, 0.12F, mood);
    dab.add_rimmed(oval(at, {0, 0.2F}, {0.27F, 0.19F}), beak);
    dab.add(distance::segment(at, {-0.2F, 0.2F}, {0.2F, 0.2F}) - 0.02F, beak.towards(coal, 0.55F));
  }
  return dab.paint;
}

// A burst, a clock, a star, and a star in a clock.
Paint paint_bomb(Vec point, float pixel, int variant) {
  const auto kind = static_cast<Kind>(variant);
  const Paint mark = paint_of(kind);
  const float radius = point.length();
  Dab dab{pixel};
  dab.add(radius - 0.985F, mark);
  dab.add(radius - 0.89F,
          Paint::hex(0x5a6098).towards(theme::night, unit((point - Vec{-0.35F, -0.5F}).length() / 1.2F)));
  dab.add(oval((point - Vec{-0.42F, -0.55F}).rotated(0.65F), {}, {0.2F, 0.08F}), white.faded(0.7F));
  if (kind == Kind::bomb) dab.add(distance::star<8>(point, 0.5F, 0.27F) - 0.02F, mark);
  if (kind == Kind::time_bomb || kind == Kind::grand_bomb) dab.add(std::abs(radius - 0.54F) - 0.06F, mark);
  if (kind == Kind::time_bomb) {
    dab.add(std::min(distance::segment(point, {}, {0, -0.32F}), distance::segment(point, {}, {0.22F, 0.12F})) - 0.06F,
            white);
  } else if (kind != Kind::bomb) {
    const float size = kind == Kind::grand_bomb ? 0.36F : 0.54F;
    dab.add(distance::star<5>(point, size, 0.45F * size) - 0.05F, theme::accent);
  }
  return dab.paint;
}

}  // namespace

Paint paint_of(Kind kind) {
  constexpr std::array bombs{Paint::hex(0xff9a4d), Paint::hex(0x7ff0ff), theme::accent, Paint::hex(0xff9cf0)};
  return is_toy(kind) ? theme::bright[static_cast<int>(kind)] : bombs[static_cast<int>(kind) - toy_kind_count];
}

void draw_toy(Canvas& canvas, Kind kind, Vec centre, float width, const ToyLook& look) {
  const int number = static_cast<int>(kind);
  const Posture upright{look.posture.scale};
  // A turned picture cannot be squashed along the screen's axes, so it takes the mean.
  const float zoom = (upright.scale.x + upright.scale.y) / 2;
  const Posture turned{{zoom, zoom}, look.posture.angle};
  canvas.sprite({paint_ears, std::min(number, toy_kind_count)}, centre, ears_width * width, look.tint, turned);
  canvas.sprite(is_toy(kind) ? sprites::marble(number) : Sprite{paint_bomb, number}, centre, width, look.tint, upright);
  if (is_toy(kind)) {
    canvas.sprite({paint_face, number * mood_count + static_cast<int>(look.mood)}, centre, ears_width * width,
                  look.tint, turned);
  }
  if (look.wash.a > 0) canvas.sprite(sprites::disc, centre, width, look.wash.faded(look.tint.a), upright);
}

}  // namespace ochi::link
