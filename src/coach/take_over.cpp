#include "coach/take_over.hpp"

#include <numeric>

#include "coach/scout.hpp"
#include "match/recording.hpp"
#include "players/roster.hpp"

namespace ochi {
namespace {

Setup reseated(const Match& match, int person) {
  Setup setup = match.setup();
  for (int seat = 0; seat < match.seat_count(); ++seat) {
    const Game& game = match.game(seat);
    std::string& player = setup.seats[seat].player;
    if (seat == person) {
      player = human_player;
    } else if (!find_bot(game, player) && player != random_player) {
      const Bot* stand_in = find_bot(game, "cpu:3");
      player = stand_in ? stand_in->id : game.bots.back().id;
    }
  }
  return setup;
}

/// A table with secrets knows who sits at it, and covers the hands of people who share a screen. So with other players
/// the same presses would do something else, and each move is made again as one command.
void reenact(Playback& playback, int tick, Recording& recording) {
  playback.seek(0);
  const Match& match = playback.match();
  std::vector<int> seats(match.seat_count());
  std::iota(seats.begin(), seats.end(), 0);
  Scout scout(match, seats);
  while (match.tick() < tick) {
    for (const int seat : seats) {
      if (match.own_board(seat)->decision()) continue;
      for (const TimedInput& input : inputs_between(playback.replay().inputs[seat], match.tick(), match.tick() + 1)) {
        recording.add_input(seat, input);
      }
    }
    playback.advance();
    std::vector<Decision> made;
    scout.follow(made);
    for (const Decision& decision : made) {
      recording.add_input(decision.sight.seat, {match.tick(), {Input::Kind::command, decision.played}});
    }
    recording.advance();
  }
}

}  // namespace

TakeOver take_over(Playback& playback, Catalogue catalogue, int seat, int tick) {
  Recording recording(reseated(playback.match(), seat), catalogue);
  if (playback.match().game(seat).secrecy) {
    reenact(playback, tick, recording);
  } else {
    playback.seek(tick);
    recording.resume(playback.replay(), playback.match().save());
  }
  return {recording.replay(), recording.match().save()};
}

}  // namespace ochi
