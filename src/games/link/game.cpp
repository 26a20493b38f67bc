#include "games/link/board.hpp"
#include "games/link/bot/levels.hpp"
#include "games/link/coaching.hpp"
#include "games/link/content/lessons.hpp"
#include "games/link/encoding.hpp"
#include "games/link/modes.hpp"
#include "games/link/workbench.hpp"
#include "match/usual.hpp"

namespace ochi::link {
namespace {

// In the order of `Button`.
std::vector<Action> actions() {
  using Role = Action::Role;
  std::vector<Action> all = cursor_actions({"Link", "つなぐ"});
  all.insert(all.end(), {{.id = "cancel", .name = {"Back", "もどす"}, .role = Role::cancel, .is_for_keys = true},
                         {"skill", {"Skill", "スキル"}, Role::skill},
                         {"fan", {"Fan", "かぜ"}, Role::stir},
                         {"hint", {"Hint", "ヒント"}, Role::hint}});
  return all;
}

}  // namespace

const Game& game() {
  static const Game table{
      .id = "link",
      .name = {"Link", "リンク"},
      .about = {"Draw a line through toys of a kind, and watch the heap tumble.",
                "同じおもちゃをなぞって消そう。山がころころくずれる！"},
      .shows_rivals_late = true,
      .actions = actions(),
      .modes = modes(),
      .stats = stats(),
      .bots = bots(),
      .lessons = lessons(),
      .encoding = encoding(),
      .coaching = &coaching(),
      .make_board = make_board,
      .simulate = simulate,
      .make_workload = make_workload,
  };
  return table;
}

}  // namespace ochi::link
