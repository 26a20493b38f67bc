#include "games/sevens/modes.hpp"

#include "match/usual.hpp"

namespace ochi::sevens {
namespace {

Option house_switch(std::string_view id, Text name, Text about, bool initial = false) {
  return {id, name, about, {off_on.begin(), off_on.end()}, initial ? 1 : 0};
}

struct HouseOptions {
  Option passes{"passes",
                {"Passes", "パスの回数"},
                {"One more than this puts a player out.", "これより多くパスすると失格。"},
                counted(none_text, {"{}", "{}回"}, most_passes),
                House().passes};
  Option joker =
      house_switch("joker", {"Joker", "ジョーカー"},
                   {"It forces out the card whose place it takes.", "置いた場所のカードを、持ち主に出させる。"}, true);
  Option open = house_switch(
      "joker_open", {"Joker on openings only", "ジョーカーはとなりだけ"},
      {"The joker goes only where a card could be laid.", "ジョーカーは、カードを出せる場所にしか置けない。"});
  Option pair = house_switch(
      "joker_pair", {"Joker with the next card", "ジョーカーと2枚出し"},
      {"Your card just beyond the joker is laid with it.", "ジョーカーのすぐ先のカードも、いっしょに出す。"});
  Option foul = house_switch("joker_foul", {"No finishing on the joker", "ジョーカーあがり禁止"},
                             {"Finishing on the joker puts a player out.", "ジョーカーであがると反則で失格。"});
  Option tunnel = house_switch("tunnel", {"Tunnel", "トンネル"},
                               {"Once a row reaches one end, the rest fills from the other end.",
                                "はしまでならぶと、残りは反対のはしからしか出せない。"});
  /// Its value is one less than the number of deals.
  Option deals{"deals",
               {"Deals", "回戦数"},
               {"Each deal scores a point for every player behind you.", "毎回、自分より下の人数が得点になる。"},
               numbered({"{}", "{}回戦"}, 1, most_deals),
               3};
};

const HouseOptions& switches() {
  static const HouseOptions options;
  return options;
}

Mode table_mode(std::string_view id, Text name, Text about, std::vector<std::string_view> players, bool has_deals) {
  Mode mode{id, name, about, std::move(players), fewest_players, max_seats, house_options(), Mode::Record::wins};
  if (has_deals) mode.options.insert(mode.options.begin(), &switches().deals);
  mode.shares_board = true;
  mode.has_countdown = false;
  return mode;
}

}  // namespace

std::vector<const Option*> house_options() {
  const HouseOptions& all = switches();
  return {&all.passes, &all.joker, &all.open, &all.pair, &all.foul, &all.tunnel};
}

House house_of(const Options& options) {
  const HouseOptions& all = switches();
  const auto is_on = [&](const Option& option) { return option.value_in(options) != 0; };
  return {static_cast<std::uint8_t>(all.passes.value_in(options)),
          is_on(all.joker),
          is_on(all.open),
          is_on(all.pair),
          is_on(all.foul),
          is_on(all.tunnel)};
}

int deals_of(const BoardSetup& setup) {
  const Option& deals = switches().deals;
  return std::ranges::contains(setup.mode.options, &deals) ? deals.value_in(setup.seats[0].options) + 1 : 1;
}

std::vector<Action> actions() {
  std::vector<Action> all = cursor_actions({"Lay", "出す"});
  all.push_back({.id = "back", .name = {"Back", "もどる"}, .role = Action::Role::cancel, .is_for_keys = true});
  all.push_back({.id = "pass", .name = {"Pass", "パス"}, .role = Action::Role::stir, .is_for_keys = true});
  return all;
}

std::vector<Mode> modes() {
  std::vector<Mode> all{table_mode("deal", {"One deal", "1回勝負"},
                                   {"Be the first to lay all your cards.", "だれよりも早く、手札を出しきろう。"},
                                   {"human", "bold", "cautious", "spiteful"}, false),
                        table_mode("match", {"Match", "得点勝負"},
                                   {"Several deals, with points for places.", "何回戦かあそんで、順位の得点をきそう。"},
                                   {"human", "blocker", "tactician", "cpu:4"}, true),
                        table_mode("party", {"Pass and play", "みんなで"},
                                   {"Take turns at one screen. Hands are hidden in between.",
                                    "1台を順番に回そう。手札は自分の番だけ見える。"},
                                   {"human", "human", "random", "bold"}, true)};
  for (Mode& mode : all) {
    if (mode.id != "party") mode.online_name = mode.name;
  }
  return all;
}

std::vector<Stat> stats() {
  static constexpr std::array<std::string_view, 2> with_deals{"match", "party"};
  return {{"place", {"Place", "順位"}},
          {.id = "firsts", .name = {"Deals won", "1位の回数"}, .modes = with_deals},
          {"passes", {"Passes", "パス"}},
          {"jokers", {"Jokers laid", "ジョーカー"}},
          {"outs", {"Put out", "失格"}}};
}

}  // namespace ochi::sevens
