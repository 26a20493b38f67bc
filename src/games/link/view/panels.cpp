#include "games/link/view/panels.hpp"

#include <fmt/format.h>

#include "draw/backdrop.hpp"
#include "draw/sprites.hpp"
#include "draw/strokes.hpp"
#include "games/link/content/characters.hpp"
#include "games/link/view/toys.hpp"
#include "stage/side_panels.hpp"

namespace ochi::link {
namespace {

constexpr Paint ember = Paint::hex(0xff7ab8);

SidePanels side_panels(Canvas& canvas, const Lens& lens) { return {canvas, 57 * lens.scale}; }

void draw_figure(Canvas& canvas, const Lens& lens, Rect area, const Text& label, std::string_view value,
                 TextStyle style) {
  const SidePanels panels = side_panels(canvas, lens);
  if (panels.has_words()) canvas.text(label, area.cut_top(34 * lens.scale), panels.label_style());
  style.size = (panels.has_words() ? 66 : 84) * lens.scale;
  canvas.text(value, area, style);
}

void draw_header(Canvas& canvas, const Layout& layout, const Scene& scene, const Effects& effects, int score) {
  const Lens& lens = layout.lens;
  draw_panel(canvas, layout.header, theme::panel, 34 * lens.scale);
  Rect room = layout.header.inset(24 * lens.scale, 14 * lens.scale);
  const Rect left = room.cut_left(220 * lens.scale);
  const Rect right = room.cut_right(220 * lens.scale);
  if (scene.terms.has_clock) {
    const int seconds = (scene.ticks_left + ticks_per_second - 1) / ticks_per_second;
    draw_figure(canvas, lens, left, {"Time", "のこり"}, fmt::to_string(seconds),
                {.paint = seconds <= 10 ? theme::danger.towards(white, 0.2F) : theme::ink,
                 .zoom = mix(1.35F, 1.0F, ease_out(effects.clock_change()))});
  } else {
    draw_figure(canvas, lens, left, {"Cleared", "消した数"}, fmt::to_string(scene.earned.cleared), {});
  }
  draw_figure(canvas, lens, room, {"Score", "スコア"}, fmt::to_string(score),
              {.paint = scene.is_fever() ? theme::accent : theme::ink});
  const int combo = scene.earned.combo;
  draw_figure(
      canvas, lens, right, {"Combo", "コンボ"}, fmt::to_string(combo),
      {.paint = combo > 1 ? theme::accent : theme::soft_ink, .zoom = mix(1.35F, 1.0F, ease_out(effects.scoring()))});
  // The time that is left to keep it going.
  const Vec bar{150 * share_of(scene.earned.combo_ticks, combo_length), 7};
  if (combo > 0) {
    canvas.rounded(Rect::around({right.centre().x, right.bottom() + 3 * lens.scale}, bar * lens.scale), 4 * lens.scale,
                   theme::accent);
  }
}

/// A round plate with a ring that is filled to `share`.
void draw_dial(Canvas& canvas, const Lens& lens, Disc disc, float share, Paint paint) {
  const Vec centre = lens.to_screen(as_vec(disc.centre));
  const float radius = static_cast<float>(disc.radius) * lens.scale;
  canvas.sprite(sprites::glow, centre + Vec{0, 0.15F * radius}, 3.4F * radius, black.faded(0.7F));
  canvas.sprite(sprites::disc, centre, 2 * radius, theme::raised);
  canvas.sprite(sprites::disc, centre, 1.92F * radius, theme::night);
  canvas.sprite(sprites::disc, centre, 1.56F * radius, theme::panel);
  draw_arc(canvas, centre, 0.87F * radius, {0, share}, 0.14F * radius, paint);
}

void draw_buttons(Canvas& canvas, const Lens& lens, const Scene& scene, const Effects& effects, float charge,
                  float throb) {
  const Kind character = scene.terms.character;
  const bool is_ready = scene.is_charged();
  const Vec centre = lens.to_screen(as_vec(skill_button.centre));
  if (is_ready) canvas.sprite(sprites::glow, centre, 440 * lens.scale, theme::accent.faded(mix(0.6F, 1.0F, throb)));
  draw_dial(canvas, lens, skill_button, charge, is_ready ? theme::accent : paint_of(character));
  const float zoom = mix(1.5F, 1.0F, ease_out(effects.skill_change())) * (is_ready ? mix(1.05F, 1.17F, throb) : 1);
  draw_toy(
      canvas, character, centre + Vec{0, 4 * lens.scale}, 2 * toy_radius * lens.scale,
      {{{zoom, zoom}}, is_ready ? white : white.towards(theme::raised, 0.3F), is_ready ? Mood::glad : Mood::awake});
  if (is_ready) {
    const Vec corner = centre + Vec{66, -62} * lens.scale;
    canvas.sprite(sprites::disc, corner, 60 * lens.scale, theme::accent);
    canvas.sprite(sprites::icon(sprites::Icon::bolt), corner, 46 * lens.scale, theme::night);
  }

  const Paint breeze = paint_of(Kind::time_bomb);
  const float gust = effects.gust();
  draw_dial(canvas, lens, fan_button, gust, breeze.towards(theme::raised, gust < 1 ? 0 : 0.55F));
  const Vec hub = lens.to_screen(as_vec(fan_button.centre));
  constexpr int blades = 3;
  for (int blade = 0; blade < blades; ++blade) {
    const float angle = 2 * pi * (static_cast<float>(blade) / blades + 2 * ease_out(gust));
    canvas.sprite(sprites::disc, hub + Vec{0, -33 * lens.scale}.rotated(angle), 60 * lens.scale, breeze,
                  {{0.62F, 1}, angle + 0.45F});
  }
  canvas.sprite(sprites::disc, hub, 30 * lens.scale, theme::panel);
  canvas.sprite(sprites::disc, hub, 18 * lens.scale, white);
}

void draw_card(Canvas& canvas, const Layout& layout, const Scene& scene, float charge) {
  const float scale = layout.lens.scale;
  const SidePanels panels = side_panels(canvas, layout.lens);
  const Kind kind = scene.terms.character;
  const Character& character = character_of(kind);
  draw_panel(canvas, layout.card, theme::panel, 34 * scale);
  Rect room = layout.card.inset(26 * scale, 22 * scale);
  const bool is_column = room.h > room.w;
  const Rect portrait = is_column ? room.cut_top(210 * scale) : room.cut_left(210 * scale, 24 * scale);
  canvas.sprite(sprites::glow, portrait.centre(), 340 * scale, paint_of(kind).faded(0.45F));
  draw_toy(canvas, kind, portrait.centre() + Vec{0, 6 * scale}, 2 * big_radius * scale,
           {.mood = scene.is_charged() ? Mood::glad : Mood::awake});

  const Align align = is_column ? Align::centre : Align::left;
  Rect line = room.cut_top((is_column ? 104 : 70) * scale);
  canvas.text(character.name, is_column ? line.cut_top(56 * scale) : line.cut_left(0.4F * line.w),
              {.size = 46 * scale, .align = align});
  canvas.text(character.skill, line,
              {.size = 38 * scale, .paint = theme::accent, .align = is_column ? Align::centre : Align::right});
  panels.gauge(room.cut_bottom(56 * scale, 6 * scale), charge, paint_of(kind),
               scene.is_charged() ? std::string(canvas.say({"Ready!", "つかえる！"}))
                                  : fmt::format("{} / {}", scene.earned.charge, skill_cost(kind)));
  canvas.paragraph(canvas.say(character.effect), room.inset(0, 6 * scale),
                   {.size = std::min(theme::small_text, 38 * scale), .paint = theme::soft_ink, .align = align});
}

}  // namespace

void Panels::draw(Canvas& canvas, const Layout& layout, const Scene& scene, const Effects& effects, Moment moment) {
  const Earnings& earned = scene.earned;
  const Shown now{static_cast<double>(earned.score),
                  scene.is_fever() ? share_of(earned.fever_ticks, fever_length) : share_of(earned.heat, toys_per_fever),
                  share_of(earned.charge, skill_cost(scene.terms.character))};
  const Shown old = scene.phase == Scene::Phase::over ? now : shown_.value_or(now);
  constexpr float rate = 10;
  const Shown shown{approach(old.score, now.score, rate, moment.seconds),
                    approach(old.heat, now.heat, rate, moment.seconds),
                    approach(old.charge, now.charge, rate, moment.seconds)};
  shown_ = shown;

  const float throb = moment.calm ? 0.5F : pulse(effects.time(), 1.8F);
  const SidePanels panels = side_panels(canvas, layout.lens);
  draw_header(canvas, layout, scene, effects, static_cast<int>(std::lround(shown.score)));
  panels.gauge(layout.fever_gauge, shown.heat, scene.is_fever() ? theme::accent.towards(ember, 0.5F * throb) : ember,
               canvas.say(scene.is_fever() ? Text{"Fever ×3", "フィーバー ×3"} : Text{"Fever", "フィーバー"}));
  draw_buttons(canvas, layout.lens, scene, effects, shown.charge < 0.005F ? 0 : shown.charge, throb);
  if (layout.card.w > 0) draw_card(canvas, layout, scene, shown.charge);
  if (layout.figures.w > 0) {
    panels.figures(layout.figures, {{{"Longest chain", "最長チェーン"}, fmt::to_string(earned.best_chain)},
                                    {{"Best combo", "最大コンボ"}, fmt::to_string(earned.best_combo)},
                                    {{"Fevers", "フィーバー"}, fmt::to_string(earned.fevers)},
                                    {{"Bombs", "ボム"}, fmt::to_string(earned.bombs)}});
  }
}

}  // namespace ochi::link
