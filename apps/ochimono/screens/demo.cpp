#include "ochimono/screens/demo.hpp"

#include "players/request.hpp"

namespace ochi {
namespace {

constexpr Pace teaching_pace{45, 16};
constexpr int head_start_ticks = 15 * ticks_per_second;

Setup demo_setup(const Game& game, const Lesson* lesson, std::uint64_t seed) {
  Setup setup =
      usual_setup(game, lesson && !lesson->mode.empty() ? find_mode(game, lesson->mode) : smallest_mode(game));
  setup.seed = seed;
  // The strongest but one, which still plays at a human pace.
  const Bot& bot = game.bots[game.bots.size() > 1 ? game.bots.size() - 2 : 0];
  for (SeatSetup& seat : setup.seats) {
    // A full table keeps its usual faces.
    if (setup.seats.size() <= 2 || seat.player == human_player) seat.player = bot.id;
    if (lesson) seat.position = lesson->position;
  }
  return setup;
}

}  // namespace

Demo::Demo(const Shell& shell, const Game& game, const Lesson* lesson, std::uint64_t seed)
    : live_(demo_setup(game, lesson, seed), shell.catalogue),
      stage_(live_.match(), shell.looks, nullptr, Stage::Style::boards_only),
      lesson_(lesson) {
  if (lesson) live_.set_driver(0, make_scripted_driver(lesson->moves, teaching_pace));
  while (live_.match().phase() == Match::Phase::countdown) live_.advance();
  for (int tick = 0; !lesson && tick < head_start_ticks; ++tick) live_.advance();
}

void Demo::advance(float seconds) {
  for (int due = clock_.advance(seconds); due > 0; --due) {
    live_.advance();
    stage_.follow();
  }
  stage_.advance(seconds);
  if (lesson_ && live_.match().standing(0).moves >= std::ssize(lesson_->moves)) seconds_since_last_move_ += seconds;
}

void Demo::draw(Shell& shell, Rect area) {
  stage_.draw(shell.canvas, area, {clock_.fraction(), shell.settings().calm});
}

bool Demo::is_over() const { return live_.match().finished() || seconds_since_last_move_ > 1.2F; }

}  // namespace ochi
