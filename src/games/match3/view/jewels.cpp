#include "games/match3/view/jewels.hpp"

#include "draw/distance.hpp"
#include "games/match3/rules/field.hpp"

namespace ochi::match3 {
namespace {

using distance::coverage;

constexpr Paint shadow_paint = Paint::hex(0x1c0a38);

std::vector<Vec> regular(int corners, float radius, float turn) {
  std::vector<Vec> points(corners);
  for (int i = 0; i < corners; ++i) {
    points[i] = Vec{0, -radius}.rotated(2 * pi * (static_cast<float>(i) + turn) / static_cast<float>(corners));
  }
  return points;
}

std::vector<Vec> cut_box(float width, float height, float cut) {
  return {{cut - width, -height}, {width - cut, -height}, {width, cut - height},  {width, height - cut},
          {width - cut, height},  {cut - width, height},  {-width, height - cut}, {-width, cut - height}};
}

/// Convex, and clockwise.
std::span<const Vec> outline_of(int kind) {
  static const std::array<std::vector<Vec>, kind_count> all{
      {cut_box(0.74F, 0.74F, 0.2F),
       {{-0.48F, -0.7F}, {0.48F, -0.7F}, {0.88F, -0.22F}, {0, 0.86F}, {-0.88F, -0.22F}},
       cut_box(0.58F, 0.86F, 0.3F),
       regular(4, 0.9F, 0),
       {{0, -0.86F}, {0.88F, 0.7F}, {-0.88F, 0.7F}},
       regular(6, 0.88F, 0.5F),
       regular(12, 0.82F, 0.5F)}};
  return all[kind - 1];
}

Vec heart_of(std::span<const Vec> corners) {
  Vec sum;
  for (const Vec corner : corners) sum = sum + corner;
  return sum * (0.7F / static_cast<float>(corners.size()));
}

Paint lit(Paint base, float light) {
  return light > 0 ? base.towards(white, light) : base.towards(shadow_paint, -light);
}

}  // namespace

Paint jewel_paint(int kind) {
  return Paint::hex(std::array{0xf5344fU, 0x2f9bffU, 0x27d06aU, 0xffd92eU, 0xb75cffU, 0xff8a24U, 0xdfe8f7U}[kind - 1]);
}

// A flat table, and a facet from it to each side. A point is on the facet of the side that it is furthest towards.
Paint paint_jewel(Vec point, float pixel, int kind) {
  const std::span<const Vec> corners = outline_of(kind);
  const Vec heart = heart_of(corners);
  struct Facet {
    float reach = -9;
    float light = 0;
  };
  Facet first;
  Facet second;
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const Vec along = corners[(i + 1) % corners.size()] - corners[i];
    const Vec outward = Vec{along.y, -along.x} * (1 / along.length());
    const Facet facet{(point - heart).dot(outward) / (corners[i] - heart).dot(outward),
                      0.46F * outward.dot({-0.5F, -0.86F}) + (i % 2 == 0 ? 0.03F : -0.09F)};
    if (facet.reach > second.reach) second = facet;
    if (second.reach > first.reach) std::swap(first, second);
  }
  constexpr float table = 0.55F;
  const float slant = (point - heart).dot({0.6F, 0.8F});
  const float streak = 0.2F * coverage(std::abs(slant + 0.13F) - 0.07F, 2 * pixel);
  const float facet_light = mix(first.light, second.light, coverage(first.reach - second.reach, 1.6F * pixel));
  float light = mix(facet_light, 0.14F - 0.3F * slant + streak, coverage(first.reach - table, 1.6F * pixel));
  light += 0.22F * coverage(std::abs(first.reach - table) - 0.012F, 1.6F * pixel);
  const float edge = distance::polygon(point, corners) - 0.055F;
  const Vec from_glint = point - mix(heart, corners[0], table);
  return lit(jewel_paint(kind), light)
      .towards(white, 0.9F * coverage(distance::star<4>(from_glint, 0.2F, 0.045F), pixel))
      .towards(lit(jewel_paint(kind), -0.72F), coverage(-0.06F - edge, pixel))
      .faded(coverage(edge, pixel));
}

Paint paint_pebble(Vec point, float pixel, int kind) {
  constexpr float core = 0.68F;
  const auto edge_at = [&](Vec at) { return distance::polygon(at * (1 / core), outline_of(kind)) * core - 0.28F; };
  const float edge = edge_at(point);
  const Paint base = jewel_paint(kind).towards(Paint::hex(0xe9f3ee), 0.24F);
  const float upward = (edge_at(point + Vec{-0.03F, -0.06F}) - edge) * 15;
  const float light = 0.38F * upward * ease_in(progress(edge, -0.3F, 0)) - 0.1F * point.y;
  const float groove = coverage(std::abs(edge + 0.42F) - 0.025F, std::max(pixel, 0.04F));
  return lit(base, light - 0.2F * groove)
      .towards(lit(base, -0.62F), coverage(-0.045F - edge, pixel))
      .faded(coverage(edge, pixel));
}

Paint paint_chip(Vec point, float pixel, int kind) {
  constexpr float sign_size = 0.55F;
  const Paint base = jewel_paint(kind);
  const Paint trim = kind == kind_count ? Paint::hex(0x39406b) : Paint::hex(0xfffaf0);
  const float radius = point.length();
  const float around = std::abs(std::remainder(std::atan2(point.y, point.x), pi / 3)) * radius;
  const float sign = distance::polygon(point * (1 / sign_size), outline_of(kind)) * sign_size - 0.02F;
  const Paint face = base.towards(trim, coverage(std::max(around - 0.08F, 0.72F - radius), pixel))
                         .towards(lit(base, -0.38F), coverage(radius - 0.64F, pixel))
                         .towards(white, coverage(sign, pixel));
  return lit(face, -0.14F * point.y)
      .towards(lit(base, -0.7F), coverage(0.85F - radius, pixel))
      .faded(coverage(radius - 0.91F, pixel));
}

}  // namespace ochi::match3
