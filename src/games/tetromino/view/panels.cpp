#include "games/tetromino/view/panels.hpp"

#include <fmt/format.h>

#include "games/tetromino/play/tuning.hpp"
#include "games/tetromino/view/blocks.hpp"
#include "stage/names.hpp"
#include "stage/side_panels.hpp"

namespace ochi::tetromino {
namespace {

using Figure = SidePanels::Figure;

float preview_cell(const Layout& layout) { return layout.next.w / 5; }

/// Those that matter most in the mode come first.
std::vector<Figure> figures_of(const Scene& scene, float fault) {
  const Terms& terms = scene.terms;
  const Tally& tally = scene.tally;
  const Text time{"Time", "タイム"};
  const Figure score{{"Score", "スコア"}, fmt::to_string(tally.score)};
  const Figure lines{
      {"Lines", "ライン"},
      terms.lines_to_clear > 0 ? fmt::format("{}/{}", tally.lines, terms.lines_to_clear) : fmt::to_string(tally.lines)};
  const Figure level{{"Level", "レベル"}, fmt::to_string(scene.level)};
  const auto left = [](int goal, int done) {
    return Figure{{"Rows left", "のこり"}, fmt::to_string(std::max(goal - done, 0)), theme::accent};
  };

  std::vector<Figure> figures;
  if (terms.speedup == Terms::Speedup::by_lines) {
    figures = {score, level, lines};
  } else if (terms.speedup == Terms::Speedup::by_time) {
    figures = {{time, clock_text(scene.ticks)}, {{"Sent", "攻撃"}, fmt::to_string(tally.sent)}, level};
  } else if (terms.time_limit > 0) {
    const int ticks = terms.time_limit - scene.ticks;
    figures = {{time, clock_text(ticks + ticks_per_second - 1),
                ticks <= 10 * ticks_per_second ? theme::danger.towards(white, 0.3F) : theme::accent},
               score,
               lines};
  } else if (terms.lines_to_clear + terms.rows_to_dig > 0) {
    figures = {
        terms.rows_to_dig > 0 ? left(terms.rows_to_dig, tally.rows_dug) : left(terms.lines_to_clear, tally.lines),
        {time, stopwatch_text(scene.ticks)}};
  } else {
    figures = {score, lines};
  }
  const double seconds = static_cast<double>(std::max(scene.ticks, ticks_per_second)) / ticks_per_second;
  figures.push_back({{"Pieces/s", "ピース/秒"}, fmt::format("{:.2f}", tally.pieces / seconds)});
  figures.push_back({{"Attack/min", "攻撃/分"}, fmt::format("{:.1f}", 60 * tally.sent / seconds)});
  figures.push_back(
      {{"Finesse", "最適化ミス"}, fmt::to_string(tally.finesse_faults), theme::danger.towards(theme::ink, fault)});
  return figures;
}

void draw_hold(Canvas& canvas, const Layout& layout, const Scene& scene, float swap) {
  const float cell = layout.grid.cell;
  const SidePanels panels{canvas, cell};
  const Rect room = panels.titled(layout.hold, {"Hold", "ホールド"});
  if (scene.hold) {
    draw_miniature(canvas, *scene.hold, room.centre() + Vec{0, (1 - ease_out_back(swap)) * 0.5F * cell},
                   preview_cell(layout), white.faded((scene.can_hold ? 1 : 0.62F) * mix(0.3F, 1.0F, swap)));
  }
  const int streak = scene.streak.difficult;
  if (streak == 0 || !panels.has_words()) return;
  panels.badge(Rect{layout.hold.x, layout.whole.y, layout.hold.w, headroom * cell}.inset(0, 0.22F * cell),
               streak > 1 ? fmt::format("B2B ×{}", streak - 1) : "B2B", streak > 1);
}

}  // namespace

void Panels::draw(Canvas& canvas, const Layout& layout, const Scene& scene, const Effects& effects, float seconds) {
  meter_rows_ = approach(meter_rows_, static_cast<float>(std::min(scene.rows_waiting, shown_rows)), 18, seconds);
  draw_hold(canvas, layout, scene, effects.swap());
  draw_next(canvas, layout, scene, seconds);
  SidePanels{canvas, layout.grid.cell}.figures(layout.figures, figures_of(scene, effects.fault()));
  draw_meter(canvas, layout, scene, effects.arrival());
}

void Panels::draw_next(Canvas& canvas, const Layout& layout, const Scene& scene, float seconds) {
  const int taken = scene.tally.pieces + (scene.hold ? 1 : 0);
  const bool has_moved = std::exchange(pieces_taken_, taken).value_or(taken) != taken && !scene.is_over();
  next_lag_ = approach(has_moved ? 1 : next_lag_, 0.0F, 30, seconds);
  Rect room = SidePanels{canvas, layout.grid.cell}.titled(layout.next, {"Next", "つぎ"});
  const float share = room.h / preview_count;
  for (const Piece& piece : scene.next) {
    const float lag = &piece == &scene.next.back() ? 0 : next_lag_;
    draw_miniature(canvas, piece, room.cut_top(share).centre() + Vec{0, lag * share}, preview_cell(layout),
                   white.faded(1 - ease_out(next_lag_ - lag)));
  }
}

void Panels::draw_meter(Canvas& canvas, const Layout& layout, const Scene& scene, float arrival) const {
  const float cell = layout.grid.cell;
  const Rect track = layout.meter.inset(0, layout.well.bottom() - layout.grid.origin.y);
  if (scene.terms.speedup == Terms::Speedup::by_time || meter_rows_ > 0.05F)
    canvas.rounded(track, track.w / 2, theme::night.faded(0.55F));
  if (meter_rows_ <= 0.05F) return;
  const Rect bar = Rect(track).cut_bottom(meter_rows_ * cell);
  canvas.shadow(bar, 0.3F * cell, theme::danger.faded(0.6F));
  canvas.rounded(bar, bar.w / 2, theme::danger.towards(white, 0.6F * (1 - arrival)));
  // What lies over the mark waits for a later piece.
  if (meter_rows_ > most_rows_at_once)
    canvas.fill({bar.x, track.bottom() - most_rows_at_once * cell - 1, bar.w, 3}, theme::night);
  if (scene.rows_waiting == 0 || !SidePanels{canvas, cell}.has_words()) return;
  canvas.text(fmt::to_string(scene.rows_waiting),
              Rect::around({bar.centre().x, bar.y - 0.6F * cell}, {1.6F * cell, cell}),
              {.size = 0.85F * cell,
               .paint = theme::danger.towards(white, 0.5F),
               .zoom = mix(1.5F, 1.0F, ease_out(arrival)),
               .has_outline = true});
}

}  // namespace ochi::tetromino
