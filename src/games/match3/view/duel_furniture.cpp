#include <fmt/format.h>

#include "draw/emblems.hpp"
#include "draw/sprites.hpp"
#include "games/match3/view/fighters.hpp"
#include "games/match3/view/furniture.hpp"

namespace ochi::match3 {
namespace {

/// One for each of the hero's first turns in the first fight.
constexpr std::array<Text, 6> duel_tips{
    {{"Take turns on one board. Line up skulls to strike.", "1つの盤面で交代に動かす。ドクロをそろえると攻撃。"},
     {"Red, blue, green and yellow gems are mana, which pays for spells.",
      "赤・青・緑・黄はマナになる。魔法に使おう。"},
     {"Four in a line keeps your turn. Five leaves a wild gem, which matches any mana.",
      "4つならべるともう1回。5つなら、どのマナともそろうワイルドができる。"},
     {"A lit spell is ready. Pick it to read it, and again to cast it.",
      "光っている魔法は使える。えらんで、もう一度押すと発動。"},
     {"Coins buy items in the shop. Stars are experience.", "コインは店で使える。星は経験値になる。"},
     {"Mind what you leave: your foe moves next.", "次は相手の番。よい手を残さないように。"}}};

std::string about_spell(const Frame& frame, const Spell& spell, const Fighter& caster) {
  std::string words = frame.say(spell.about, power_of(spell, caster.build));
  if (spell.keeps_turn) words += frame.canvas.say({" Keeps the turn.", "続けて動ける。"});
  return words;
}

void draw_states(const Frame& frame, Rect area, const Fighter& fighter) {
  using emblems::Kind;
  const std::array<std::pair<Sprite, int>, 6> states{{{emblems::sprite(Kind::shield), fighter.shield},
                                                      {emblems::sprite(Kind::fang), fighter.poison},
                                                      {emblems::sprite(Kind::hourglass), fighter.stun},
                                                      {emblems::sprite(Kind::flame), fighter.rage},
                                                      {sprite_of(Skin::rune, runes::coin), fighter.coins},
                                                      {sprite_of(Skin::rune, runes::star), fighter.stars}}};
  const float height = 0.4F * frame.cell();
  Rect row = area.cut_top(height);
  for (const auto& [picture, count] : states) {
    if (row.w < 1.8F * height && area.h >= height) row = area.cut_top(height);
    if (count > 0 && row.w >= 1.8F * height) draw_count(frame, row, picture, count);
  }
}

void draw_mana(const Frame& frame, Rect area, const Fighter& fighter, bool is_active) {
  for (int kind = 1; kind <= wild_kinds; ++kind) {
    Rect place = area.column(kind - 1, wild_kinds, 0.08F * frame.cell());
    const int mana = fighter.mana[kind - 1];
    frame.panels().gauge(place.cut_bottom(0.16F * frame.cell(), 0.03F * frame.cell()), share(mana, most_mana),
                         paint_of(Skin::rune, kind));
    if (is_active) frame.effects.anchors.gems[kind - 1] = frame.layout.place_of(place.centre());
    place = place.limited({place.w, 0.42F * frame.cell()});
    draw_count(frame, place, sprite_of(Skin::rune, kind), mana);
  }
}

float width_of_cost(const Spell& spell, float height) {
  float width = 0;
  for (const int cost : spell.cost) width += cost > 0 ? width_of_count(cost, height) : 0;
  return width;
}

void draw_cost(const Frame& frame, Rect row, const Spell& spell, const Fighter& fighter) {
  row = row.limited({row.w, row.h * std::min(row.w / width_of_cost(spell, row.h), 1.0F)});
  row = row.limited({width_of_cost(spell, row.h), row.h});
  for (int colour = 0; colour < wild_kinds; ++colour) {
    if (spell.cost[colour] == 0) continue;
    draw_count(frame, row, sprite_of(Skin::rune, colour + 1), spell.cost[colour],
               fighter.mana[colour] >= spell.cost[colour] ? theme::ink : theme::soft_ink.faded(0.7F));
  }
}

/// `is_in_hand` where the hand that is shown picks from them.
/// Beside the board, what they leave of `room` stays in it.
void draw_spells(const Frame& frame, Rect& room, const Fighter& fighter, bool is_in_hand) {
  const float cell = frame.cell();
  const bool is_wide = frame.layout.is_wide;
  const float height = room.h / most_spells;
  for (int slot = 0; slot < fighter.build.spells.size(); ++slot) {
    const Spell& spell = spell_of(fighter.build.spells[slot]);
    const Rect area = is_wide ? room.cut_top(height).inset(0, 0.03F * cell)
                              : room.column(slot, std::max(fighter.build.spells.size(), 3), 0.08F * cell);
    draw_tile(frame, area, is_in_hand ? slot : Hand::no_focus, fighter.can_cast(slot));
    Rect inner = area.inset(0.1F * cell, 0.05F * cell);
    const Paint paint = fighter.can_cast(slot) ? theme::ink : theme::soft_ink;
    if (is_wide) {
      Rect line = inner.cut_top(0.32F * cell);
      draw_cost(frame, line.cut_right(width_of_cost(spell, line.h), 0.05F * cell), spell, fighter);
      frame.write(spell.name, line, 0.26F, paint, Align::left);
      frame.explain(about_spell(frame, spell, fighter), inner, 0.23F, paint);
    } else {
      draw_cost(frame, inner.cut_bottom(0.42F * cell).limited({inner.w, 0.36F * cell}), spell, fighter);
      frame.write(spell.name, inner, 0.28F, paint);
    }
  }
}

/// A hero's spells to come, or an enemy's perks.
void draw_notes(const Frame& frame, Rect room, const Quest& quest, int side) {
  std::string words;
  const auto note = [&](const std::string& line) { words.append(line).append(" "); };
  for (int slot = quest.duel.fighters[0].build.spells.size(); side == 0 && slot < most_spells; ++slot) {
    note(fill(frame.say({"Level {}: {}.", "レベル{}：{}。"}, spell_levels[slot]),
              frame.canvas.say(spell_of(callings()[quest.calling].spells[slot]).name)));
  }
  for (const Boon boon : lairs()[quest.lair].boons) {
    if (side == 1) note(frame.say(about(boon.perk), boon.amount));
  }
  if (!words.empty())
    frame.explain(words, room.cut_top(std::min(room.h, 1.2F * frame.cell())).inset(0.1F * frame.cell(), 0), 0.23F);
}

/// Where there is no room for its list: the last of its spells that it could cast.
void draw_ready_spell(const Frame& frame, Rect area, const Fighter& fighter) {
  for (int slot = fighter.build.spells.size() - 1; slot >= 0; --slot) {
    if (!fighter.can_cast(slot)) continue;
    return frame.write(
        fill(frame.canvas.say({"Ready: {}", "{} 準備OK"}), frame.canvas.say(spell_of(fighter.build.spells[slot]).name)),
        area, 0.26F, theme::danger.towards(white, 0.4F));
  }
}

void draw_duel_message(const Frame& frame, const Fight& fight, const Fighter& holder) {
  const float cell = frame.cell();
  frame.panel(frame.layout.message);
  Rect room = frame.layout.message.inset(0.2F * cell, 0.08F * cell);
  if (const int slot = frame.hand().focus(); slot >= 0 && slot < holder.build.spells.size()) {
    draw_confirm(frame, room.cut_right(1.8F * cell, 0.15F * cell).inset(0, 0.04F * cell), {"Cast", "使う"});
    return frame.explain(about_spell(frame, spell_of(holder.build.spells[slot]), holder), room, 0.29F, theme::ink);
  }
  const auto* quest = std::get_if<Quest>(&frame.scene.referee);
  const auto turn = static_cast<std::size_t>(fight.duel.fighters[0].turns);
  if (!quest) {
    const Text words = fight.duel.is_over()     ? Text{"The duel is over", "決着！"}
                       : fight.duel.active == 0 ? Text{"← {} to move", "← {}の番"}
                                                : Text{"{} to move →", "{}の番 →"};
    frame.write(fill(frame.canvas.say(words), frame.canvas.say(name_of(fight.duel.own().build.creature))), room, 0.36F);
  } else if (quest->beaten == 0 && turn < duel_tips.size()) {
    frame.explain(frame.canvas.say(duel_tips[turn]), room, 0.3F, theme::accent, Align::centre);
  } else {
    frame.explain(frame.canvas.say(lairs()[quest->lair].advice), room, 0.29F, theme::soft_ink, Align::centre);
  }
}

}  // namespace

float draw_furniture(const Frame& frame, const Fight& fight) {
  const Duel& duel = fight.duel;
  const float cell = frame.cell();
  const bool is_battle = std::holds_alternative<Battle>(frame.scene.referee);
  const int holder = frame.seat();
  for (const int side : {0, 1}) {
    const Fighter& fighter = duel.fighters[side];
    const bool is_active = side == duel.active && !duel.is_over();
    Rect room = draw_portrait(
        frame, side, {fighter.build.creature, fighter.health, fighter.build[Perk::health], is_active, !is_battle});
    if (frame.layout.is_wide) {
      draw_states(frame, room.cut_top(0.42F * cell), fighter);
      draw_mana(frame, room.cut_top(0.66F * cell, 0.1F * cell), fighter, is_active);
      draw_spells(frame, room, fighter, side == holder);
      if (const auto* quest = std::get_if<Quest>(&frame.scene.referee)) draw_notes(frame, room, *quest, side);
    } else {
      draw_states(frame, room.cut_top(0.82F * cell), fighter);
      if (side != holder) draw_ready_spell(frame, room.cut_top(0.36F * cell), fighter);
      draw_mana(frame, frame.layout.fighters[side].inset(0.14F * cell).cut_bottom(0.66F * cell), fighter, is_active);
    }
  }
  Effects::Anchors& anchors = frame.effects.anchors;
  anchors.gems[runes::skull - 1] = anchors.fighters[1 - duel.active];
  anchors.gems[runes::coin - 1] = anchors.gems[runes::star - 1] = anchors.fighters[duel.active];
  if (Rect row = frame.layout.spells; !frame.layout.is_wide) draw_spells(frame, row, duel.fighters[holder], true);
  draw_duel_message(frame, fight, duel.fighters[holder]);
  return progress(share(duel.fighters[holder].health, duel.fighters[holder].build[Perk::health]), 0.3F, 0.12F);
}

}  // namespace ochi::match3
