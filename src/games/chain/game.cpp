#include "games/chain/board.hpp"
#include "games/chain/bot/levels.hpp"
#include "games/chain/coaching.hpp"
#include "games/chain/content/lessons.hpp"
#include "games/chain/encoding.hpp"
#include "games/chain/formats/position.hpp"
#include "games/chain/modes.hpp"
#include "games/chain/seen.hpp"
#include "games/chain/workbench.hpp"
#include "match/usual.hpp"

namespace ochi::chain {
namespace {

// In the order of `Button`.
std::vector<Action> actions() {
  using Role = Action::Role;
  std::vector<Action> all =
      usual_actions({Role::left, Role::right, Role::turn_left, Role::turn_right, Role::down, Role::drop});
  all[static_cast<int>(Button::hard_drop)].needs = "hard_drop";
  return all;
}

std::string write_position(const Seen& seen) { return link_to(position_of(scene_of(seen))); }

constexpr Notation link{{"Copy as link", "リンクをコピー"}, write_position};

}  // namespace

const Game& game() {
  static const Game table{
      .id = "chain",
      .name = {"Chain", "チェイン"},
      .about = {"Pop four of a colour. What falls may pop again, and long chains attack.",
                "同じ色を4個つなげて消そう。連鎖で攻撃！"},
      .attack_unit = AttackUnit::nuisance,
      .attacks_clash = true,
      .actions = actions(),
      .modes = modes(),
      .stats = stats(),
      .bots = bots(),
      .lessons = lessons(),
      .encoding = encoding(),
      .notation = &link,
      .coaching = &coaching(),
      .make_tuned = make_tuned,
      .make_board = make_board,
      .simulate = simulate,
      .make_workload = make_workload,
  };
  return table;
}

}  // namespace ochi::chain
