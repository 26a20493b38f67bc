#include "games/sixball/board.hpp"
#include "games/sixball/bot/levels.hpp"
#include "games/sixball/coaching.hpp"
#include "games/sixball/content/lessons.hpp"
#include "games/sixball/encoding.hpp"
#include "games/sixball/workbench.hpp"
#include "match/usual.hpp"

namespace ochi::sixball {
namespace {

// In the order of `Button`.
std::vector<Action> actions() {
  using Role = Action::Role;
  std::vector<Action> all =
      usual_actions({Role::left, Role::right, Role::turn_left, Role::turn_right, Role::down, Role::drop});
  all[static_cast<int>(Button::soft_drop)].must_be_held = true;
  return all;
}

std::vector<Mode> modes() {
  std::vector<Mode> all =
      versus_modes({"Make shapes to bury the CPU before it buries you.", "形を作って攻撃し、CPUをたおそう。"},
                   {&handicap_option, &cancel_option, &lean_option, &guide_option});
  const std::vector<const Option*> solo_options{&handicap_option, &lean_option, &guide_option};
  all.push_back(solo_mode("endless", {"Endless", "エンドレス"},
                          {"Score all you can as the pieces speed up.", "だんだん速くなる中でハイスコアを目指そう。"},
                          solo_options, Mode::Record::score));
  all.push_back(solo_mode(practice_mode, {"Practice", "練習"},
                          {"Pieces wait for you, and you can undo your moves.", "自動では落ちない。置いた手は戻せる。"},
                          solo_options, Mode::Record::none));
  return all;
}

}  // namespace

const Game& game() {
  static const Game table{
      .id = "sixball",
      .name = {"Six-ball", "シックスボール"},
      .about = {"Roll six of a colour together. Straights, pyramids and hexagons attack.",
                "同じ色を6個つなげて消そう。ストレート、ピラミッド、ヘキサゴンで攻撃！"},
      .attack_unit = AttackUnit::ball,
      .actions = actions(),
      .modes = modes(),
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

}  // namespace ochi::sixball
