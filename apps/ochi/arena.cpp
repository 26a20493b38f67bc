#include <fmt/format.h>
#include <unistd.h>

#include <atomic>

#include "core/error.hpp"
#include "core/files.hpp"
#include "core/parallel.hpp"
#include "games/catalogue.hpp"
#include "ochi/arena_report.hpp"
#include "players/live_match.hpp"
#include "players/process.hpp"

namespace ochi::cli {
namespace {

/// Plays game `number`, and fills in its place in each player's results. False where its replay could not be saved.
bool play_game(const Setup& listed, const ArenaRequest& request, int number, std::vector<PlayerResults>& players) {
  const int count = static_cast<int>(listed.seats.size());
  Setup setup = listed;
  std::ranges::rotate(setup.seats, setup.seats.begin() + number % count);
  setup.seed = Random(request.seed, number).next();
  setup.move_limit = request.pieces;

  LiveMatch live(setup, catalogue(), {.think_ms = request.think_ms, .ticks_per_move = request.ticks_per_move});
  while (!live.match().finished()) live.advance();

  const Match& match = live.match();
  for (int seat = 0; seat < count; ++seat) {
    GameResult& result = players[(seat + number) % count].games[number];
    result = {match.total(seat), match.winner() == seat, match.progress().seats[seat].forfeited};
    if (const auto& driver = live.driver(seat)) {
      result.thinking = {1000 * driver->seconds_thinking(), 1.0 * driver->decisions()};
    }
  }
  for (const auto& [seat, cause] : live.take_forfeits()) {
    fmt::print(stderr, "game {}: {} forfeits: {}\n", number + 1, setup.seats[seat].player, cause);
  }
  if (request.save_folder.empty()) return true;
  const std::string name = fmt::format("{}-{}-{:04}.json", listed.seats[0].game, request.seed, number + 1);
  try {
    write_new_file(std::filesystem::path(request.save_folder) / name, write_replay(live.replay(), catalogue()));
  } catch (const Error& error) {
    fmt::print(stderr, "game {}: {}\n", number + 1, error.what());
    return false;
  }
  return true;
}

}  // namespace

int arena(const Setup& setup, const ArenaRequest& request, Output output) {
  Process::end_all_on_interrupt();
  if (!request.save_folder.empty()) create_folder(request.save_folder);
  std::vector<PlayerResults> players;
  players.reserve(setup.seats.size());
  for (const SeatSetup& seat : setup.seats) {
    players.push_back({qualified_player(seat, normalised(request.match.game)), &find_game(catalogue(), seat.game),
                       std::vector<GameResult>(request.games)});
  }

  const bool shows_progress = isatty(STDERR_FILENO) != 0;
  const ThreadShare threads(request.threads > 0 ? request.threads : thread_share());
  std::atomic<bool> has_lost_a_replay = false;
  share_work(request.games, [&](int number) {
    if (shows_progress) fmt::print(stderr, "game {} of {}\r", number + 1, request.games);
    if (!play_game(setup, request, number, players)) has_lost_a_replay = true;
  });
  if (shows_progress) fmt::print(stderr, "\x1b[K");

  print_arena_report(players, setup.mode, output);
  const auto has_forfeited = [](const PlayerResults& player) {
    return std::ranges::any_of(player.games, &GameResult::forfeited);
  };
  return has_lost_a_replay || std::ranges::any_of(players, has_forfeited) ? 1 : 0;
}

}  // namespace ochi::cli
