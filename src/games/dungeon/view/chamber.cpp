#include "draw/sprites.hpp"
#include "games/dungeon/rules/reach.hpp"
#include "games/dungeon/view/frame.hpp"
#include "games/dungeon/view/pictures.hpp"

// The inside of the well.
namespace ochi::dungeon {
namespace {

class Chamber {
 public:
  Chamber(const Frame& frame, const Grid& grid) : frame_(frame), canvas_(frame.canvas), run_(frame.run), grid_(grid) {}

  void draw() const {
    draw_wall();
    if (run_.phase == Phase::choosing_hero) return;
    const Cells things = run_.well.each_once(run_.well.filled());
    for (const Cell cell : Each{things & ~run_.well.boss()}) draw_tile(cell);
    for (const Cell cell : Each{things & ~run_.well.boss()}) draw_thing(cell);
    draw_marks();
    if (run_.well.boss() != 0) draw_boss(first_of(run_.well.boss()));
    for (const Remains& remains : frame_.actors.remains()) draw_remains(remains);
    draw_hero();
    for (const Cell cell : Each{things & run_.well.foes()}) draw_numbers(cell);
  }

 private:
  Rect square(Vec centre, float size) const { return Rect::around(centre, Vec{size, size} * grid_.cell); }
  Vec middle(Cell cell) const { return grid_.middle(cell.x, cell.y); }
  Vec shown_at(Cell cell, Kind kind, const Actor& actor) const {
    return middle(cell) + (actor.shift() + (is_boss(kind) ? Vec{0.5F, -0.5F} : Vec{})) * grid_.cell;
  }
  Vec shown_at(Cell cell) const { return shown_at(cell, run_.well[cell].kind, frame_.actors.at(cell)); }

  void draw_wall() const {
    const float cell = grid_.cell;
    const Paint stone = stone_of(run_.floor);
    for (int row = 0; row < 2 * side; ++row) {
      for (int brick = 0; brick < side + row % 2; ++brick) {
        const float start = static_cast<float>(brick) - (row % 2 == 0 ? 0 : 0.5F);
        const float left = std::max(start, 0.0F);
        const float shade = static_cast<float>(scramble(row * cell_count + brick + 1) % 100) / 100;
        const Vec corner = grid_.to_screen({left, static_cast<float>(row + 1) / 2});
        const Rect area{corner.x, corner.y, (std::min(start + 1, float{side}) - left) * cell, cell / 2};
        canvas_.fill(area.inset(0.025F * cell), stone.faded(0.07F + 0.06F * shade), stone.faded(0.05F + 0.04F * shade));
      }
    }
    for (const float x : {2.0F, side - 2.0F}) {
      const Vec torch = grid_.to_screen({x, side - 1.7F});
      const float flicker = frame_.moment.calm ? 0 : std::sin(9 * frame_.time() + x) * std::sin(5.3F * frame_.time());
      canvas_.sprite(sprites::glow, torch, 3.6F * cell, fire_paint.faded(0.2F + 0.03F * flicker));
      canvas_.rounded(Rect::around(torch + Vec{0, 0.32F * cell}, Vec{0.11F, 0.42F} * cell), 0.05F * cell,
                      stone.towards(black, 0.6F));
      canvas_.sprite(emblem_of(Relic::flame), torch, 0.42F * cell, white.faded(0.6F),
                     {{0.8F, 1 + 0.1F * flicker}, 0.08F * flicker});
    }
  }

  // Tiles of one kind flow together, to show what a strike would reach.
  void draw_tile(Cell cell) const {
    const Thing thing = run_.well[cell];
    const Actor& actor = frame_.actors.at(cell);
    if (!has_tile(thing) || actor.since_birth < 0) return;
    const Vec centre = middle(cell) + actor.offset * grid_.cell;
    const Paint paint = theme::night.towards(paint_of(thing.kind), 0.42F);
    canvas_.rounded(square(centre, 0.94F * std::min(actor.scale().x, 1.0F)), 0.2F * grid_.cell, paint);
    for (const Direction way : {Direction::left, Direction::down}) {
      const Cell other = cell.towards(way);
      if (!other.is_inside() || run_.well[other].kind != thing.kind || !has_tile(run_.well[other])) continue;
      if ((frame_.actors.at(other).offset - actor.offset).length() > 0.15F || actor.since_birth < 0.2F) continue;
      const Vec size = way == Direction::left ? Vec{0.6F, 0.94F} : Vec{0.94F, 0.6F};
      canvas_.fill(Rect::around(centre + (middle(other) - middle(cell)) * 0.5F, size * grid_.cell), paint);
    }
  }

