#include "games/sixball/board.hpp"
#include "games/sixball/bot/levels.hpp"
#include "games/sixball/lessons.hpp"
#include "games/sixball/workbench.hpp"

namespace ochi::sixball {
namespace {

// In the order of `Button`.
std::vector<Action> actions() {
  using Role = Action::Role;
  return {{"left", {"Left", "左"}, Role::left},
          {"right", {"Right", "右"}, Role::right},
          {"turn_left", {"Turn left", "左回転"}, Role::turn_left},
          {"turn_right", {"Turn right", "右回転"}, Role::turn_right},
          {"soft_drop", {"Soft drop", "ソフトドロップ"}, Role::down},
          {"hard_drop", {"Hard drop", "ハードドロップ"}, Role::drop}};
}

std::vector<Mode> modes() {
  const std::vector<const Option*> versus_options{&handicap_option, &cancel_option, &lean_option, &guide_option};
  const std::vector<const Option*> solo_options{&handicap_option, &lean_option, &guide_option};
  return {
      {"versus",
       {"Versus CPU", "CPUと対戦"},
       {"Make shapes to bury the CPU before it buries you.", "形を作って攻撃し、CPUをたおそう。"},
       {"human", "cpu:1"},
       2,
       2,
       versus_options,
       Mode::Record::wins},
      {"duel",
       {"Two players", "ふたりで対戦"},
       {"Share the keyboard, or take a gamepad each.", "1台のキーボードか、ゲームパッドで対戦。"},
       {"human", "human"},
       2,
       2,
       versus_options},
      {"watch",
       {"CPU v CPU", "CPU同士"},
       {"Sit back and see how the CPUs build.", "CPUの組み方をじっくり観戦しよう。"},
       {"cpu:5", "cpu:4"},
       2,
       2,
       versus_options},
      {"endless",
       {"Endless", "エンドレス"},
       {"Score all you can as the pieces speed up.", "だんだん速くなる中でハイスコアを目指そう。"},
       {"human"},
       1,
       1,
       solo_options,
       Mode::Record::score},
      {practice_mode,
       {"Practice", "練習"},
       {"Pieces wait for you, and you can undo your moves.", "自動では落ちない。置いた手は戻せる。"},
       {"human"},
       1,
       1,
       solo_options,
       Mode::Record::none,
       true},
  };
}

}  // namespace

const Game& game() {
  static const Game table{
      .id = "sixball",
      .name = {"Six-ball", "シックスボール"},
      .about = {"Roll six of a colour together. Straights, pyramids and hexagons attack.",
                "同じ色を6個つなげて消そう。ストレート、ピラミッド、ヘキサゴンで攻撃！"},
      .actions = actions(),
      .modes = modes(),
      .stats = stats(),
      .bots = bots(),
      .lessons = lessons(),
      .make_board = make_board,
      .simulate = simulate,
      .make_workload = make_workload,
  };
  return table;
}

}  // namespace ochi::sixball
