#include "match/usual.hpp"

namespace ochi {

std::vector<Text> counted(Text zero, Text pattern, int last) {
  std::vector<Text> labels = numbered(pattern, 0, last);
  labels[0] = zero;
  return labels;
}

Option personal_option(std::string_view id, Text name, Text about, std::vector<Text> labels, int initial) {
  return {id, name, about, std::move(labels), initial, Option::Scope::person, false};
}

Option personal_switch(std::string_view id, Text name, Text about, bool initial) {
  return personal_option(id, name, about, {off_on.begin(), off_on.end()}, initial ? 1 : 0);
}

Option shift_delay_option(int initial) {
  return personal_option("das", {"Auto-shift delay (DAS)", "横タメ（DAS）"},
                         {"How long a key is held before it repeats. A frame is 1/60 s.",
                          "押し続けてから連続移動が始まるまでの時間。1フレームは1/60秒。"},
                         numbered(in_frames, 0, 20), initial);
}

Option shift_interval_option(int initial) {
  return personal_option("arr", {"Auto-shift rate (ARR)", "横移動の間隔（ARR）"},
                         {"The time between the steps of a held key.", "連続移動で1マス動くのにかかる時間。"},
                         counted(instant_text, in_frames, 6), initial);
}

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

std::vector<Action> cursor_actions(Text select) {
  using Role = Action::Role;
  std::vector<Action> actions{{"left", {"Left", "左"}, Role::left},
                              {"right", {"Right", "右"}, Role::right},
                              {"up", {"Up", "上"}, Role::up},
                              {"down", {"Down", "下"}, Role::down},
                              {"select", select, Role::select}};
  for (Action& action : actions) action.is_for_keys = true;
  return actions;
}

Mode solo_mode(std::string_view id, Text name, Text about, std::vector<const Option*> options, Mode::Record record) {
  return {id, name, about, {"human"}, 1, 1, std::move(options), record, record == Mode::Record::none};
}

std::vector<Mode> versus_modes(Text about, const std::vector<const Option*>& options) {
  std::vector<Mode> modes{
      {"versus", {"Versus CPU", "CPUと対戦"}, about, {"human", "cpu:1"}, 2, 2, options, Mode::Record::wins},
      {"duel",
       {"Two players", "ふたりで対戦"},
       {"Share the keyboard, or take a gamepad each.", "1台のキーボードか、ゲームパッドで対戦。"},
       {"human", "human"},
       2,
       2,
       options},
      {"watch",
       {"CPU vs CPU", "CPU同士"},
       {"Sit back and see how the CPUs build.", "CPUの組み方をじっくり観戦しよう。"},
       {"cpu:5", "cpu:4"},
       2,
       2,
       options}};
  modes.front().online_name = {"Versus", "対戦"};
  return modes;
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