  static bool has_tile(Thing thing) { return is_foe(thing.kind) && !is_faded(thing); }

  figures::Stance stance_of(Cell cell, const Actor& actor) const {
    figures::Stance stance = actor.stance(frame_.time() + 0.7F * static_cast<float>(cell.x), frame_.moment.calm);
    if (cell.x != run_.place.x) stance.faces_left = cell.x > run_.place.x;
    return stance;
  }

  void draw_thing(Cell cell) const {
    const Thing thing = run_.well[cell];
    const Actor& actor = frame_.actors.at(cell);
    if (actor.since_birth < 0) return;
    const Vec scale = actor.scale();
    const Vec centre = shown_at(cell) + Vec{0, std::max(scale.x - scale.y, 0.0F) * grid_.cell / 3};
    if (is_foe(thing.kind)) {
      // A ghost flickers in its last turn of either state.
      const bool is_changing = has_trait(thing.kind, Trait::fades) && (thing.timer + 1) % fades_at == 0;
      canvas_.set_opacity(mix(is_faded(thing) ? 0.28F : 1.0F, 0.6F, is_changing ? frame_.throb(2) : 0));
      figures::draw(canvas_, figure_of(thing.kind), centre, 0.96F * grid_.cell, stance_of(cell, actor));
      canvas_.set_opacity(1);
      return;
    }
    const bool is_prize = thing.kind > Kind::potion;
    if (is_prize)
      canvas_.sprite(sprites::glow, centre, 2.1F * grid_.cell, theme::accent.faded(0.35F + 0.25F * frame_.throb(0.8F)));
    const bool is_small = thing.kind == Kind::potion || thing.kind == Kind::key;
    canvas_.sprite(sprite_of(thing.kind, run_.floor), centre, (is_small ? 0.8F : 1) * grid_.cell, white, {scale});
  }

  // Red where an attack lands in this turn, and orange, with the moves that are left, where a boss has aimed.
  void draw_marks() const {
    if (run_.is_over()) return;
    const Cells now = threatened(run_);
    const int moves_left = run_.aim == 0 ? 0 : boss_blasts_at - run_.well[first_of(run_.well.boss())].timer;
    for (const Cell cell : Each{(now | run_.aim) & ~run_.well.foes()}) {
      const bool is_now = cell.is_in(now);
      const Paint paint = is_now ? theme::danger : fire_paint;
      const Rect area = square(middle(cell), 0.92F);
      canvas_.rounded(area, 0.18F * grid_.cell, paint.faded(is_now ? 0.3F + 0.2F * frame_.throb(2) : 0.24F));
      canvas_.outline(area, 0.18F * grid_.cell, 0.05F * grid_.cell, paint.faded(0.9F));
      canvas_.text(is_now ? "!" : std::to_string(moves_left), area,
                   {.size = 0.45F * grid_.cell, .paint = paint.towards(white, 0.6F)});
    }
  }

  void draw_boss(Cell corner) const {
    const Thing boss = run_.well[corner];
    const Vec centre = shown_at(corner);
    const float cell = grid_.cell;
    canvas_.sprite(sprites::glow, centre, 3.8F * cell, paint_of(boss.kind).faded(0.5F));
    canvas_.rounded(square(centre, 1.94F), 0.3F * cell, theme::night.towards(paint_of(boss.kind), 0.3F).faded(0.85F));
    canvas_.outline(square(centre, 1.94F), 0.3F * cell, 0.05F * cell,
                    is_dazed(boss) ? theme::accent : paint_of(boss.kind));
    figures::Stance stance = stance_of(corner, frame_.actors.at(corner));
    stance.faces_left = corner.x >= run_.place.x;
    figures::draw(canvas_, figure_of(boss.kind), centre, 2.05F * cell, stance);
    for (int star = 0; star < 4 && is_dazed(boss); ++star) {
      const Vec turn = Vec{1, 0}.rotated(3 * frame_.time() + pi / 2 * static_cast<float>(star));
      canvas_.sprite(sprites::symbol(4), centre + Vec{0.62F * turn.x, 0.16F * turn.y - 0.88F} * cell, 0.34F * cell,
                     theme::accent);
    }
  }

