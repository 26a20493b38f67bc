#include "arena/arena.hpp"

#include <fmt/format.h>

#include <utility>

#include "core/error.hpp"
#include "core/files.hpp"
#include "players/live_match.hpp"

namespace ochi {

Arena::Arena(ArenaRequest request, Catalogue catalogue)
    : request_(std::move(request)), catalogue_(catalogue), setup_(setup_for(request_.match, catalogue)) {
  if (std::ranges::contains(setup_.seats, human_player, &SeatSetup::player))
    throw Error("the arena is for bots; a human plays in the window");
  check_range("--games", request_.games, 1, 1'000'000);
  check_range("--pieces", request_.pieces, 0, max_move_limit);
  check_range("--think-ms", request_.think_ms, 0, most_think_ms);
  check_range("--ticks-per-move", request_.ticks_per_move, 0, most_ticks_per_move);
  setup_.move_limit = request_.pieces;
}

GameResult Arena::play(int number) const {
  const int count = static_cast<int>(setup_.seats.size());
  Setup setup = setup_;
  std::ranges::rotate(setup.seats, setup.seats.begin() + number % count);
  setup.seed = Random(request_.seed, number).next();

  LiveMatch live(setup, catalogue_, {.think_ms = request_.think_ms, .ticks_per_move = request_.ticks_per_move});
  while (!live.match().finished()) live.advance();

  const Match& match = live.match();
  GameResult result;
  result.players.resize(count);
  for (int seat = 0; seat < count; ++seat) {
    PlayerResult& player = result.players[(seat + number) % count];
    player = {match.total(seat), match.winner() == seat, match.progress().seats[seat].forfeited};
    if (const auto& driver = live.driver(seat))
      player.thinking = {1000 * driver->seconds_thinking(), 1.0 * driver->decisions()};
  }
  for (const auto& [seat, cause] : live.take_forfeits())
    result.troubles += fmt::format("game {}: {} forfeits: {}\n", number + 1, setup.seats[seat].player, cause);
  if (!request_.save_folder.empty()) result.replay = write_replay(live.replay(), catalogue_);
  return result;
}

void Arena::save_replay(int number, GameResult& result) const {
  if (request_.save_folder.empty()) return;
  const std::string name = fmt::format("{}-{}-{:04}.json", setup_.seats[0].game, request_.seed, number + 1);
  try {
    write_new_file(std::filesystem::path(request_.save_folder) / name, std::exchange(result.replay, {}));
  } catch (const Error& error) {
    result.troubles += fmt::format("game {}: {}\n", number + 1, error.what());
  }
}

}  // namespace ochi
