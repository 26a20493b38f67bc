#include "stage/names.hpp"

#include <fmt/format.h>

#include "draw/theme.hpp"
#include "players/roster.hpp"

namespace ochi {
namespace {

Text mode_name(const Mode& mode, const Setup& setup) {
  return mode.is_online() && has_remote_seat(setup) ? mode.online_name : mode.name;
}

}  // namespace

std::string label_name(const Game& game, std::string_view player, Language language) {
  if (player.starts_with(remote_prefix)) return std::string(player.substr(remote_prefix.size()));
  if (const Bot* bot = find_bot(game, player)) return std::string(bot->name.in(language));
  if (player == random_player) return std::string(Text{"Random", "ランダム"}.in(language));
  if (is_program(game, player)) return std::string(Text{"Program", "プログラム"}.in(language));
  return std::string(player);
}

std::string seat_name(const Setup& setup, const Game& game, int seat, Language language) {
  const std::string& player = setup.seats[seat].player;
  if (player != human_player) {
    const bool has_namesake = std::ranges::count(setup.seats, player, &SeatSetup::player) > 1;
    return label_name(game, player, language) + (has_namesake ? fmt::format(" ({}P)", seat + 1) : "");
  }
  if (human_seats(setup).size() == 1) return std::string(Text{"You", "あなた"}.in(language));
  return fill(Text{"Player {}", "{}P"}.in(language), fmt::to_string(seat + 1));
}

std::string line_up_text(const Setup& setup, Catalogue catalogue, Language language) {
  const Game& first = find_game(catalogue, setup.seats[0].game);
  if (setup.seats.size() == 1) return std::string(find_mode(first, setup.mode).name.in(language));
  std::string text = seat_name(setup, first, 0, language);
  for (int seat = 1; seat < std::ssize(setup.seats); ++seat) {
    const Game& game = find_game(catalogue, setup.seats[seat].game);
    text += (seat == 1 ? " vs " : ", ") + seat_name(setup, game, seat, language);
    if (&game != &first) text += fmt::format(" ({})", game.name.in(language));
  }
  // Its seats alone would not tell it from a match between boards.
  const Mode& mode = find_mode(first, setup.mode);
  if (mode.shares_board && setup.seats.size() == 2) text.append("・").append(mode_name(mode, setup).in(language));
  return text;
}

Text solo_outcome(const Match& match) {
  const bool has_won = match.progress().round_winner.has_value();
  if (match.mode().stages) return has_won ? Text{"Solved!", "正解！"} : Text{"Not quite", "ざんねん"};
  return has_won ? Text{"Finish!", "フィニッシュ！"} : Text{"Game over", "ゲームオーバー"};
}

Text title_of(const Match& match) {
  const Option* stages = match.mode().stages;
  return stages ? stages->labels[stages->value_in(match.setup().seats[0].options)]
                : mode_name(match.mode(), match.setup());
}

std::string outcome_text(const Match& match, std::optional<int> winner, Language language) {
  const std::vector<int> people = human_seats(match.setup());
  const Text outcome = match.seat_count() == 1 ? solo_outcome(match)
                       : !winner               ? Text{"Draw", "引き分け"}
                       : people.size() != 1    ? Text{"{} wins!", "{}の勝ち！"}
                       : winner == people[0]   ? Text{"You win!", "あなたの勝ち！"}
                                               : Text{"You lose", "あなたの負け"};
  return fill(outcome.in(language), winner ? seat_name(match.setup(), match.game(*winner), *winner, language) : "");
}

Paint outcome_paint(const Match& match, std::optional<int> winner) {
  const std::vector<int> people = human_seats(match.setup());
  return winner && (people.size() != 1 || winner == people[0]) ? theme::accent : theme::ink;
}

Paint seat_paint(int seat) {
  constexpr std::array<Paint, max_seats> paints{theme::bright[1], theme::bright[0], theme::bright[2],
                                                theme::bright[4], theme::bright[3], theme::soft_ink};
  return paints[seat];
}

std::vector<int> human_seats(const Setup& setup) {
  std::vector<int> seats;
  for (int seat = 0; seat < std::ssize(setup.seats); ++seat) {
    if (setup.seats[seat].player == human_player) seats.push_back(seat);
  }
  return seats;
}

bool has_remote_seat(const Setup& setup) {
  return std::ranges::any_of(setup.seats, [](const SeatSetup& seat) { return seat.player.starts_with(remote_prefix); });
}

std::optional<int> person_in_turn(const Match& match) {
  if (!match.mode().shares_board) return std::nullopt;
  for (const int seat : human_seats(match.setup())) {
    if (match.seen(0, seat)->decision()) return seat;
  }
  return std::nullopt;
}

std::string clock_text(int ticks) {
  const int seconds = ticks / ticks_per_second;
  return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

std::string stopwatch_text(int ticks) {
  return fmt::format("{}.{:02}", clock_text(ticks), ticks % ticks_per_second * 100 / ticks_per_second);
}

std::string result_text(Mode::Record kind, int value, Language language) {
  if (kind == Mode::Record::time) return stopwatch_text(value);
  return fill(Text{"{} pts", "{}点"}.in(language), fmt::to_string(value));
}

}  // namespace ochi
