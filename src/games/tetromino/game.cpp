#include "games/tetromino/board.hpp"
#include "games/tetromino/bot/levels.hpp"
#include "games/tetromino/coaching.hpp"
#include "games/tetromino/content/lessons.hpp"
#include "games/tetromino/encoding.hpp"
#include "games/tetromino/formats/position.hpp"
#include "games/tetromino/formats/tbp.hpp"
#include "games/tetromino/modes.hpp"
#include "games/tetromino/seen.hpp"
#include "games/tetromino/solo_fields.hpp"
#include "games/tetromino/workbench.hpp"
#include "match/usual.hpp"

namespace ochi::tetromino {
namespace {

// In the order of `Button`.
std::vector<Action> actions() {
  using Role = Action::Role;
  std::vector<Action> all = usual_actions({Role::left, Role::right, Role::turn_left, Role::turn_right, Role::half_turn,
                                           Role::down, Role::drop, Role::hold});
  all[static_cast<int>(Button::half_turn)].needs = "half_turns";
  return all;
}

std::string write_position(const Seen& seen) { return fumen_of(position_of(scene_of(seen))); }

constexpr Notation fumen{{"Copy as fumen", "テト譜をコピー"}, write_position};

}  // namespace

const Game& game() {
  static const Game table{
      .id = "tetromino",
      .name = {"Tetromino", "テトロミノ"},
      .about = {"Fill rows with pieces that glide. Spins, combos and quads attack.",
                "なめらかに落ちるピースでラインをそろえよう。スピンやコンボで攻撃！"},
      .attack_unit = AttackUnit::row,
      .attacks_clash = true,
      .actions = actions(),
      .modes = modes(),
      .stats = stats(),
      .bots = bots(),
      .lessons = lessons(),
      .encoding = encoding(),
      .protocols = {{"tbp", "Be a tetromino bot that speaks TBP on standard input and output", tbp::make_brain,
                     tbp::make_service}},
      .notation = &fumen,
      .coaching = &coaching(),
      .make_tuned = make_tuned,
      .make_solo_boards = make_solo_boards,
      .make_board = make_board,
      .simulate = simulate,
      .make_workload = make_workload,
  };
  return table;
}

}  // namespace ochi::tetromino
