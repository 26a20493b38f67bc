#include "match/usual.hpp"

namespace ochi {

std::vector<Action> usual_actions(std::initializer_list<Action::Role> roles) {
  using Role = Action::Role;
  constexpr std::array<Action, 8> all{{{"left", {"Left", "左"}, Role::left},
                                       {"right", {"Right", "右"}, Role::right},
                                       {"soft_drop", {"Soft drop", "ソフトドロップ"}, Role::down},
                                       {"hold", {"Hold", "ホールド"}, Role::hold},
                                       {"turn_left", {"Turn left", "左回転"}, Role::turn_left},
                                       {"half_turn", {"Half turn", "180度回転"}, Role::half_turn},
                                       {"turn_right", {"Turn right", "右回転"}, Role::turn_right},
                                       {"hard_drop", {"Hard drop", "ハードドロップ"}, Role::drop}}};
  std::vector<Action> actions;
  for (const Role role : roles) actions.push_back(*std::ranges::find(all, role, &Action::role));
  return actions;
}

Mode solo_mode(std::string_view id, Text name, Text about, std::vector<const Option*> options, Mode::Record record) {
  return {id, name, about, {"human"}, 1, 1, std::move(options), record, record == Mode::Record::none};
}

std::vector<Mode> versus_modes(Text about, const std::vector<const Option*>& options) {
  return {{"versus", {"Versus CPU", "CPUと対戦"}, about, {"human", "cpu:1"}, 2, 2, options, Mode::Record::wins},
          {"duel",
           {"Two players", "ふたりで対戦"},
           {"Share the keyboard, or take a gamepad each.", "1台のキーボードか、ゲームパッドで対戦。"},
           {"human", "human"},
           2,
           2,
           options},
          {"watch",
           {"CPU v CPU", "CPU同士"},
           {"Sit back and see how the CPUs build.", "CPUの組み方をじっくり観戦しよう。"},
           {"cpu:5", "cpu:4"},
           2,
           2,
           options}};
}

std::vector<Bot> usual_bots(const std::array<Level, 6>& levels) {
  constexpr std::array<std::string_view, 6> ids{"cpu:1", "cpu:2", "cpu:3", "cpu:4", "cpu:5", "cpu:max"};
  constexpr std::array<std::string_view, 6> names{"CPU 1", "CPU 2", "CPU 3", "CPU 4", "CPU 5", "CPU Max"};
  std::vector<Bot> bots;
  bots.reserve(levels.size());
  for (std::size_t i = 0; i < levels.size(); ++i)
    bots.push_back({ids[i], {names[i], names[i]}, levels[i].pace, levels[i].make_brain});
  return bots;
}

}  // namespace ochi
