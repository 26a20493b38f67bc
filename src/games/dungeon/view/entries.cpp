#include "games/dungeon/view/entries.hpp"

#include <fmt/format.h>

#include "games/dungeon/view/pictures.hpp"

namespace ochi::dungeon {
namespace {

Entry worded(const Frame& frame, Sprite emblem, const Text& name, const Text& about, int amount = 0) {
  return {std::nullopt, emblem, std::string(frame.canvas.say(name)), frame.words(about, amount)};
}

Entry ware_entry(const Frame& frame, Ware ware) {
  const Sprite emblem = emblem_of(ware);
  switch (ware) {
    case Ware::meal:
      return worded(frame, emblem, {"Hot Meal", "あたたかい食事"},
                    {"Greatest health +{}, and heal half.", "最大体力+{}。体力を半分回復。"}, meal_health);
    case Ware::whetstone:
      return worded(frame, emblem, {"Whetstone", "といし"}, {"Power +1.", "攻撃力+1。"});
    case Ware::key:
      return worded(frame, emblem, {"Spare Key", "合いカギ"},
                    frame.run.keys < most_keys
                        ? Text{"Each floor has one chest too many.", "どの階にも、宝箱が1つあまる。"}
                        : Text{"You cannot carry another.", "これ以上は持てない。"});
    case Ware::relic:
      break;
  }
  if (!frame.run.offers.empty()) return relic_entry(frame, frame.run.offers[0]);
  return worded(frame, emblem, {"Relic", "秘宝"}, {"There are no more here.", "ここにはもうない。"});
}

}  // namespace

Entry hero_entry(const Frame& frame, Hero hero) {
  const Calling& calling = callings[static_cast<int>(hero)];
  Entry entry = worded(frame, {}, calling.name, calling.about);
  entry.figure = figure_of(hero);
  return entry;
}

Entry skill_entry(const Frame& frame, Hero hero) {
  using enum emblems::Kind;
  const Calling& calling = callings[static_cast<int>(hero)];
  return worded(frame, emblems::sprite(std::array{sword, staff, bow}[static_cast<int>(hero)]), calling.skill,
                calling.about_skill);
}

Entry foe_entry(const Frame& frame, Kind kind) {
  Entry entry = worded(frame, {}, foe_of(kind).name, foe_of(kind).about);
  entry.figure = figure_of(kind);
  entry.numbers = {{emblems::Kind::heart, frame.run.health_of({kind})},
                   {emblems::Kind::sword, frame.run.attack_of(kind)}};
  return entry;
}

Entry relic_entry(const Frame& frame, Relic relic) {
  const Charm& charm = charms[static_cast<int>(relic)];
  return worded(frame, emblem_of(relic), charm.name, charm.about, charm.amount);
}

Entry card_entry(const Frame& frame, Card card) {
  if (card.sort == Card::Sort::relic) return relic_entry(frame, static_cast<Relic>(card.which));
  if (card.sort == Card::Sort::stairs) {
    return worded(frame, sprite_of(Kind::door, 0), {"Go down", "下の階へ"}, floors[frame.run.floor + 1].name);
  }
  if (card.sort == Card::Sort::ware) {
    Entry entry = ware_entry(frame, static_cast<Ware>(card.which));
    if (!card.is_sold) entry.numbers = {{emblems::Kind::gem, card.price}};
    return entry;
  }
  Entry entry = hero_entry(frame, static_cast<Hero>(card.which));
  const Entry skill = skill_entry(frame, static_cast<Hero>(card.which));
  entry.skill = fmt::format("{}: {}", skill.name, skill.about);
  entry.numbers = {{emblems::Kind::heart, callings[card.which].health}};
  return entry;
}

void draw_entry(const Frame& frame, const Entry& entry, Rect area, float name_size) {
  Canvas& canvas = frame.canvas;
  const float cell = frame.layout.grid.cell;
  const float size = std::min(area.h, (entry.figure ? 1.7F : 1.3F) * cell);
  const Vec centre = area.cut_left(size, 0.14F * size).centre();
  if (entry.figure) {
    figures::draw(canvas, *entry.figure, centre, size, {.time = frame.time()});
  } else {
    canvas.sprite(entry.emblem, centre, 0.9F * size);
  }
  const float about_size = 0.8F * name_size;
  const float name_height = 1.35F * name_size;
  const auto height_of = [&](const std::string& words) { return Canvas::paragraph_height(words, about_size, area.w); };
  const float skill_height = entry.skill.empty() ? 0 : height_of(entry.skill);
  const float about_height = height_of(entry.about);
  area = area.limited({area.w, name_height + about_height + skill_height});
  Rect line = area.cut_top(name_height);
  for (auto number = entry.numbers.rbegin(); number != entry.numbers.rend(); ++number) {
    const std::string digits = std::to_string(number->second);
    canvas.text(digits, line.cut_right(Canvas::text_width(digits, name_size) + 2, 2), {.size = name_size});
    canvas.sprite(emblems::sprite(number->first), line.cut_right(name_size, name_size / 2).centre(), name_size);
  }
  canvas.text(entry.name, line, {.size = name_size, .align = Align::left});
  canvas.paragraph(entry.about, area.cut_top(area.h * about_height / (about_height + skill_height)),
                   {.size = about_size, .paint = theme::soft_ink, .align = Align::left});
  if (!entry.skill.empty())
    canvas.paragraph(entry.skill, area, {.size = about_size, .paint = gem_paint, .align = Align::left});
}

}  // namespace ochi::dungeon
