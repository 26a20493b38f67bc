#include "games/match3/board.hpp"
#include "games/match3/bot/levels.hpp"
#include "games/match3/coaching.hpp"
#include "games/match3/content/lessons.hpp"
#include "games/match3/encoding.hpp"
#include "games/match3/modes.hpp"
#include "games/match3/workbench.hpp"

namespace ochi::match3 {

const Game& game() {
  static const Game table{
      .id = "match3",
      .name = {"Match-three", "マッチ3"},
      .about = {"Swap gems into lines: at leisure, against the clock, for cards, or on a quest.",
                "宝石を入れかえてならべよう。のんびり、時間勝負、ポーカー、そして冒険。"},
      .attacks_clash = true,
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

}  // namespace ochi::match3
