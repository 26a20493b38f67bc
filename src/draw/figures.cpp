#include "draw/figures.hpp"

#include "draw/puppets.hpp"

namespace ochi::figures {
namespace {

const Puppet& puppet_of(int kind) {
  static const std::array<Puppet, kind_count> all{
      knight(),   mage(),  ranger(), slime(), rat(),   bat(),   goblin(), skeleton(), spider(), wolf(),
      mushroom(), ghost(), witch(),  golem(), troll(), mimic(), imp(),    serpent(),  lich(),   dragon()};
  return all[kind];
}

/// Even variants are bodies, and odd ones limbs.
const cutout::Picture& part_of(int variant) {
  const Puppet& puppet = puppet_of(variant / 2);
  return variant % 2 == 0 ? puppet.body : puppet.limb;
}

Paint paint_part(Vec point, float pixel, int variant) { return part_of(variant).paint_at(point, pixel); }
Paint paint_flash(Vec point, float pixel, int variant) { return part_of(variant).silhouette_at(point, pixel); }

/// Draws back below zero, darts out to 1, and returns.
float lunge_at(float t) {
  return -0.3F * ease_out(progress(t, 0, 0.15F)) + 1.3F * ease_out(progress(t, 0.15F, 0.4F)) -
         ease_in_out(progress(t, 0.45F, 1));
}

}  // namespace

void draw(Canvas& canvas, Kind kind, Vec centre, float size, const Stance& stance) {
  if (stance.fallen >= 1) return;
  const int index = static_cast<int>(kind);
  const Puppet& puppet = puppet_of(index);
  const float facing = stance.faces_left ? -1 : 1;
  const float breath = std::sin(2.6F * stance.time + static_cast<float>(index));
  const float lunge = lunge_at(stance.strike);
  const float flinch = ease_out(progress(stance.hurt, 0, 0.15F)) * (1 - ease_in_out(progress(stance.hurt, 0.15F, 1)));
  const float slump = ease_in(stance.fallen);

  // It leans and stretches about its feet.
  const float stretch = 0.022F * breath - 0.07F * flinch - 0.04F * lunge - 0.45F * slump;
  const Vec scale{facing * (1 - 0.6F * stretch), 1 + stretch};
  const float lean = facing * (0.16F * lunge - 0.17F * flinch - 0.5F * slump);
  const Vec shift{facing * (0.24F * lunge - 0.09F * flinch), puppet.hovers ? 0.03F * breath : 0};
  constexpr Vec feet{0, 0.45F};
  const auto scaled = [&](Vec place) { return Vec{place.x * scale.x, place.y * scale.y}; };
  const auto to_screen = [&](Vec place) { return centre + (feet + shift + scaled(place - feet).rotated(lean)) * size; };

  const Paint tint = white.towards(theme::danger, 0.55F * flinch).faded(1 - slump);
  const float flash =
      stance.calm ? 0 : std::max(progress(stance.hurt, 0.5F, 0.1F), 0.8F * std::sin(pi * stance.fallen));
  const auto draw_part = [&](int variant, Vec place, float angle) {
    canvas.sprite({paint_part, variant}, place, size, tint, {scale, angle});
    if (flash > 0)
      canvas.sprite({paint_flash, variant, true}, place, size, white.faded(flash * tint.a), {scale, angle});
  };
  const auto draw_limb = [&] {
    const Vec pivot = puppet.pivot * (1.0F / 200);
    const float angle = lean + facing * (puppet.sway * std::sin(puppet.tempo * stance.time) + puppet.swing * lunge);
    draw_part(2 * index + 1, to_screen(pivot) - scaled(pivot).rotated(angle) * size, angle);
  };
  if (puppet.hold == Puppet::Hold::behind) draw_limb();
  draw_part(2 * index, to_screen({}), lean);
  if (puppet.hold == Puppet::Hold::in_front) draw_limb();
}

}  // namespace ochi::figures
