#include "games/dungeon/board.hpp"
#include "games/dungeon/bot/levels.hpp"
#include "games/dungeon/coaching.hpp"
#include "games/dungeon/content/lessons.hpp"
#include "games/dungeon/encoding.hpp"
#include "games/dungeon/workbench.hpp"
#include "match/usual.hpp"

namespace ochi::dungeon {
namespace {

// In the order of `Button`.
std::vector<Action> actions() {
  std::vector<Action> all = cursor_actions({"Wait / OK", "待つ・決定"});
  all.back().is_for_keys = false;
  all.push_back({"skill", {"Skill", "わざ"}, Action::Role::skill});
  all.push_back({"guide", {"Guide", "図かん"}, Action::Role::guide});
  return all;
}

Mode run_mode() {
  Mode mode = solo_mode(
      "run", {"Adventure", "冒険"},
      {"Six floors down to the dragon. It is saved as you go.", "竜の待つ地下6階をめざそう。自動でセーブされる。"},
      options(), Mode::Record::score);
  mode.has_countdown = false;
  mode.can_resume = true;
  return mode;
}

}  // namespace

const Game& game() {
  static const Game table{
      .id = "dungeon",
      .name = {"Dungeon", "ダンジョン"},
      .about = {"Walk inside the falling puzzle. Strike whole groups, find relics, slay the dragon.",
                "落ちものの中を歩く冒険。まとめてたおし、秘宝を集め、竜にいどもう。"},
      .actions = actions(),
      .modes = {run_mode()},
      .stats = stats(),
      .bots = bots(),
      .lessons = lessons(),
      .encoding = encoding(),
      .coaching = &coaching(),
      .make_tuned = make_tuned,
      .make_board = make_board,
      .simulate = simulate,
      .make_workload = make_workload,
  };
  return table;
}

}  // namespace ochi::dungeon
