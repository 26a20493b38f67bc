#include "games/sevens/board.hpp"
#include "games/sevens/bot/levels.hpp"
#include "games/sevens/coaching.hpp"
#include "games/sevens/content/lessons.hpp"
#include "games/sevens/encoding.hpp"
#include "games/sevens/modes.hpp"
#include "games/sevens/online.hpp"
#include "games/sevens/workbench.hpp"

namespace ochi::sevens {

const Game& game() {
  static const Game table{
      .id = "sevens",
      .name = {"Sevens", "七ならべ"},
      .about = {"Build the suits out from the sevens, and block your rivals.",
                "7から順にカードをならべよう。相手のほしいカードは、止めてしまえ。"},
      .actions = actions(),
      .modes = modes(),
      .stats = stats(),
      .bots = bots(),
      .lessons = lessons(),
      .encoding = encoding(),
      .secrecy = &secrecy(),
      .coaching = &coaching(),
      .make_tuned = make_tuned,
      .make_board = make_board,
      .simulate = simulate,
      .make_workload = make_workload,
  };
  return table;
}

}  // namespace ochi::sevens
