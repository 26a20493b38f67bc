#include "games/chain/view/panels.hpp"

#include <fmt/format.h>

#include "games/chain/play/tuning.hpp"
#include "games/chain/view/blobs.hpp"
#include "stage/names.hpp"
#include "stage/side_panels.hpp"

namespace ochi::chain {
namespace {

using Figure = SidePanels::Figure;

std::vector<Figure> figures_of(const Scene& scene, Language language) {
  const Figure score{{"Score", "スコア"}, fmt::to_string(scene.tally.score)};
  const Figure last{{"Last chain", "前の連鎖"}, fmt::to_string(scene.chain.chain)};
  const Figure best{{"Best chain", "最大連鎖"}, fmt::to_string(scene.tally.best_chain)};
  switch (scene.terms.kind) {
    case Terms::Kind::puzzle:
      return {{{"Puzzle", "問題"}, fmt::to_string(scene.terms.puzzle + 1)},
              {{"Make a", "お題"},
               fill(Text{"{}-chain", "{}連鎖"}.in(language), fmt::to_string(scene.terms.goal)),
               theme::accent},
              {{"Pairs left", "のこりの手"}, fmt::to_string(scene.pairs_in_sight().size())}};
    case Terms::Kind::versus: {
      const int price = points_per_nuisance(scene.ticks);
      const bool is_margin = price < points_per_nuisance(0);
      return {score,
              best,
              {{"Time", "タイム"}, clock_text(scene.ticks)},
              {{"Attack rate", "おじゃま倍率"},
               fmt::format("×{:.1f}", 1.0 * points_per_nuisance(0) / price),
               is_margin ? theme::danger.towards(white, 0.3F) : theme::soft_ink}};
    }
    case Terms::Kind::endless:
      return {score, last, best, {{"Speed", "スピード"}, fmt::to_string(scene.level)}};
    case Terms::Kind::practice:
      break;
  }
  return {score, last, {{"Chain score", "連鎖の得点"}, fmt::to_string(scene.chain.score)}, best};
}

// As a pair comes into play, the others move up a place and grow.
void draw_next(Canvas& canvas, const Layout& layout, const Scene& scene, float entrance) {
  const Rect room = SidePanels{canvas, layout.unit}.titled(layout.next, {"Next", "つぎ"});
  const float places = scene.terms.kind == Terms::Kind::puzzle ? most_puzzle_pairs - 1 : preview_count;
  const float share = room.h / places;
  for (int index = 0; index < scene.next.size(); ++index) {
    const float place = std::min(static_cast<float>(index) + 1 - ease_out(entrance), places - 1);
    const bool is_new = static_cast<float>(index) + 1 >= places;
    const float size = 0.44F * share;
    const float zoom =
        mix(1.0F, 0.8F, unit(place)) * (is_new ? mix(0.1F, 1.0F, ease_out_back(progress(entrance, 0.4F, 1))) : 1);
    const Vec centre{room.centre().x, room.y + share * (place + 0.5F)};
    draw_blob(canvas, scene.next[index].child, centre - Vec{0, zoom * size / 2}, size, {.scale = {zoom, zoom}});
    draw_blob(canvas, scene.next[index].pivot, centre + Vec{0, zoom * size / 2}, size, {.scale = {zoom, zoom}});
  }
}

void draw_tray(Canvas& canvas, const Layout& layout, const Scene& scene, float change) {
  const int waiting = scene.tray.total();
  if (scene.terms.kind != Terms::Kind::versus && waiting == 0) return;
  const float radius = layout.tray.h / 2;
  canvas.rounded(layout.tray, radius, theme::night.faded(waiting > 0 ? 0.75F : 0.3F));
  if (waiting == 0) return;
  // Red once it is ready to fall.
  const Paint paint = scene.tray.ready > 0 ? theme::danger : theme::accent;
  canvas.outline(layout.tray, radius, 2.5F, paint);
  Rect room = layout.tray.inset(0.35F * radius, 0);
  const float zoom = mix(1.4F, 1.0F, ease_out(change));
  canvas.text(fmt::to_string(waiting), room.cut_right(1.3F * layout.grid.cell),
              {.size = 0.5F * layout.grid.cell, .paint = paint.towards(white, 0.4F), .zoom = zoom});
  int place = 0;
  for (const int icon : tray_icons(waiting, field_width))
    draw_tray_icon(canvas, icon, room.column(place++, field_width).centre(), 0.85F * layout.tray.h, {{zoom, zoom}});
}

}  // namespace

void draw_panels(Canvas& canvas, const Layout& layout, const Scene& scene, const Effects& effects) {
  const SidePanels panels{canvas, layout.unit};
  draw_next(canvas, layout, scene, effects.entrance());
  panels.figures(layout.figures, figures_of(scene, canvas.language()));
  if (scene.has_all_clear) panels.badge(layout.badge, canvas.say({"All clear", "全消し"}), true);
  draw_tray(canvas, layout, scene, effects.tray_change());
  if (const float t = effects.cancellation(); t < 1) {
    canvas.text(Text{"Offset!", "相殺！"}, layout.tray.moved({0, (0.4F + 0.4F * ease_out(t)) * layout.grid.cell}),
                {.size = 0.55F * layout.grid.cell,
                 .paint = theme::bright[1].towards(white, 0.5F).faded(progress(t, 1, 0.6F)),
                 .has_outline = true});
  }
}

}  // namespace ochi::chain