  void draw_remains(const Remains& remains) const {
    const float t = remains.age / Remains::seconds;
    const Vec centre = shown_at(remains.cell, remains.kind, remains.actor);
    if (is_foe(remains.kind)) {
      figures::Stance stance = stance_of(remains.cell, remains.actor);
      stance.fallen = t;
      const float size = is_boss(remains.kind) ? 2.05F : 0.96F;
      return figures::draw(canvas_, figure_of(remains.kind), centre, size * grid_.cell, stance);
    }
    const bool crumbles = remains.kind == Kind::block;
    const float zoom = crumbles ? 1 - 0.8F * ease_out(t) : 0.8F + 0.4F * ease_out(t);
    canvas_.sprite(sprite_of(remains.kind, run_.floor), centre - Vec{0, crumbles ? 0 : 0.6F * ease_out(t) * grid_.cell},
                   grid_.cell, white.faded(1 - t), {{zoom, zoom}, crumbles ? t : 0});
  }

  void draw_hero() const {
    const Actor& actor = frame_.actors.hero();
    const float cell = grid_.cell;
    // It hops from cell to cell, and bobs as it waits.
    const float hop = 0.16F * std::sin(pi * unit(std::abs(actor.offset.x))) - (1 - actor.scale().y) / 2;
    const Vec centre = middle(run_.place) + (actor.shift() - Vec{0, hop}) * cell;
    const bool is_lost = run_.is_over() && run_.phase != Phase::won;
    const float fallen = is_lost ? 0.75F * progress(frame_.effects.since_end(), 0.3F, 0.9F) : 0;
    const bool is_marked = !run_.is_over() && run_.place.is_in(threatened(run_) | run_.aim);
    const Paint aura = is_marked                           ? theme::danger
                       : run_.poison > 0                   ? poison_paint
                       : run_.charge == run_.full_charge() ? theme::accent
                                                           : white;
    canvas_.sprite(sprites::glow, centre, 2.3F * cell, aura.faded(0.5F * (1 - fallen)));
    canvas_.outline(square(middle(run_.place) + actor.offset * cell, 1), 0.22F * cell, 0.045F * cell,
                    aura.faded(0.9F * (1 - fallen)));
    figures::Stance stance = actor.stance(frame_.time(), frame_.moment.calm);
    stance.fallen = fallen;
    figures::draw(canvas_, figure_of(run_.hero), centre, 1.06F * cell, stance);
    if (is_marked) draw_number(centre + Vec{0.38F, -0.38F} * cell, "!", theme::danger, white);
  }

  void draw_number(Vec centre, const std::string& words, Paint paint, Paint ink) const {
    const float size = 0.25F * grid_.cell;
    const Rect area =
        Rect::around(centre, {std::max(Canvas::text_width(words, size) + 0.6F * size, 1.3F * size), 1.3F * size});
    canvas_.rounded(area, area.h / 2, paint);
    canvas_.text(words, area, {.size = size, .paint = ink});
  }

  // Health is gold where one strike would slay. A neighbour that would survive also shows what it strikes back for.
  void draw_numbers(Cell cell) const {
    const Thing foe = run_.well[cell];
    if (is_faded(foe) || frame_.actors.at(cell).since_birth < 0.1F) return;
    const Cells body = is_boss(foe.kind) ? run_.well.boss() : cell.bit();
    std::optional<Direction> reach;
    for (int way = 0; way < direction_count; ++way) {
      const Cell next = run_.place.towards(static_cast<Direction>(way));
      if (next.is_inside() && next.is_in(body)) reach = static_cast<Direction>(way);
    }
    const int group = count_of(run_.well.each_once(group_at(run_, cell)));
    const bool would_fall = strike_damage(run_, foe, reach.value_or(Direction::up), group) >= run_.health_of(foe);
    const float corner = (is_boss(foe.kind) ? 0.72F : 0.3F) * grid_.cell;
    draw_number(shown_at(cell) + Vec{corner, corner}, std::to_string(run_.health_of(foe)),
                would_fall ? theme::accent : theme::night, would_fall ? theme::night : theme::ink);
    if (const int answer = answer_of(run_, cell); reach && !would_fall && answer > 0) {
      draw_number(shown_at(cell) - Vec{0.85F * corner, corner}, std::to_string(-answer), theme::danger, white);
    }
  }

  const Frame& frame_;
  Canvas& canvas_;
  const Run& run_;
  Grid grid_;
};

}  // namespace

void draw_chamber(const Frame& frame, const Grid& grid) { Chamber(frame, grid).draw(); }

}  // namespace ochi::dungeon
