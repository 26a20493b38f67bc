#include "games/match3/view/skins.hpp"

#include "draw/sprites.hpp"
#include "games/match3/content/spells.hpp"
#include "games/match3/view/jewels.hpp"
#include "games/match3/view/pictures.hpp"

namespace ochi::match3 {

Paint paint_of(Skin skin, int kind) {
  if (kind == 0) return theme::soft_ink;
  // Skulls are white, and stars purple.
  if (skin == Skin::rune && (kind == runes::skull || kind == runes::star)) kind = runes::skull + runes::star - kind;
  return jewel_paint(kind);
}

Sprite sprite_of(Skin skin, int kind) {
  return {std::array{paint_jewel, paint_pebble, paint_chip, paint_animal, paint_rune}[static_cast<int>(skin)], kind};
}

void draw_gem(Canvas& canvas, Skin skin, Gem gem, Vec centre, float size, const GemLook& look) {
  const Vec scale = look.posture.scale;
  const auto put = [&](Sprite sprite, float zoom, Paint paint, float angle, Vec offset = {}) {
    canvas.sprite(sprite, centre + offset * (size * scale.y), size, paint, {scale * zoom, angle});
  };
  const auto shine = [&](Paint paint) { return paint.faded(look.tint.a); };
  const float beat = pulse(look.time, 0.9F);
  switch (gem.form) {
    case Form::empty:
      return;
    case Form::blocker:
    case Form::hard_blocker:
      return put(sprite_of(gem.form == Form::blocker ? Prop::blocker : Prop::hard_blocker), 1, look.tint,
                 look.posture.angle);
    case Form::cube:
      put(sprites::glow, 1.9F, shine(white.faded(0.35F + 0.3F * beat)), 0);
      return put(sprite_of(skin == Skin::rune ? Prop::wild : Prop::cube), 1, look.tint,
                 0.16F * std::sin(2 * look.time));
    case Form::flame:
      put(sprites::glow, 1.9F, shine(Paint::hex(0xff7a1c).faded(0.6F)), 0);
      put(sprite_of(Prop::fire), 1.1F + 0.06F * pulse(look.time, 2.7F), look.tint, 0.06F * std::sin(7 * look.time),
          {0, -0.05F});
      return put(sprite_of(skin, gem.kind), 0.72F, look.tint, 0, {0, 0.09F});
    case Form::star:
    case Form::nova:
      put(sprites::glow, 2, shine(paint_of(skin, gem.kind).towards(white, 0.5F).faded(0.6F + 0.3F * beat)), 0);
      put(sprites::sparkle, 1.3F + 0.08F * beat, shine(white), 0);
      if (gem.form == Form::nova) {
        put(sprites::sparkle, 1.35F, shine(theme::accent), pi / 4 + 0.2F * std::sin(look.time));
        put(sprites::hoop, 1.05F, shine(white), 0);
      }
      put(sprite_of(skin, gem.kind), 0.76F, look.tint, 0);
      return put(sprites::sparkle, 0.42F + 0.1F * beat, shine(white), 0);
    case Form::plain:
      return put(sprite_of(skin, gem.kind), 1, look.tint, look.posture.angle);
  }
}

}  // namespace ochi::match3
