#include "games/match3/modes.hpp"

#include "match/usual.hpp"

namespace ochi::match3 {
namespace {

using namespace std::string_view_literals;

constexpr std::array modes_with_spells{"quest"sv, "battle"sv, "battle_duel"sv};
constexpr std::array modes_with_levels{"classic"sv, "zen"sv, "timed"sv, "zoo"sv};
constexpr std::array modes_with_enemies{"quest"sv, "raid"sv};
constexpr std::array modes_with_cards{"poker"sv};

std::vector<Text> hero_labels(Text first) {
  std::vector<Text> labels{first};
  for (const Calling& calling : callings()) labels.push_back(name_of(calling.creature));
  return labels;
}

const Option hints_option = personal_switch(
    "hints", {"Nudge when idle", "手が止まったら合図"},
    {"A move is shown after eight seconds without one.", "8秒動かさないと、動かせる場所を教える。"}, true);
const Option quest_hero{.id = "hero",
                        .name = {"Hero", "主人公"},
                        .about = {"Who sets out, in a new game.", "はじめから遊ぶときの主人公。"},
                        .labels = hero_labels({"Choose later", "あとでえらぶ"}),
                        .splits_records = false};
const Option battle_hero{.id = "hero",
                         .name = quest_hero.name,
                         .about = {"Each has five spells of its own.", "それぞれ5つの魔法を使える。"},
                         .labels = hero_labels({"By chance", "おまかせ"}),
                         .scope = Option::Scope::seat};

Mode scored_mode(std::string_view id, Text name, Text about) {
  return solo_mode(id, name, about, {}, Mode::Record::score);
}

Mode at_leisure(Mode mode) {
  mode.has_countdown = false;
  return mode;
}

Mode resumable(Mode mode) {
  mode.can_resume = true;
  return mode;
}

Mode battle_mode(std::string_view id, Text name, std::string_view rival, Mode::Record record) {
  return {.id = id,
          .name = name,
          .about = {"One duel of Quest, in turns, with every spell.", "クエストの決闘を1戦だけ。魔法は全部使える。"},
          .players = {"human", rival},
          .fewest_seats = 2,
          .most_seats = 2,
          .options = {&battle_hero},
          .record = record,
          .shares_board = true,
          .has_countdown = false};
}

}  // namespace

std::vector<Mode> modes() {
  std::vector<Mode> all{
      resumable(at_leisure(
          scored_mode("classic", {"Classic", "クラシック"},
                      {"Climb the levels until no move is left.", "動かせなくなるまで、レベルを上げよう。"}))),
      resumable(at_leisure(
          scored_mode("zen", {"Zen", "禅"}, {"No clock and no end.", "時間制限も終わりもない。のんびりと。"}))),
      scored_mode("timed", {"Timed", "サバイバル"},
                  {"Keep the gauge up as blockers arrive.", "ブロックに負けず、ゲージを保とう。"}),
      scored_mode("zoo", {"Zoo", "どうぶつ園"},
                  {"Catch enough of every animal in time.", "時間内に、すべての動物をつかまえよう。"}),
      at_leisure(
          scored_mode("poker", {"Poker", "ポーカー"},
                      {"Each move deals a card. Beware of the skulls.", "1手ごとにカードが1枚。ドクロの役に注意。"})),
      resumable(at_leisure(
          scored_mode("quest", {"Quest", "クエスト"},
                      {"A campaign of duels, with spells and a shop.", "魔法と道具で決闘を勝ちぬく冒険。"})))};
  all.back().options = {&quest_hero};
  all.push_back(resumable(scored_mode("raid", {"Raid", "レイド"},
                                      {"Beat ten enemies in real time.", "リアルタイムで10体の敵をたおそう。"})));
  for (const Mode& mode :
       versus_modes({"Big clears and cascades send blockers.", "大きく消したり連鎖したりして、ブロックを送ろう。"}, {}))
    all.push_back(mode);
  all.push_back(battle_mode("battle", {"Spell duel", "CPUと決闘"}, "cpu:1", Mode::Record::wins));
  all.back().online_name = {"Spell duel", "決闘"};
  all.push_back(battle_mode("battle_duel", {"Spell duel for two", "ふたりで決闘"}, "human", Mode::Record::none));
  for (Mode& mode : all) mode.options.push_back(&hints_option);
  return all;
}

// In the order of `Button`.
std::vector<Action> actions() {
  std::vector<Action> all = cursor_actions({"Pick", "えらぶ"});
  all.push_back({"hint", {"Hint", "ヒント"}, Action::Role::hint});
  all.push_back({.id = "spells",
                 .name = {"Spells", "魔法"},
                 .role = Action::Role::skill,
                 .modes = modes_with_spells,
                 .is_for_keys = true});
  return all;
}

std::vector<Stat> stats() {
  return {
      {"moves", {"Moves", "手数"}},
      {"gems", {"Gems cleared", "消した数"}},
      {"best_cascade", {"Best cascade", "最大連鎖"}, true},
      {"specials", {"Special gems", "特殊な宝石"}},
      {.id = "level", .name = {"Level", "レベル"}, .is_best = true, .modes = modes_with_levels},
      {.id = "hands", .name = {"Hands", "役の数"}, .modes = modes_with_cards},
      {.id = "fights_won", .name = {"Fights won", "たおした敵"}, .list_id = "fights_won", .modes = modes_with_enemies}};
}

AnyReferee referee_for(const BoardSetup& setup, Random& luck) {
  const std::string_view id = setup.mode.id;
  if (id == "classic") return Classic();
  if (id == "zen") return Zen();
  if (id == "timed") return Timed();
  if (id == "poker") return Poker();
  if (id == "raid") return Raid();
  if (id == "zoo") {
    Zoo zoo;
    zoo.lucky = luck.between(1, kind_count);
    return zoo;
  }
  if (id == "quest") {
    Quest quest;
    if (const int hero = quest_hero.value_in(setup.seats[0].options)) {
      quest.calling = hero - 1;
      quest.page = Quest::Page::map;
    }
    return quest;
  }
  if (!setup.mode.shares_board) return Versus();
  std::array<int, 2> chosen{};
  for (const int seat : {0, 1}) {
    const int hero = battle_hero.value_in(setup.seats[seat].options);
    chosen[seat] = hero > 0 ? hero - 1 : luck.below(calling_count);
  }
  return Battle(chosen, luck);
}

bool hints_by_itself(const SeatSetup& seat) { return hints_option.value_in(seat.options) != 0; }

}  // namespace ochi::match3
