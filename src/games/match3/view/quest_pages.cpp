#include "games/match3/view/quest_pages.hpp"

#include <fmt/format.h>

#include "draw/emblems.hpp"
#include "draw/sprites.hpp"
#include "games/match3/view/fighters.hpp"

namespace ochi::match3 {
namespace {

constexpr Text go_on_text{"Go on", "つぎへ"};

Sprite picture_of(const Item& item) {
  using enum emblems::Kind;
  return emblems::sprite(
      std::array{sword, shield, helm, potion, ring, amulet, boots, book, bow, chest}[static_cast<int>(item.shape)]);
}

void draw_hero(const Frame& frame, int calling, Rect area, figures::Stance stance = {}) {
  stance.time = frame.effects.time();
  figures::draw(frame.canvas, figure_of(callings()[calling].creature), area.centre(), std::min(area.w, area.h), stance);
}

/// Level, lives and coins, and the way into the shop.
void draw_purse(const Frame& frame, const Quest& quest, Rect area) {
  const float cell = frame.cell();
  if (quest.page == Quest::Page::map) {
    const Rect door = area.cut_right((frame.layout.is_wide ? 2.6F : 1.6F) * cell, 0.16F * cell);
    draw_tile(frame, door, Quest::shop_choice, true);
    frame.write(Text{"Shop", "店"}, door.inset(0.1F * cell), 0.36F);
  }
  frame.panel(area);
  Rect room = area.inset(0.2F * cell, 0.1F * cell);
  const int level = Quest::level_at(quest.experience);
  const int floor = experience_for_level(level);
  frame.panels().gauge(
      room.cut_left(0.42F * room.w, 0.3F * cell).limited({room.w, 0.5F * cell}),
      level == top_level ? 1 : share(quest.experience - floor, experience_for_level(level + 1) - floor),
      theme::bright[3],
      std::string(frame.canvas.say(name_of(callings()[quest.calling].creature))) +
          frame.say({"  Lv {}", "　Lv {}"}, level));
  room = room.limited({room.w, 0.56F * cell});
  draw_count(frame, room, emblems::sprite(emblems::Kind::heart), quest.lives);
  room.cut_left(0.15F * cell);
  draw_count(frame, room, sprite_of(Skin::rune, runes::coin), quest.coins);
  for (int item = 0; item < item_count && frame.layout.is_wide; ++item) {
    if (quest.owns(item))
      frame.canvas.sprite(picture_of(items()[item]), room.cut_right(0.46F * cell).centre(), 0.46F * cell);
  }
}

void draw_heroes(const Frame& frame, Rect room) {
  const float cell = frame.cell();
  const bool is_wide = frame.layout.is_wide;
  frame.explain(frame.canvas.say({"A dragon has woken on the far peak, and its creatures hold the road. Who will go?",
                                  "遠くの山で竜が目をさまし、魔物が道をふさいだ。だれが旅に出る？"}),
                room.cut_top(1.3F * cell), 0.38F, theme::ink, Align::centre);
  draw_confirm(frame, room.cut_bottom(cell, 0.2F * cell).limited({4 * cell, cell}), {"Set out", "旅に出る"});
  const float height = room.h / calling_count;
  for (int index = 0; index < calling_count; ++index) {
    const Calling& calling = callings()[index];
    const Rect area =
        is_wide ? room.column(index, calling_count, 0.25F * cell) : room.cut_top(height).inset(0, 0.08F * cell);
    frame.panel(area);
    draw_tile(frame, area, index, frame.hand().focus() == index);
    Rect inner = area.inset(0.25F * cell, 0.15F * cell);
    draw_hero(frame, index, is_wide ? inner.cut_top(3 * cell) : inner.cut_left(2.7F * cell, 0.2F * cell));
    const Align align = is_wide ? Align::centre : Align::left;
    frame.write(name_of(calling.creature), inner.cut_top(0.7F * cell), 0.5F, theme::accent, align);
    frame.explain(frame.canvas.say(calling.about), inner.cut_top(0.95F * cell), 0.3F, theme::ink, align);
    std::string facts = frame.say({"Health {}. ", "体力{}。"}, calling.health) +
                        frame.say(about(calling.gift.perk), calling.gift.amount);
    facts += fill(fill(frame.canvas.say({" Knows {} and {}, and learns three more spells.",
                                         "魔法は「{}」と「{}」。旅の中であと3つおぼえる。"}),
                       frame.canvas.say(spell_of(calling.spells[0]).name)),
                  frame.canvas.say(spell_of(calling.spells[1]).name));
    frame.explain(facts, inner, 0.25F, theme::ink.faded(0.8F), align);
  }
}

void draw_shop(const Frame& frame, const Quest& quest, Rect room) {
  const float cell = frame.cell();
  const bool is_leaving = frame.hand().focus() == Quest::leave_choice;
  draw_confirm(frame, room.cut_bottom(cell, 0.16F * cell).limited({4 * cell, cell}),
               is_leaving ? Text{"Leave", "店を出る"} : Text{"Buy", "買う"});
  frame.panel(room);
  room = room.inset(0.12F * cell);
  const auto tile_of = [&](int choice) {
    constexpr int rows = Quest::leave_choice / Quest::shop_columns + 1;
    const int row = choice / Quest::shop_columns;
    const Rect column = room.column(choice % Quest::shop_columns, Quest::shop_columns);
    return Rect{column.x, column.y + room.h * share(row, rows), column.w, room.h / rows}.inset(0.06F * cell);
  };
  draw_tile(frame, tile_of(Quest::leave_choice), Quest::leave_choice, false);
  frame.write(Text{"Back to the map", "地図にもどる"}, tile_of(Quest::leave_choice), 0.32F);
  for (int choice = 0; choice <= Quest::life_choice; ++choice) {
    const bool is_life = choice == Quest::life_choice;
    const Item& item = items()[is_life ? 0 : choice];
    const Rect area = tile_of(choice);
    const bool is_open = Offer::has(quest.offer(0).open, choice);
    draw_tile(frame, area, choice, is_open);
    Rect inner = area.inset(0.14F * cell, 0.08F * cell);
    Rect left = inner.cut_left(1.1F * cell, 0.1F * cell);
    Rect price = frame.layout.is_wide ? inner.cut_right(1.5F * cell).limited({inner.w, 0.5F * cell})
                                      : left.cut_bottom(0.38F * cell);
    frame.canvas.sprite(is_life ? emblems::sprite(emblems::Kind::heart) : picture_of(item), left.centre(),
                        std::min(left.w, left.h));
    if (is_life ? quest.lives == Quest::most_lives : quest.owns(choice)) {
      frame.write(is_life ? Text{"Full", "満タン"} : Text{"Owned", "購入ずみ"}, price, 0.26F, theme::bright[2]);
    } else {
      draw_count(frame, price, sprite_of(Skin::rune, runes::coin), is_life ? Quest::life_price : item.price,
                 is_open ? theme::accent : theme::soft_ink);
    }
    frame.write(is_life ? Text{"Spare life", "ライフ"} : item.name, inner.cut_top(0.44F * cell), 0.31F, theme::ink,
                Align::left);
    frame.explain(is_life
                      ? std::string(frame.canvas.say({"One more try after a defeat.", "負けても、もう一度戦える。"}))
                      : frame.say(about(item.boon.perk), item.boon.amount),
                  inner, 0.26F, is_open ? theme::ink : theme::soft_ink);
  }
}

/// A card in the middle, with the hero, a headline and a button. Returns the room for more.
Rect draw_tidings(const Frame& frame, const Quest& quest, Rect room, const Text& headline, bool is_good) {
  const float cell = frame.cell();
  room = room.limited({8.28F * cell, 8.6F * cell});
  frame.panel(room);
  room = room.inset(0.4F * cell, 0.3F * cell);
  frame.write(headline, room.cut_top(1.1F * cell), 0.8F, is_good ? theme::accent : theme::ink);
  const Rect stage = room.cut_top(2.6F * cell, 0.15F * cell);
  if (is_good) frame.canvas.sprite(sprites::glow, stage.centre(), 5 * cell, theme::accent.faded(0.45F));
  draw_hero(frame, quest.calling, stage,
            {.strike = is_good ? unit(std::fmod(frame.effects.time(), 2.5F) / 0.6F) : 1,
             .fallen = is_good ? 0 : 0.55F,
             .calm = true});
  draw_confirm(frame, room.cut_bottom(cell, 0.1F * cell).limited({4 * cell, cell}), go_on_text);
  return room;
}

void draw_spoils(const Frame& frame, const Quest& quest, Rect area) {
  const bool has_won = quest.has_beaten(quest.lair);
  Rect room = draw_tidings(frame, quest, area, has_won ? Text{"Victory!", "勝利！"} : Text{"Defeat", "敗北"}, has_won);
  const auto line = [&](const std::string& words, Paint paint) {
    frame.write(words, room.cut_top(0.58F * frame.cell()), 0.34F, paint);
  };
  line(frame.say({"Coins +{}", "コイン +{}"}, quest.coins_won) +
           frame.say({"     Experience +{}", "　　経験値 +{}"}, quest.experience_won),
       theme::ink);
  const int before = Quest::level_at(quest.experience - quest.experience_won);
  const int level = Quest::level_at(quest.experience);
  line(frame.say({"Score {}", "スコア {}"}, frame.scene.tallies[0].score), theme::soft_ink);
  if (level > before) {
    std::string words = frame.say({"Level {}!", "レベル{}！"}, level);
    for (const Perk perk : {Perk::health, Perk::might, Perk::lore}) {
      const int gain = quest.hero()[perk] - hero_build(quest.calling, before, quest.owned)[perk];
      if (gain > 0) words.append(" ").append(frame.say(about(perk), gain));
    }
    line(words, theme::accent);
  }
  for (int slot = 0; slot < most_spells; ++slot) {
    if (spell_levels[slot] <= before || spell_levels[slot] > level) continue;
    line(fill(frame.canvas.say({"New spell: {}", "「{}」をおぼえた"}),
              frame.canvas.say(spell_of(callings()[quest.calling].spells[slot]).name)),
         theme::bright[1].towards(white, 0.4F));
  }
  if (has_won && lairs()[quest.lair].is_chief)
    line(std::string(frame.canvas.say({"All your lives are back.", "ライフが全回復した。"})), theme::bright[2]);
  if (!has_won) {
    line(frame.say(quest.lives > 0 ? Text{"Lives left: {}", "のこりライフ：{}"}
                                   : Text{"No lives are left. The quest is over.", "ライフがつきた。冒険はここまで。"},
                   quest.lives),
         theme::danger.towards(white, 0.3F));
  }
}

void draw_ending(const Frame& frame, const Quest& quest, Rect area) {
  const Rect room = draw_tidings(frame, quest, area, {"The end", "おしまい"}, true);
  frame.explain(frame.say({"The dragon yawns, and sinks back into its long sleep. The road is open from the peak to "
                           "the clover field, and in {} places they tell of the one who cleared it.",
                           "竜は大きなあくびをして、ふたたび長いねむりについた。山から野原まで道はひらかれ、{}"
                           "の土地で、その勇者の話が語りつがれている。"},
                          quest.fights_won()),
                room, 0.34F, theme::ink, Align::centre);
}

}  // namespace

void draw_page(const Frame& frame, const Quest& quest) {
  Rect room = frame.layout.whole;
  if (quest.page == Quest::Page::heroes) return draw_heroes(frame, room);
  if (quest.page == Quest::Page::spoils) return draw_spoils(frame, quest, room);
  if (quest.page == Quest::Page::ending) return draw_ending(frame, quest, room);
  draw_purse(frame, quest, room.cut_top(0.9F * frame.cell(), 0.16F * frame.cell()));
  quest.page == Quest::Page::map ? draw_map(frame, quest, room) : draw_shop(frame, quest, room);
}

}  // namespace ochi::match3
