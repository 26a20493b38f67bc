#include "games/tetromino/view/effects.hpp"

#include <fmt/format.h>

#include "draw/sprites.hpp"
#include "games/tetromino/play/packing.hpp"
#include "games/tetromino/view/blocks.hpp"

namespace ochi::tetromino {
namespace {

constexpr float upheaval_seconds = 0.16F;

/// Until the stack starts to fall: it is in place just as a clear delay ends.
float linger_seconds(const Scene& scene) {
  if (scene.upheaval.cleared == 0) return 0;
  return std::max(static_cast<float>(scene.terms.clear_delay) / ticks_per_second - upheaval_seconds, 0.0F);
}

/// Particles have y downward.
Vec spark_place(Cell cell) { return {static_cast<float>(cell.x) + 0.5F, -static_cast<float>(cell.y) - 0.5F}; }

}  // namespace

void Effects::react(const Event& event) {
  const auto [first, second, third] = event.values;
  switch (static_cast<Happening>(event.kind)) {
    case Happening::slid:
      slid_at_ = time_;
      break;
    case Happening::held:
      held_at_ = time_;
      break;
    case Happening::dropped:
      trail_ = {unpack_placement(first).pose, second, time_};
      shake_.jolt(0.12F);
      break;
    case Happening::locked:
      flash_ = {unpack_placement(first).pose, 0, time_};
      locked_at_ = time_;
      cleared_.clear();
      break;
    case Happening::row_cleared:
      cleared_.push_back({first, unpack_row({second, third})});
      for (int x = 0; x < field_width; ++x)
        sparks_.add({spark_place({x, first}), paint_of(cleared_.back().blocks[x]), 3, 8, 0.6F, 14, 0.55F});
      flash_ = {};
      break;
    case Happening::scored:
      call_out(unpack_clear(first, second), third);
      break;
    case Happening::finesse_fault:
      fault_at_ = time_;
      break;
    case Happening::attack_arrived:
      attack_at_ = time_;
      break;
    case Happening::garbage_rose:
      shake_.jolt(0.15F + 0.03F * static_cast<float>(first));
      flash_ = {};
      break;
    case Happening::lost:
      lost_at_ = time_;
      shake_.jolt(0.5F);
      break;
    default:
      break;
  }
}

void Effects::call_out(const Clear& clear, int points) {
  constexpr std::array<Text, 4> counts{
      {{"Single", "シングル"}, {"Double", "ダブル"}, {"Triple", "トリプル"}, {"Quad", "4ライン消し"}}};
  const Paint of_t = paint_of(Block::t).towards(white, 0.35F);
  std::vector<Callout::Line> lines;
  if (clear.is_back_to_back) lines.push_back({{"Back-to-back", "バックトゥバック"}, 0.8F, theme::accent});
  if (clear.spin == Spin::mini) lines.push_back({{"Mini T-spin", "Tスピンミニ"}, 1.3F, of_t});
  if (clear.spin == Spin::full) lines.push_back({{"T-spin", "Tスピン"}, 1.7F, of_t});
  if (clear.lines == 4) {
    lines.push_back({counts.back(), 1.9F, paint_of(Block::i).towards(white, 0.3F)});
  } else if (clear.lines > (clear.spin == Spin::none ? 1 : 0)) {
    lines.push_back({counts[clear.lines - 1], 1.2F, theme::ink});
  }
  if (clear.is_perfect) lines.push_back({{"Perfect clear", "全消し"}, 1.5F, theme::accent});
  if (clear.combo > 0) lines.push_back({{"{} combo", "{}コンボ"}, 1, theme::accent, fmt::to_string(clear.combo)});
  if (clear.attack() >= 4) shake_.jolt(0.3F);
  // A plain single would only cut short what is still showing.
  if (lines.empty()) return;
  lines.push_back({{"+{}", "+{}"}, 0.7F, theme::ink, fmt::to_string(points)});
  callout_.show(std::move(lines), clear.is_perfect ? 1.8F : 1.1F);
}

Tween Effects::tween(const Scene& scene, float fraction) const {
  // Most of a slide shows in its first frame.
  return {fraction, ease_out(progress(since(slid_at_), -0.005F, 0.06F)),
          ease_in_out(progress(since(locked_at_) - linger_seconds(scene), 0, upheaval_seconds))};
}

void Effects::draw_trail(Canvas& canvas, const Grid& grid) const {
  const float t = progress(since(trail_.at), 0, 0.22F);
  const Pose& pose = trail_.pose;
  const Paint paint = paint_of(block_of(pose.piece));
  const float length = static_cast<float>(std::min(trail_.rows, 12)) * (1 - 0.5F * ease_out(t)) * grid.cell;
  for (const Cell cell : pose.shape().cells) {
    if (std::ranges::contains(pose.shape().cells, cell + Cell{0, 1})) continue;
    const Vec foot = grid.to_screen(place_of(cell + Cell{pose.x, pose.y + 1}));
    canvas.fill({foot.x, foot.y - length, grid.cell, length}, paint.faded(0), paint.faded(0.4F * (1 - t)));
  }
}

void Effects::draw_behind(Canvas& canvas, const Grid& grid, const Scene& scene, bool calm) const {
  draw_trail(canvas, grid);
  const float t = progress(since(locked_at_), 0, linger_seconds(scene) + upheaval_seconds);
  if (t == 1) return;
  for (const auto& [y, blocks] : cleared_) {
    for (int x = 0; x < field_width; ++x) {
      // The row goes from its middle outward.
      const float zoom = 1 - ease_in(progress(t - 0.07F * std::abs(static_cast<float>(x) - 4.5F), 0, 0.65F));
      if (zoom <= 0) continue;
      const Vec centre = grid.to_screen(place_of({x, y}) + cell_middle);
      canvas.sprite(block_sprite(blocks[x]), centre, grid.cell, white, {{zoom, zoom}});
      canvas.sprite(plate, centre, grid.cell, white.faded(calm ? 0 : 0.85F), {{zoom, zoom}});
    }
  }
}

void Effects::draw_in_front(Canvas& canvas, const Grid& grid, Rect well, bool calm) const {
  if (!calm) {
    draw_shape(canvas, grid, flash_.pose.shape(), place_of({flash_.pose.x, flash_.pose.y}), plate,
               white.faded(0.6F * progress(since(flash_.at), 0.18F, 0)));
    const float t = progress(since(locked_at_), 0, 0.35F);
    for (const ClearedRow& row : cleared_) {
      canvas.sprite(sprites::glow, grid.to_screen({half_width, static_cast<float>(row.y) + 0.5F}), grid.cell,
                    white.faded(0.7F * (1 - t)), {{mix(12.0F, 18.0F, ease_out(t)), 2.6F}});
    }
  }
  sparks_.draw(canvas, grid.origin, grid.cell);
  callout_.draw(canvas, well, grid.cell);
}

}  // namespace ochi::tetromino
