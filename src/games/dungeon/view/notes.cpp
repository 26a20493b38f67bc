#include "draw/backdrop.hpp"
#include "games/dungeon/view/entries.hpp"
#include "games/dungeon/view/pictures.hpp"

// Advice: the steps of the first fight, the monsters of a floor, and how a run ended.
namespace ochi::dungeon {
namespace {

struct Tip {
  Kind kind;
  Text title;
  Text body;
};

/// By the drops that have fallen in the gatehouse, and then for its door.
constexpr std::array<Tip, gatehouse_drops.size() + 2> tips{{
    {Kind::block,
     {"Dig", "ほってみよう"},
     {"Walk with the arrows, or tap where to go. Walk into a block to break all that touch it.",
      "矢印か、タップで歩ける。岩にぶつかると、つながった岩がまとめてこわれる。"}},
    {Kind::slime,
     {"Strike a group", "まとめて攻撃"},
     {"Things fall a cell with each step. Walk into one slime to strike them all. Four at once raise the gem "
      "multiplier.",
      "1歩ごとに1マス落ちてくる。1体にぶつかれば全部に当たる。4つ以上消すと宝石の倍率が上がる。"}},
    {Kind::rat,
     {"It strikes back", "反撃に注意"},
     {"Its number is its health, and turns gold when one strike will do. Until then it strikes back.",
      "数字は体力。一撃でたおせるときは金色になる。生き残った敵は反撃してくる。"}},
    {Kind::potion,
     {"Heal", "回復しよう"},
     {"Walk into a potion to drink all that touch it.", "ポーションにぶつかると、つながったものを全部飲む。"}},
    {Kind::chest,
     {"Treasure", "宝箱"},
     {"Take the key, then open the chest and choose a relic.", "カギを拾って宝箱を開け、秘宝をえらぼう。"}},
    {Kind::slime,
     {"Your skill", "わざを使おう"},
     {"Clearing things charges your skill, and it is ready now. Nothing strikes back at it. The guide tells what it "
      "reaches.",
      "ものを消すとわざがたまる。今すぐ使えて、反撃もされない。とどく場所は図かんで見られる。"}},
    {Kind::door,
     {"The door", "とびら"},
     {"Slay enough monsters and a door falls in. Below, never let the well fill to the top. Modes has a switch to skip "
      "this fight next time.",
      "敵を十分にたおすと、とびらが落ちてくる。この先は、上までうまらないように注意。この戦いはモード選択でオフにできる"
      "。"}},
}};

std::optional<Tip> tip_for(const Run& run) {
  if (run.phase == Phase::slain) {
    return Tip{Kind::potion,
               {"Out of health", "力つきた"},
               {"Strike a group through its weakest monster, and keep potions for when you need them.",
                "いちばん弱った敵からぶつかろう。ポーションは必要なときまで残しておこう。"}};
  }
  if (run.phase == Phase::buried) {
    return Tip{Kind::block,
               {"The well is full", "うまってしまった"},
               {"Dig blocks away as you go, and take the door before the dungeon grows restless.",
                "岩はこまめにほろう。とびらが出たら、長居は禁物。"}};
  }
  if (run.phase == Phase::won) {
    return Tip{
        Kind::dragon,
        {"The dragon is slain", "竜をたおした！"},
        {"You climb out into the morning, with all its hoard.", "宝をかかえて地上へもどると、朝日がのぼっていた。"}};
  }
  if (run.floor != gatehouse || run.phase == Phase::choosing_hero) return std::nullopt;
  return run.floor_kills >= run.plan().quota ? tips.back() : tips[std::min<std::size_t>(run.drops, tips.size() - 2)];
}

void draw_tip(const Frame& frame, const Tip& tip) {
  const Layout& layout = frame.layout;
  const float cell = layout.grid.cell;
  const Rect panel = layout.notes.w > 0 ? Rect(layout.notes).cut_top(std::min(layout.notes.h, 5.8F * cell))
                                        : layout.well.inset(0.3F * cell).cut_top(2.2F * cell);
  draw_panel(frame.canvas, panel, theme::panel, 0.25F * cell);
  frame.canvas.outline(panel, 0.25F * cell, 2, theme::accent);
  Rect room = panel.inset(0.26F * cell, 0.16F * cell);
  const bool is_tall = room.h > room.w;
  const Rect picture = is_tall ? room.cut_top(2.4F * cell) : room.cut_left(1.2F * cell, 0.2F * cell);
  draw_kind(frame.canvas, tip.kind, frame.run.floor, picture.centre(), (is_tall ? 1.7F : 1.2F) * cell, frame.time());
  frame.canvas.text(tip.title, room.cut_top(1.9F * layout.body_text()),
                    {.size = 1.25F * layout.body_text(), .paint = theme::accent, .align = Align::left});
  frame.canvas.paragraph(frame.canvas.say(tip.body), room, {.size = layout.body_text(), .align = Align::left});
}

int steps_to_kind(const Run& run, Kind kind) {
  int steps = 2 * side;
  for (const Cell cell : Each{run.well.all(kind)}) steps = std::min(steps, steps_between(cell, run.place));
  return is_boss(kind) ? 0 : steps;
}

}  // namespace

void draw_notes(const Frame& frame) {
  if (frame.layout.is_miniature()) return;
  if (const std::optional<Tip> tip = tip_for(frame.run)) {
    // Where it has no panel of its own, it gives way to cards.
    if (frame.layout.notes.w > 0 || (frame.run.phase != Phase::at_chest && frame.scene.guide_page == 0))
      draw_tip(frame, *tip);
    return;
  }
  const Layout& layout = frame.layout;
  if (layout.notes.w <= 0) return;
  const float cell = layout.grid.cell;
  Rect room = layout.notes.inset(0.2F * cell, 0.08F * cell);
  const int rows = static_cast<int>(room.h / cell);
  // In camp they are those of the floor below, which is what to shop for.
  Run run = frame.run;
  if (run.phase == Phase::in_camp) commit(run, first_card_move + cards_of(run).size() - 1);
  const Frame ahead{frame.canvas, layout, frame.scene, run, frame.actors, frame.effects, frame.moment};
  auto kinds = foes_to_know(run);
  // Where only a few fit, the nearest.
  if (rows < most_cards) {
    std::ranges::sort(kinds, {}, [&](Kind kind) { return std::pair(steps_to_kind(run, kind), kind); });
  }
  const int shown = std::min(rows, kinds.size());
  // A few get room for another line, so that their words need not shrink.
  const float height = room.h / std::max(static_cast<float>(shown), 0.75F * static_cast<float>(rows));
  const float spare = room.h - height * static_cast<float>(shown);
  draw_panel(frame.canvas, Rect(layout.notes).cut_top(layout.notes.h - spare), theme::panel, 0.25F * cell);
  for (int row = 0; row < shown; ++row) {
    draw_entry(ahead, foe_entry(ahead, kinds[row]), room.cut_top(height).inset(0, 0.07F * cell),
               1.1F * layout.small_text());
  }
}

}  // namespace ochi::dungeon
