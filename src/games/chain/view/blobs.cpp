#include "games/chain/view/blobs.hpp"

#include "draw/distance.hpp"
#include "draw/sprites.hpp"
#include "games/chain/rules/pair.hpp"

namespace ochi::chain {
namespace {

using distance::coverage;

constexpr Paint dark = Paint::hex(0x22083c);
constexpr int joint_kinds = 1 << turn_count;

/// Its place in `theme::bright`.
int shared_colour(Blob colour) { return std::array{0, 2, 1, 4, 3}[index_of(colour)]; }

// A neck to each neighbour, which meets that neighbour's own at the cell's edge.
float body_distance(Vec point, int joints) {
  constexpr float radius = 0.9F;
  constexpr float softness = 1.05F;
  const float own = point.length() - radius;
  float nearest = own;
  for (int turn = 0; turn < turn_count; ++turn) {
    if ((joints >> turn & 1) == 0) continue;
    const Cell way = child_offset(turn);
    const float other =
        (point - Vec{2.0F * static_cast<float>(way.x), -2.0F * static_cast<float>(way.y)}).length() - radius;
    const float overlap = std::max(softness - std::abs(own - other), 0.0F);
    nearest = std::min(nearest, std::min(own, other) - overlap * overlap / (4 * softness));
  }
  return nearest;
}

Paint paint_body(Vec point, float pixel, int variant) {
  const auto blob = static_cast<Blob>(variant / joint_kinds);
  const int joints = variant % joint_kinds;
  if (blob == Blob::nuisance) point = point * 1.06F;
  const float edge = body_distance(point, joints);
  const Paint base = paint_of(blob);
  const Paint deep = base.towards(Paint::hex(0x2a0a4a), 0.45F);
  // Shading goes by the outline's slope alone, so that it too runs on from blob to blob.
  const float downward =
      (body_distance(point + Vec{0, 0.05F}, joints) - body_distance(point - Vec{0, 0.05F}, joints)) * 10;
  const float nearness = ease_in(progress(edge, -0.55F, 0));
  Paint paint = base.towards(white, 0.5F * nearness * unit(-downward)).towards(deep, 0.8F * nearness * unit(downward));
  paint = paint.towards(deep.towards(black, 0.15F), coverage(-0.06F - edge, std::max(pixel, 0.04F)));
  const Vec from_gleam = (point - Vec{-0.38F, -0.58F}).rotated(0.55F);
  paint = paint.towards(
      white, 0.75F * coverage(Vec{from_gleam.x, from_gleam.y * 2.2F}.length() - 0.2F, std::max(2 * pixel, 0.08F)));
  return paint.faded(coverage(edge, pixel));
}

Paint paint_silhouette(Vec point, float pixel, int joints) {
  return white.faded(coverage(body_distance(point, joints), pixel));
}

// Each colour has its own look: cross, wide-eyed, sad, glad and sleepy.
Paint paint_eyes(Vec point, float pixel, int variant) {
  const auto blob = static_cast<Blob>(variant);
  const Vec eye{std::abs(point.x) - 0.33F, point.y};
  if (blob == Blob::nuisance)
    return dark.faded(0.8F * coverage(Vec{eye.x + 0.05F, eye.y * 0.6F}.length() - 0.09F, pixel));
  if (blob == Blob::yellow)
    return dark.faded(
        coverage(distance::segment({std::abs(eye.x), eye.y}, {0, -0.1F}, {0.15F, 0.08F}) - 0.065F, pixel));
  const float lid = blob == Blob::red      ? -0.13F - eye.y - 0.55F * eye.x
                    : blob == Blob::blue   ? -0.16F - eye.y + 0.55F * eye.x
                    : blob == Blob::purple ? -0.04F - eye.y
                                           : -1;
  const float outline = std::max(Vec{eye.x, eye.y * 0.88F}.length() - 0.25F, lid);
  const float pupil = (eye - Vec{-0.04F, 0.05F}).length() - 0.125F;
  return white.towards(dark, std::max(coverage(pupil, pixel), coverage(-0.01F - outline, pixel)))
      .faded(coverage(outline - 0.035F, pixel));
}

float icon_distance(Vec point, int unit_index) {
  constexpr std::array<Vec, 7> crown{
      {{-0.62F, 0.58F}, {-0.78F, -0.45F}, {-0.32F, 0}, {0, -0.7F}, {0.32F, 0}, {0.78F, -0.45F}, {0.62F, 0.58F}}};
  if (unit_index == 0) return distance::polygon(point, crown) - 0.1F;
  if (unit_index == 1) return std::max(point.length() - 0.88F, 0.68F - (point - Vec{0.42F, -0.26F}).length());
  if (unit_index == 2) return distance::star<5>(point - Vec{0, 0.05F}, 0.85F, 0.42F) - 0.1F;
  return distance::star<6>(point, 0.8F, 0.69F) - 0.1F;
}

Paint paint_icon(Vec point, float pixel, int unit_index) {
  const Paint base = Paint::hex(std::array{0xffb02eU, 0x9fe3ffU, 0xffe45cU, 0xff5a4dU}[unit_index]);
  const float edge = icon_distance(point, unit_index);
  return base.towards(white, 0.45F * progress(point.y, 0.2F, -0.9F))
      .towards(dark, 0.5F * coverage(-0.1F - edge, pixel))
      .faded(coverage(edge, pixel));
}

}  // namespace

Paint paint_of(Blob blob) { return is_colour(blob) ? theme::bright[shared_colour(blob)] : Paint::hex(0xb9c0dd); }

void draw_blob(Canvas& canvas, Blob blob, Vec centre, float size, const BlobLook& look) {
  // Joined ones overlap by a hair, so that no seam shows.
  const Posture body{look.scale * (look.joints != 0 ? 1.03F : 1)};
  const Paint tint = look.tint;
  canvas.sprite({paint_body, static_cast<int>(blob) * joint_kinds + look.joints}, centre, size, tint, body);
  const Vec down{0, size * look.scale.y};
  canvas.sprite({paint_eyes, static_cast<int>(blob)}, centre - down * 0.05F, size, tint,
                {{look.scale.x * std::max(look.eyes, 1.0F), look.scale.y * std::max(look.eyes, 0.3F)}});
  if (is_colour(blob))
    canvas.sprite(sprites::symbol(shared_colour(blob)), centre + down * 0.235F, 0.24F * size,
                  paint_of(blob).towards(dark, 0.68F).faded(0.75F * tint.a), {look.scale});
  if (look.wash.a > 0)
    canvas.sprite({paint_silhouette, look.joints}, centre, size, look.wash.faded(tint.a), {look.scale});
}

void draw_ghost(Canvas& canvas, Blob colour, Vec centre, float size) {
  canvas.sprite(sprites::hoop, centre, 0.62F * size, paint_of(colour).faded(0.85F));
  canvas.sprite(sprites::symbol(shared_colour(colour)), centre, 0.3F * size, paint_of(colour).faded(0.85F));
}

std::vector<int> tray_icons(int nuisance, std::size_t most) {
  std::vector<int> icons;
  for (int index = 0; index < std::ssize(tray_units); ++index) {
    for (; nuisance >= tray_units[index] && icons.size() < most; nuisance -= tray_units[index]) icons.push_back(index);
  }
  return icons;
}

void draw_tray_icon(Canvas& canvas, int unit_index, Vec centre, float size, Posture posture) {
  if (tray_units[unit_index] > field_width) {
    canvas.sprite({paint_icon, unit_index}, centre, size, white, posture);
  } else {
    draw_blob(canvas, Blob::nuisance, centre, tray_units[unit_index] == 1 ? 0.6F * size : size,
              {.scale = posture.scale});
  }
}

}  // namespace ochi::chain
