#include "games/dungeon/view/effects.hpp"

#include "draw/sprites.hpp"
#include "games/dungeon/view/pictures.hpp"

namespace ochi::dungeon {
namespace {

constexpr float spell_seconds = 0.5F;
constexpr Text bare_number{"{}", "{}"};
constexpr Text plus_number{"+{}", "+{}"};
constexpr Text minus_number{"-{}", "-{}"};

void draw_streak(Canvas& canvas, Vec from, Vec to, float cell, Paint paint) {
  const Vec along = to - from;
  const float angle = std::atan2(along.y, along.x);
  const float length = along.length() / cell;
  canvas.sprite(sprites::glow, mix(from, to, 0.5F), cell, paint, {{1.8F * length, 0.7F}, angle});
  canvas.sprite(sprites::disc, mix(from, to, 0.5F), cell, white.faded(paint.a), {{1.15F * length, 0.09F}, angle});
}

// From the top down, so that the bolts of one column are one.
void draw_bolt(Canvas& canvas, Vec target, float top, float cell, Paint paint) {
  Random random(static_cast<std::uint64_t>(std::abs(target.x)));
  float side_to_go = 1;
  for (Vec from{target.x, top}; from.y < target.y; side_to_go = -side_to_go) {
    const float reach = static_cast<float>(random.between(5, 40)) / 100;
    const Vec joint{target.x + side_to_go * reach * cell, from.y + (0.5F + 2 * reach) * cell};
    const Vec to = joint.y < target.y ? joint : target;
    draw_streak(canvas, from, to, cell, paint);
    from = to;
  }
}

void draw_arrows(Canvas& canvas, Vec start, Rect well, float cell, float t, Paint paint) {
  for (const Vec way : {Vec{1, 0}, Vec{-1, 0}, Vec{0, 1}, Vec{0, -1}}) {
    for (const float lag : {0.0F, 0.15F, 0.3F}) {
      const Vec tip = start + way * ((1 + 14 * (t - lag)) * cell);
      if (t >= lag && well.contains(tip)) draw_streak(canvas, tip - way * cell, tip, cell, paint);
    }
  }
}

void draw_whirl(Canvas& canvas, Vec centre, float cell, float t, Paint paint) {
  const float zoom = mix(0.6F, 1.7F, ease_out(t));
  canvas.sprite(sprites::hoop, centre, 2 * cell, paint, {{zoom, zoom}});
  for (int blade = 0; blade < 3; ++blade) {
    const float angle = 2 * pi * (1.3F * ease_out(t) + static_cast<float>(blade) / 3);
    canvas.sprite(emblem_of(Relic::blade), centre + Vec{0.65F * zoom * cell, 0}.rotated(angle), cell,
                  white.faded(paint.a), {.angle = angle + pi / 4});
  }
}

}  // namespace

void Effects::burst(int cell, Paint paint, int count) {
  sparks_.add({place_of(Cell::at(cell)), paint, count, 3.6F, 0.3F, 3, 0.55F});
}

void Effects::say(int cell, Text words, Paint paint, int value, float size) {
  Vec place = place_of(Cell::at(cell));
  // Words, which are wider than a cell, stay inside the well.
  if (words.english.size() > 3) place.x = std::clamp(place.x, 1.3F, side - 1.3F);
  popups_.add(place - Vec{0, 0.2F}, {words, size, paint, std::to_string(value)});
}

void Effects::announce(Text above, Text words, Paint paint, int value) {
  callout_.show({{above, 0.8F, theme::ink, std::to_string(value)}, {words, 1.5F, paint}}, 1.9F);
}

void Effects::cast(Spell::Form form, int cell, Paint paint, float delay) {
  spells_.push_back({form, place_of(Cell::at(cell)), paint, time_ + delay});
}

void Effects::sweep(Spell::Form form, Cells cells, Paint paint) {
  for (const Cell cell : Each{cells}) cast(form, cell.index(), paint);
}

void Effects::react(const Event& event) {
  std::erase_if(spells_, [this](const Spell& spell) { return since(spell.started) > spell_seconds; });
  const auto what = static_cast<Happening>(event.kind);
  const auto [cell, second, third] = event.values;
  switch (what) {
    case Happening::wounded:
      if (event.tick == lightning_tick_) cast(Spell::Form::bolt, cell, gem_paint);
      return say(cell, bare_number, theme::ink, second, is_boss(static_cast<Kind>(third)) ? 0.55F : 0.32F);
    case Happening::parried:
      return say(cell, {"Parried!", "防がれた！"}, theme::soft_ink);
    case Happening::slew:
    case Happening::dug:
    case Happening::took:
    case Happening::crushed:
      return burst(cell, paint_of(static_cast<Kind>(second)), is_boss(static_cast<Kind>(second)) ? 60 : 8);
    case Happening::mended:
      return burst(cell, health_paint, 4);
    case Happening::hexed:
      return cast(Spell::Form::bolt, second, poison_paint);
    case Happening::earned:
      for (int i = 0; i < std::min(third, 6); ++i) cast(Spell::Form::gem, cell, white, 0.05F * static_cast<float>(i));
      if (third < big_group) return;
      shake_.jolt(0.06F);
      return say(cell, plus_number, gem_paint, second, 0.5F);
    case Happening::exploded:
      return sweep(Spell::Form::blaze, with_sides(Cell::at(cell).bit()), fire_paint);
    case Happening::found_locked:
      return say(cell, {"Needs a key", "カギが必要"}, theme::accent);
    case Happening::threw_fire:
      return sweep(Spell::Form::blaze, row_at(Cell::at(cell).y) & ~Cell::at(cell).bit(), fire_paint);
    default:
      react_to_hero(what, event);
      react_to_floor(what, event);
  }
}

void Effects::react_to_hero(Happening what, const Event& event) {
  const int first = event.values[0];
  const int second = event.values[1];
  switch (what) {
    case Happening::used_skill:
      shake_.jolt(0.12F);
      callout_.show({{callings[first].skill, 1.4F, theme::accent}}, 0.9F);
      if (static_cast<Hero>(first) == Hero::knight) cast(Spell::Form::whirl, second, gem_paint);
      if (static_cast<Hero>(first) == Hero::mage) lightning_tick_ = event.tick;
      if (static_cast<Hero>(first) == Hero::ranger) cast(Spell::Form::arrows, second, theme::accent);
      return;
    case Happening::multiplied:
      multiplied_at_ = time_;
      return;
    case Happening::robbed:
      return say(first, {"Robbed!", "ぬすまれた！"}, theme::accent);
    case Happening::hurt:
      hurt_at_ = time_;
      shake_.jolt(std::min(0.04F + 0.02F * static_cast<float>(second), 0.22F));
      return say(first, minus_number, theme::danger, second, 0.5F);
    case Happening::poisoned:
      return burst(first, poison_paint, 10);
    case Happening::sickened:
      return say(first, minus_number, poison_paint, 1);
    case Happening::healed:
      burst(first, health_paint, 8);
      return say(first, plus_number, health_paint, second, 0.46F);
    case Happening::revived:
      burst(first, fire_paint, 40);
      return announce(charms[static_cast<int>(Relic::feather)].name, {"Risen!", "復活！"}, fire_paint);
    default:
      return;
  }
}

void Effects::react_to_floor(Happening what, const Event& event) {
  const auto [first, second, third] = event.values;
  switch (what) {
    case Happening::boss_arrived:
      shake_.jolt(0.3F);
      return announce({"The guardian wakes", "番人があらわれた"}, foe_of(static_cast<Kind>(first)).name, theme::danger);
    case Happening::boss_blasted:
      shake_.jolt(0.18F);
      return sweep(static_cast<Kind>(third) == Kind::dragon ? Spell::Form::blaze : Spell::Form::flare,
                   static_cast<std::uint32_t>(first) | static_cast<Cells>(second) << 32,
                   paint_of(static_cast<Kind>(third)));
    case Happening::boss_beaten:
      shake_.jolt(0.35F);
      return;
    case Happening::door_opened:
      return announce({"Walk into it to go on", "入って先へ進もう"}, {"A door!", "とびらだ！"}, theme::accent);
    case Happening::unrest_grew:
      return announce({"Monsters strike harder, and more fall", "敵が強く、多くなる"}, {"Unrest", "ざわめき"},
                      theme::danger);
    case Happening::entered:
      spells_.clear();
      popups_ = {};
      if (first != gatehouse) announce({"Floor {}", "地下{}階"}, floors[first].name, theme::accent, first);
      return;
    case Happening::opened_chest:
    case Happening::camped:
      cards_at_ = time_;
      callout_ = {};
      return;
    case Happening::won:
    case Happening::lost:
      ended_at_ = time_;
      callout_ = {};
      return;
    default:
      return;
  }
}

void Effects::draw(Canvas& canvas, const Layout& layout, const Grid& grid, bool calm) const {
  const float cell = grid.cell;
  for (const Spell& spell : spells_) {
    const float t = since(spell.started) / spell_seconds;
    if (t < 0 || t >= 1) continue;
    const Vec at = grid.origin + spell.place * cell;
    const Paint paint = spell.paint.faded((1 - ease_in(t)) * (calm ? 0.6F : 1));
    switch (spell.form) {
      case Spell::Form::blaze:
        canvas.sprite(sprites::glow, at, 2 * cell, paint);
        canvas.sprite(emblem_of(Relic::flame), at - Vec{0, 0.25F * t * cell}, cell,
                      white.towards(paint, 0.6F).faded(paint.a),
                      {Vec{1 - 0.4F * t, 1} * mix(0.4F, 1.1F, ease_out(unit(3 * t)))});
        break;
      case Spell::Form::flare:
        canvas.sprite(sprites::glow, at, 2 * cell, paint);
        canvas.sprite(sprites::sparkle, at, cell, paint.towards(white, 0.5F),
                      {Vec{1, 1} * mix(0.4F, 1.2F, ease_out(t)), 2 * t});
        break;
      case Spell::Form::whirl:
        draw_whirl(canvas, at, cell, t, paint);
        break;
      case Spell::Form::bolt:
        draw_bolt(canvas, at, layout.well.y, cell, paint.faded(1 - t));
        break;
      case Spell::Form::arrows:
        draw_arrows(canvas, at, layout.well, cell, t, spell.paint);
        break;
      case Spell::Form::gem:
        canvas.sprite(emblems::sprite(emblems::Kind::gem),
                      mix(at, layout.counters[0].centre(), ease_in(t)) - Vec{0, 3 * cell * t * (1 - t)}, 0.42F * cell);
        break;
    }
  }
  sparks_.draw(canvas, grid.origin, cell);
  popups_.draw(canvas, grid.origin, cell);
  // Under the rows where a door or a drop comes in.
  callout_.draw(canvas, layout.well.moved({0, cell}), 0.45F * cell);
}

}  // namespace ochi::dungeon
