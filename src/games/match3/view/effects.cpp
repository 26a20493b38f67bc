#include "games/match3/view/effects.hpp"

#include <fmt/format.h>

#include "draw/sprites.hpp"

namespace ochi::match3 {
namespace {

constexpr float flash_seconds = 0.55F;
constexpr float mote_seconds = 0.45F;

Vec place_in(Cell cell) { return {static_cast<float>(cell.x) + 0.5F, -static_cast<float>(cell.y) - 0.5F}; }

}  // namespace

Effects::Effects(Skin skin) : skin_(skin) {
  last_.fill(long_ago);
  landed_at_.fill(long_ago);
  changed_at_.fill(long_ago);
}

void Effects::react(const Event& event) {
  last_[event.kind] = time_;
  std::erase_if(flashes_, [&](const Flash& flash) { return since(flash.at) > flash_seconds; });
  std::erase_if(motes_, [&](const Mote& mote) { return since(mote.at) > mote_seconds; });
  react_on_board(event);
  react_in_words(event);
  react_in_fight(event);
}

void Effects::react_on_board(const Event& event) {
  const int index = event.values[0];
  const int code = event.values[1];
  const Cell cell = Cell::numbered(index);
  const auto gem = [&] { return Gem::coded(code); };
  const auto paint = [&] { return paint_of(skin_, gem().kind); };
  switch (static_cast<Happening>(event.kind)) {
    case Happening::refused:
      refused_ = {index};
      break;
    case Happening::landed:
      landed_at_[index] = time_;
      break;
    case Happening::burst:
      sparks_.add({place_in(cell), paint(), 6, 4, 0.34F, 8, 0.55F});
      if (gem().kind == 0) break;
      if (const std::optional<Vec> target = anchors.gems[gem().kind - 1])
        motes_.push_back({place_in(cell), *target, gem().kind, time_});
      break;
    case Happening::fired:
      // A cube's own flash is a flame's, in white.
      flashes_.push_back({gem().kind == 0 ? Form::flame : gem().form,
                          cell,
                          {},
                          gem().form == Form::flame ? Paint::hex(0xffa030) : paint(),
                          time_});
      shake_.jolt(gem().form == Form::nova ? 0.25F : 0.12F);
      break;
    case Happening::zapped:
      flashes_.push_back({Form::cube, cell, place_in(Cell::numbered(code)), Paint::hex(0x9fe3ff), time_});
      break;
    case Happening::petrified:
    case Happening::cracked:
    case Happening::made:
      changed_at_[index] = time_;
      sparks_.add({place_in(cell), paint(), 7, 3, 0.3F, 4, 0.5F});
      break;
    default:
      break;
  }
}

void Effects::react_in_words(const Event& event) {
  const auto [first, second, third] = event.values;
  const auto say = [&](Text words, Paint paint, std::string value = {}) {
    callout_.show({{words, 0.85F, paint, std::move(value)}}, 1.4F);
  };
  switch (static_cast<Happening>(event.kind)) {
    case Happening::cleared:
      if (skin_ != Skin::rune)
        popups_.add(place_in(Cell::numbered(third)), {{"{}", "{}"}, 0.42F, white, fmt::to_string(second)});
      if (first > 1) {
        const float heat = progress(static_cast<float>(first), 2, 7);
        callout_.show({{{"Cascade ×{}", "{}連鎖"},
                        mix(0.65F, 1.0F, heat),
                        theme::accent.towards(white, 0.8F * heat),
                        fmt::to_string(first)}},
                      0.9F);
      }
      break;
    case Happening::dead_board: {
      std::vector<Callout::Line> lines{{{"No moves left", "動かせません"}, 0.8F, theme::ink}};
      if (first > 0) lines.push_back({{"Bonus +{}", "ボーナス +{}"}, 0.5F, theme::accent, fmt::to_string(first)});
      if (skin_ == Skin::rune) lines.push_back({{"All mana drains away", "マナがすべて消えた"}, 0.45F, theme::accent});
      callout_.show(std::move(lines), 1.6F);
      break;
    }
    case Happening::level_up:
      say({"Level {}", "レベル{}"}, theme::accent, fmt::to_string(first));
      for (int x = 0; x < board_size; ++x) sparks_.add({place_in({x, 4}), theme::bright[x % 5], 7, 5, 0.4F, 4, 1.1F});
      break;
    case Happening::hand_scored:
      callout_.show({{ranks[first].name, 0.9F, theme::accent},
                     {{"+{}", "+{}"}, 0.55F, white, fmt::to_string(ranks[first].points)}},
                    1.15F);
      break;
    case Happening::coin_fell:
      if (first != 0) say({"Safe!", "セーフ！"}, theme::bright[2]);
      break;
    case Happening::skulls_changed:
      first > 0 ? say({"The skulls spread", "ドクロがふえた"}, theme::danger)
                : say({"A skull is gone", "ドクロがへった"}, theme::bright[2]);
      break;
    case Happening::extra_turn:
      callout_.show({{{"Go again!", "もう1回！"}, 0.7F, theme::accent}}, 0.9F);
      break;
    case Happening::spell_cast:
      say(spell_of(static_cast<SpellId>(second)).name, Paint::hex(0x9fe3ff));
      break;
    default:
      break;
  }
}

void Effects::react_in_fight(const Event& event) {
  const auto [who, amount, shielded] = event.values;
  switch (static_cast<Happening>(event.kind)) {
    case Happening::spell_cast:
      combatants_[who].sparks.add({{}, Paint::hex(0x9fe3ff), 16, 4, 0.4F, -2, 0.8F});
      [[fallthrough]];
    case Happening::struck:
      combatants_[who].struck_at = time_;
      break;
    case Happening::hurt:
      combatants_[who].hurt_at = time_ + 0.12;
      combatants_[who].numbers.add({}, {{"-{}", "-{}"},
                                        0.7F,
                                        shielded == amount ? theme::soft_ink : theme::danger.towards(white, 0.25F),
                                        fmt::to_string(amount)});
      if (who == 0) shake_.jolt(0.1F + 0.15F * progress(static_cast<float>(amount), 5, 30));
      break;
    case Happening::healed:
      if (amount > 0)
        combatants_[who].numbers.add({}, {{"+{}", "+{}"}, 0.55F, theme::bright[2], fmt::to_string(amount)});
      break;
    case Happening::defeated:
      combatants_[who].fell_at = time_;
      combatants_[who].sparks.add({{}, theme::accent, 24, 5, 0.45F, 5, 1.1F});
      break;
    default:
      break;
  }
}

void Effects::advance(float seconds) {
  Lingering::advance(seconds);
  for (Combatant& combatant : combatants_) {
    combatant.sparks.advance(seconds);
    combatant.numbers.advance(seconds);
  }
}

Effects::Nudge Effects::nudge(Cell cell) const {
  Nudge nudge;
  if ((refused_.cells() & cell.bit()) != 0) {
    const Cell other = cell == refused_.first() ? refused_.second() : refused_.first();
    nudge.offset = (place_in(other) - place_in(cell)) * (0.8F * pulse(after(Happening::refused, 0.32F), 1));
  }
  const float landing = progress(since(landed_at_[cell.index()]), 0, 0.2F);
  const float squash = 0.2F * std::sin(pi * landing) * (1 - landing);
  const float swell = mix(1.5F, 1.0F, ease_out(progress(since(changed_at_[cell.index()]), 0, 0.3F)));
  nudge.scale = Vec{1 + squash, 1 - squash} * swell;
  nudge.offset.y += squash / 2;
  return nudge;
}

figures::Stance Effects::stance(int side, bool is_down, bool calm) const {
  const Combatant& combatant = combatants_[side];
  const float hurt = since(combatant.hurt_at);
  return {.time = time(),
          .strike = progress(since(combatant.struck_at), 0, 0.45F),
          .hurt = hurt < 0 ? 1 : progress(hurt, 0, 0.5F),
          .fallen = is_down ? progress(since(combatant.fell_at), 0.4F, 1.3F) : 0,
          .faces_left = side == 1,
          .calm = calm};
}

void Effects::draw_flash(Canvas& canvas, const Grid& grid, const Flash& flash, bool calm) const {
  const float t = progress(since(flash.at), 0, flash_seconds);
  const float strength = (1 - ease_in(t)) * (calm ? 0.4F : 1);
  const Vec centre = grid.middle(flash.cell.x, flash.cell.y);
  const auto beam = [&](Vec from, Vec to, float width) {
    const Vec along = to - from;
    const Vec size{1.7F * along.length() / grid.cell, width};
    if (size.x == 0) return;
    canvas.sprite(sprites::glow, mix(from, to, 0.5F), grid.cell, flash.paint.faded(strength),
                  {{size.x, 2.6F * width}, std::atan2(along.y, along.x)});
    const float reach = along.length() / grid.cell;
    canvas.sprite(sprites::disc, mix(from, to, 0.5F), grid.cell, white.faded(0.9F * strength),
                  {{reach, 0.4F * width}, std::atan2(along.y, along.x)});
  };
  const float growth = ease_out(progress(t, -0.03F, 0.4F));
  if (flash.form == Form::flame) {
    canvas.sprite(sprites::glow, centre, grid.cell, flash.paint.faded(strength), {Vec{6, 6} * growth});
    canvas.sprite(sprites::glow, centre, grid.cell, white.faded(strength), {Vec{3.6F, 3.6F} * growth});
    canvas.sprite(sprites::hoop, centre, 2 * grid.cell, flash.paint.towards(white, 0.5F).faded(strength),
                  {Vec{1.9F, 1.9F} * growth});
  } else if (flash.form == Form::cube) {
    const Vec from = grid.origin + flash.from * grid.cell;
    beam(from, mix(from, centre, growth), 0.22F);
    canvas.sprite(sprites::glow, centre, 2 * grid.cell, flash.paint.faded(strength * growth));
  } else {
    const float width = (flash.form == Form::nova ? 2.6F : 0.9F) * (1 - 0.6F * t);
    const Vec far = grid.corner(board_size, board_size);
    beam(mix(centre, {grid.origin.x, centre.y}, growth), mix(centre, {far.x, centre.y}, growth), width);
    beam(mix(centre, {centre.x, grid.origin.y}, growth), mix(centre, {centre.x, far.y}, growth), width);
  }
}

void Effects::draw(Canvas& canvas, const Layout& layout, bool calm) const {
  const Grid& grid = layout.grid;
  for (const Flash& flash : flashes_) draw_flash(canvas, grid, flash, calm);
  for (const Mote& mote : motes_) {
    const float t = progress(since(mote.at), 0, mote_seconds);
    const float zoom = mix(0.6F, 0.35F, t);
    canvas.sprite(sprite_of(skin_, mote.kind), grid.origin + mix(mote.from, mote.to, ease_in(t)) * grid.cell, grid.cell,
                  white.faded(progress(t, 1, 0.85F)), {{zoom, zoom}});
  }
  sparks_.draw(canvas, grid.origin, grid.cell);
  popups_.draw(canvas, grid.origin, grid.cell);
  for (const int side : {0, 1}) {
    combatants_[side].sparks.draw(canvas, grid.origin + anchors.fighters[side] * grid.cell, grid.cell);
    combatants_[side].numbers.draw(canvas, grid.origin + anchors.fighters[side] * grid.cell, grid.cell);
  }
  callout_.draw(canvas, layout.well.moved({0, -1.6F * grid.cell}), grid.cell);
}

}  // namespace ochi::match3
