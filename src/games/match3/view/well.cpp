#include "games/match3/view/well.hpp"

#include "draw/sprites.hpp"
#include "games/match3/rules/cascade.hpp"
#include "stage/marks.hpp"

namespace ochi::match3 {
namespace {

float share_of(Gems::Progress ticks, float fraction) {
  return progress(static_cast<float>(ticks.done) + fraction, 0, static_cast<float>(std::max(ticks.length, 1)));
}

Rect square_of(const Grid& grid, Cell cell) {
  return Rect::around(grid.middle(cell.x, cell.y), {grid.cell, grid.cell});
}

void frame_cell(Canvas& canvas, const Grid& grid, Cell cell, Paint paint, float fill_opacity) {
  canvas.rounded(square_of(grid, cell), 0.2F * grid.cell, paint.faded(fill_opacity));
  canvas.outline(square_of(grid, cell), 0.2F * grid.cell, 0.055F * grid.cell, paint);
}

void draw_marks(const Frame& frame, const Grid& grid) {
  const Scene& scene = frame.scene;
  if (scene.is_over()) return;
  if (scene.hint != Scene::no_hint) {
    const float throb = frame.moment.calm ? 1 : pulse(frame.effects.time(), 1);
    const Paint paint = theme::bright[2].towards(white, 0.5F).faded(mix(0.45F, 1.0F, throb));
    for_each_cell(Swap{scene.hint}.cells(), [&](Cell cell) { frame_cell(frame.canvas, grid, cell, paint, 0.22F); });
  }
  const auto* quest = std::get_if<Quest>(&scene.referee);
  if (quest && quest->intent != Quest::no_intent && quest->intent < Swap::count) {
    for_each_cell(Swap{quest->intent}.cells(),
                  [&](Cell cell) { frame_cell(frame.canvas, grid, cell, theme::danger, 0.25F); });
  }
  if (const std::optional<Cell> cursor = frame.hand().cursor())
    frame_cell(frame.canvas, grid, *cursor, white.faded(0.85F), 0.1F);
  if (const std::optional<Cell> selected = frame.hand().selected())
    frame_cell(frame.canvas, grid, *selected, theme::accent, 0.28F);
}

/// The gem of a hinted swap that makes the line leans towards its place.
Vec hint_lean(const Frame& frame, Cell cell) {
  const Scene& scene = frame.scene;
  const Swap swap{scene.hint};
  if (scene.hint == Scene::no_hint || (swap.cells() & cell.bit()) == 0 || !scene.gems.is_at_rest()) return {};
  const Cell other = cell == swap.first() ? swap.second() : swap.first();
  if ((foresee(scene.gems.field(), swap, scene.gems.specials()).gone & other.bit()) == 0) return {};
  return Vec{static_cast<float>(other.x - cell.x), static_cast<float>(cell.y - other.y)} *
         (0.14F * pulse(frame.effects.time(), 1));
}

void draw_gem_in(const Frame& frame, const Grid& grid, Cell cell) {
  const Gems& gems = frame.scene.gems;
  const Gems::Motion& motion = gems.motion(cell);
  // Time makes special gems flicker, and a chosen one shake.
  const float time = frame.moment.calm ? 0 : frame.effects.time();
  const float fraction = frame.moment.fraction;
  const float lift = motion.lift == 0 ? 0 : motion.lift.to_float() + motion.speed.to_float() * (1 - fraction);
  const Cell source = gems.source(cell);
  const Effects::Nudge nudge = frame.effects.nudge(cell);
  const Vec centre =
      mix(grid.middle(source.x, source.y), grid.middle(cell.x, cell.y), ease_in_out(share_of(gems.slide(), fraction))) +
      (nudge.offset + hint_lean(frame, cell) - Vec{0, lift}) * grid.cell;

  // Nothing clips a gem, so it fades in as it comes over the edge.
  GemLook look{{nudge.scale},
               white.faded(progress(static_cast<float>(cell.y) + lift, board_size - 0.35F, board_size - 0.95F)),
               time + 0.37F * static_cast<float>(cell.x)};
  if (frame.hand().selected() == cell) look.posture = {nudge.scale * 1.06F, 0.1F * std::sin(9 * time)};
  if (frame.scene.states[0] == Standing::State::lost && !frame.decor.has_fighters) {
    const float dim = progress(
        frame.effects.after(Happening::game_over, 1) * 2 - 0.12F * static_cast<float>(board_size - cell.y), 0, 1);
    look.tint = white.towards(theme::raised, 0.8F * dim).faded(look.tint.a);
  }
  const float popped = motion.wave == Gems::no_wave ? 0 : share_of(gems.popping(motion.wave), fraction);
  look.posture.scale = look.posture.scale *
                       (1 + 0.18F * ease_out(progress(popped, 0, 0.4F)) - 0.98F * ease_in(progress(popped, 0.5F, 1)));
  draw_gem(frame.canvas, frame.decor.skin, gems.field().at(cell), centre, 0.96F * grid.cell, look);
  if (!frame.moment.calm)
    frame.canvas.sprite(sprites::glow, centre, 1.7F * grid.cell,
                        white.faded(0.8F * std::sin(pi * popped) * look.tint.a));
}

}  // namespace

void draw_swap(Canvas& canvas, const Grid& grid, const Scene& scene, Swap swap, Paint paint) {
  const Vec first = square_of(grid, swap.first()).centre();
  const Vec second = square_of(grid, swap.second()).centre();
  const Vec middle = mix(first, second, 0.5F);
  marks::frame(canvas, Rect::around(middle, {grid.cell + second.x - first.x, grid.cell + first.y - second.y}),
               grid.cell, paint);
  const Bits gone = foresee(scene.gems.field(), swap, scene.gems.specials()).gone;
  for (const auto& [cell, centre] : {std::pair(swap.first(), first), {swap.second(), second}}) {
    if ((gone & cell.bit()) != 0)
      marks::arrow(canvas, mix(middle, centre, -0.5F), mix(middle, centre, 0.6F), grid.cell, paint);
  }
}

void draw_board(const Frame& frame, float danger) {
  Canvas& canvas = frame.canvas;
  const float size = frame.cell();
  const Vec shake = frame.moment.calm ? Vec{} : frame.effects.shake() * size;
  const Grid grid{size, frame.layout.grid.origin + shake};
  const Rect well = frame.layout.well.moved(shake);
  const float alarm = draw_well(canvas, well, 0.5F * size, danger, frame.effects.time(), frame.moment.calm);
  canvas.rounded(well, 0.3F * size, frame.decor.paint.faded(0.13F));
  canvas.outline(well, 0.3F * size, 0.05F * size, frame.decor.paint.faded(0.75F * (1 - alarm)));
  for_each_cell(0x55aa55aa55aa55aa,
                [&](Cell cell) { canvas.rounded(square_of(grid, cell), 0.2F * size, frame.decor.paint.faded(0.13F)); });
  draw_marks(frame, grid);
  // Special gems reach over their neighbours.
  const Field& field = frame.scene.gems.field();
  const Bits special = field.powered() | field.cubes();
  for (const Bits layer : {field.filled() & ~special, special})
    for_each_cell(layer, [&](Cell cell) { draw_gem_in(frame, grid, cell); });
}

}  // namespace ochi::match3
