#include <fmt/format.h>

#include "games/dungeon/view/entries.hpp"

// What covers the well while the run stands still.
namespace ochi::dungeon {
namespace {

void draw_heading(const Frame& frame, std::string_view title, const Text& advice) {
  const Layout& layout = frame.layout;
  const float cell = layout.grid.cell;
  frame.canvas.rounded(layout.well.inset(0.05F * cell), 0.3F * cell, theme::night.faded(0.97F));
  Rect room = layout.well.inset(0.3F * cell, 0.24F * cell);
  frame.canvas.text(title, room.cut_top(0.72F * cell), {.size = 0.52F * cell, .paint = theme::accent});
  frame.canvas.text(advice, room.cut_top(0.42F * cell), {.size = layout.small_text(), .paint = theme::soft_ink});
}

void draw_row(const Frame& frame, const Entry& entry, Rect area, bool is_chosen) {
  const float cell = frame.layout.grid.cell;
  if (is_chosen) frame.canvas.shadow(area, 0.12F * cell, theme::accent.faded(0.45F));
  frame.canvas.rounded(area, 0.24F * cell, is_chosen ? theme::raised : theme::panel);
  if (is_chosen) frame.canvas.outline(area, 0.24F * cell, 0.05F * cell, theme::accent);
  draw_entry(frame, entry, area.inset(0.22F * cell, 0.1F * cell), frame.layout.body_text());
}

void draw_guide(const Frame& frame) {
  const Run& run = frame.run;
  std::vector<Entry> entries{hero_entry(frame, run.hero), skill_entry(frame, run.hero)};
  for (const Kind kind : foes_to_know(run)) entries.push_back(foe_entry(frame, kind));
  for (int relic = 0; relic < relic_count; ++relic) {
    if (run.has(static_cast<Relic>(relic))) entries.push_back(relic_entry(frame, static_cast<Relic>(relic)));
  }
  const int page = frame.scene.guide_page;
  draw_heading(
      frame, fmt::format("{}  {}/{}", frame.canvas.say({"Guide", "図かん"}), page, guide_pages(run)),
      {"Time stands still. Arrows or a tap turn the page.", "時間は止まっている。矢印かタップでページをめくる。"});
  for (int row = 0, index = (page - 1) * most_cards; row < most_cards && index < std::ssize(entries); ++row, ++index) {
    draw_row(frame, entries[index], card_area(frame.layout, {most_cards}, row), false);
  }
}

std::pair<Text, Text> heading_for(Phase phase) {
  if (phase == Phase::choosing_hero) {
    return {{"Who goes down?", "だれで行く？"}, {"A dragon sleeps six floors below.", "地下6階に、竜がねむっている。"}};
  }
  if (phase == Phase::at_chest)
    return {{"Take a relic", "秘宝をえらぼう"}, {"It is yours for the whole run.", "この冒険の間、ずっと効果がある。"}};
  return {{"Camp", "キャンプ"}, {"Spend your gems. Your score stays.", "宝石で買い物。スコアはへらない。"}};
}

}  // namespace

Rect card_area(const Layout& layout, CardRows rows, int index) {
  const Grid& grid = layout.grid;
  const auto on_screen = [&](int points) { return static_cast<float>(points) / points_per_cell * grid.cell; };
  const Rect row{grid.origin.x, grid.origin.y - on_screen(rows.top_of(index)), side * grid.cell,
                 on_screen(rows.height())};
  return row.inset(0.2F * grid.cell, 0.07F * grid.cell);
}

void draw_sheet(const Frame& frame) {
  if (frame.scene.guide_page > 0) return draw_guide(frame);
  const Cards cards = cards_of(frame.run);
  if (cards.empty()) return;
  const float age = frame.effects.since_cards();
  frame.canvas.set_opacity(progress(age, 0.08F, 0.28F));
  const auto [title, advice] = heading_for(frame.run.phase);
  draw_heading(frame, frame.canvas.say(title), advice);
  for (int index = 0; index < cards.size(); ++index) {
    const float entrance = ease_out(progress(age - 0.04F * static_cast<float>(index), 0.15F, 0.4F));
    frame.canvas.set_opacity(entrance * (cards[index].is_within(frame.run.gems) ? 1 : 0.55F));
    draw_row(frame, card_entry(frame, cards[index]),
             card_area(frame.layout, {cards.size()}, index).moved({0, (1 - entrance) * frame.layout.grid.cell / 2}),
             index == frame.scene.cursor);
  }
  frame.canvas.set_opacity(1);
}

}  // namespace ochi::dungeon
