#include "match/match.hpp"

#include <algorithm>

namespace ochi {
namespace {

using State = Standing::State;

constexpr int round_over_ticks = 130;
/// Long enough to take back the move that lost.
constexpr int round_over_ticks_with_undo = 300;

}  // namespace

Match::Match(Setup setup, Catalogue catalogue) : setup_(std::move(setup)) {
  validate(setup_, catalogue);
  for (const SeatSetup& seat : setup_.seats) {
    games_.push_back(&find_game(catalogue, seat.game));
    progress_.seats.push_back({});
  }
  mode_ = &find_mode(game(0), setup_.mode);
  set_up_round();
}

Match::Match(Setup setup, Catalogue catalogue, std::unique_ptr<Board> board) : Match(std::move(setup), catalogue) {
  assert(mode().shares_board && setup_.rounds_to_win == 1);
  boards_[0] = std::move(board);
  note_standings(0);
}

Match::Match(const Match& other)
    : setup_(other.setup_),
      games_(other.games_),
      mode_(other.mode_),
      progress_(other.progress_),
      standings_(other.standings_) {
  boards_.reserve(other.boards_.size());
  for (const auto& board : other.boards_) boards_.push_back(board->clone());
}

void Match::set_up_round() {
  const std::uint64_t seed = round_seed(setup_.seed, progress_.round);
  const std::size_t seats_each = mode().shares_board ? games_.size() : 1;
  boards_.clear();
  for (std::size_t first = 0; first < games_.size(); first += seats_each) {
    const Game& played = *games_[first];
    boards_.push_back(
        played.make_board({find_mode(played, setup_.mode), std::span(setup_.seats).subspan(first, seats_each), seed}));
  }
  for (int board = 0; board < board_count(); ++board) note_standings(board);
  progress_.flights.clear();
  progress_.history.clear();
  for (Seat& seat : progress_.seats) seat.attack_change = 0;
  progress_.round_winner.reset();
  if (mode().allows_undo) progress_.history.push_back(std::make_shared<const Bytes>(boards_[0]->save()));
  enter(mode().has_countdown ? Phase::countdown : Phase::playing);
}

void Match::enter(Phase phase) {
  progress_.phase = phase;
  progress_.phase_start = tick();
}

void Match::advance(std::span<const Inputs> inputs) {
  events_.clear();
  if (finished()) return;
  ++progress_.tick;
  std::array<Controls, max_seats> controls;
  for (int seat = 0; seat < seat_count(); ++seat) {
    controls[seat].inputs = take_match_inputs(seat, inputs[seat]);
    controls[seat].held = progress_.seats[seat].held;
  }

  if (phase() == Phase::countdown) {
    if (tick() - progress_.phase_start >= countdown_ticks) enter(Phase::playing);
  } else if (phase() == Phase::playing) {
    play(controls);
    judge_round();
  } else {
    wind_down();
  }
  if (tick() >= max_match_ticks) enter(Phase::finished);
}

std::span<const Input> Match::take_match_inputs(int seat, const Inputs& inputs) {
  std::span<const Input> rest = inputs;
  Seat& sitter = progress_.seats[seat];
  for (const Input& input : inputs) {
    sitter.held = held_after(sitter.held, input);
    if (input.kind == Input::Kind::forfeit) {
      sitter.forfeited = true;
      note_standings(board_of(seat));
    }
    if (input.kind == Input::Kind::undo && mode().allows_undo && phase() != Phase::countdown) {
      undo();
      rest = {&input + 1, inputs.data() + inputs.size()};
    }
  }
  return rest;
}

// Goes back to the start of the last move that was made, or that is still being played out.
void Match::undo() {
  auto& history = progress_.history;
  const bool is_deciding = in_play(0) && seen(0, 0)->decision().has_value();
  if (is_deciding && history.size() > 1) history.pop_back();
  boards_[0]->load(*history.back());
  note_standings(0);
  if (progress_.round_winner) --progress_.seats[*progress_.round_winner].rounds_won;
  progress_.round_winner.reset();
  progress_.phase = Phase::playing;
  progress_.phase_start = countdown_ticks;
  ++progress_.undo_count;
}

void Match::play(std::span<const Controls> controls) {
  const int moves_before = standing(0).moves;
  for (int board = 0; board < board_count(); ++board) {
    if (is_moving(board)) tick_board(board, controls.subspan(board, seats_per_board()));
  }
  std::erase_if(progress_.flights, [&](const Flight& flight) { return flight.due_tick <= tick(); });

  if (mode().allows_undo && standing(0).moves != moves_before && in_play(0)) {
    auto& history = progress_.history;
    if (std::ssize(history) > max_undo_steps) history.erase(history.begin());
    history.push_back(std::make_shared<const Bytes>(boards_[0]->save()));
  }
}

void Match::tick_board(int board, std::span<const Controls> controls) {
  std::vector<Attack> received;
  for (const Flight& flight : progress_.flights) {
    if (flight.to != board || flight.due_tick != tick()) continue;
    received.push_back(exchanged(flight.attack, game(flight.from).attack_unit, game(board).attack_unit,
                                 progress_.seats[board].attack_change));
  }
  std::vector<Attack> sent;
  const std::size_t first_event = events_.size();
  boards_[board]->tick({controls, received, sent, events_});
  note_standings(board);
  for (std::size_t i = first_event; i < events_.size(); ++i) {
    events_[i].tick = tick();
    events_[i].seat += board;
    events_[i].index = static_cast<int>(i - first_event);
  }
  for (const Attack& attack : sent) send(attack, board);
}

// To the next board that is still in play.
void Match::send(Attack attack, int from) {
  for (int distance = 1; distance < board_count(); ++distance) {
    const int to = (from + distance) % board_count();
    if (!in_play(to)) continue;
    for (Flight& flight : progress_.flights) {
      const bool clashes = game(from).attacks_clash && &game(to) == &game(from) && flight.from == to &&
                           flight.to == from && flight.due_tick > tick();
      const int cancelled = clashes ? std::min(attack.amount, flight.attack.amount) : 0;
      flight.attack.amount -= cancelled;
      attack.amount -= cancelled;
    }
    progress_.flights.push_back({attack, from, to, tick() + attack_flight_ticks});
    return;
  }
}

void Match::judge_round() {
  int playing = 0;
  int alive = 0;
  int best_score = 0;
  std::optional<int> best;
  for (int seat = 0; seat < seat_count(); ++seat) {
    const Standing& now = standings_[seat];
    if (now.state == State::lost) continue;
    playing += now.state == State::playing ? 1 : 0;
    if (alive++ == 0 || now.score > best_score) {
      best = seat;
      best_score = now.score;
    } else if (now.score == best_score) {
      best.reset();
    }
  }
  const bool is_last_one_left = seat_count() > 1 && alive <= 1;
  // A shared table cannot go on with an empty chair.
  const bool is_broken_up = seats_per_board() > 1 && std::ranges::any_of(progress_.seats, &Seat::forfeited);
  if (playing > 0 && !is_last_one_left && !is_broken_up && tick() < max_match_ticks) return;
  progress_.round_winner = best;
  if (best) ++progress_.seats[*best].rounds_won;
  progress_.flights.clear();
  enter(Phase::round_over);
}

void Match::wind_down() {
  const Controls idle;
  for (int board = 0; board < board_count(); ++board) {
    if (is_moving(board)) tick_board(board, {&idle, 1});
  }
  const bool waits_for_undo = mode().allows_undo && !(mode().stages && progress_.round_winner);
  if (tick() - progress_.phase_start < (waits_for_undo ? round_over_ticks_with_undo : round_over_ticks)) return;
  if (is_decided()) {
    enter(Phase::finished);
    return;
  }
  for (int seat = 0; seat < seat_count(); ++seat) progress_.seats[seat].earlier = total(seat);
  ++progress_.round;
  set_up_round();
}

bool Match::is_moving(int board) const {
  if (seats_per_board() > 1) return phase() == Phase::playing;
  if (phase() != Phase::round_over) return in_play(board);
  return standing(board).state == State::playing && !seen(board, board)->decision();
}

// A single round may end in a draw. In a longer match a drawn round is played again.
bool Match::is_decided() const {
  return seat_count() == 1 || setup_.rounds_to_win == 1 || std::ranges::any_of(progress_.seats, [&](const Seat& seat) {
           return seat.forfeited || seat.rounds_won >= setup_.rounds_to_win;
         });
}

std::optional<int> Match::winner() const { return finished() ? progress_.round_winner : std::nullopt; }

void Match::note_standings(int board) {
  for (int place = 0; place < seats_per_board(); ++place) {
    // Made in place, since copying what was just written field by field would stall.
    Standing& now = *new (&standings_[board + place]) Standing(boards_[board]->standing(place));
    if (progress_.seats[board + place].forfeited) now.state = State::lost;
    if (now.state == State::playing && setup_.move_limit > 0 && now.moves >= setup_.move_limit)
      now.state = State::finished;
  }
}

Standing Match::total(int seat) const {
  Standing sum = standing(seat);
  const Standing& earlier = progress_.seats[seat].earlier;
  sum.score += earlier.score;
  sum.moves += earlier.moves;
  sum.ticks += earlier.ticks;
  sum.attack_sent += earlier.attack_sent;
  for (std::size_t i = 0; i < game(seat).stats.size(); ++i) {
    sum.stats[i] =
        game(seat).stats[i].is_best ? std::max(sum.stats[i], earlier.stats[i]) : sum.stats[i] + earlier.stats[i];
  }
  return sum;
}

int Match::place_at(int board, int viewer) const {
  return viewer != onlooker && board_of(viewer) == board ? place_at_board(viewer) : onlooker;
}

std::unique_ptr<const Seen> Match::seen(int board, int viewer) const {
  return boards_[board]->seen_by(place_at(board, viewer));
}

std::unique_ptr<const Seen> Match::board_to_decide(int seat) const {
  if (boards_[board_of(seat)]->is_busy(place_at_board(seat)) || !in_play(seat)) return nullptr;
  std::unique_ptr<const Seen> own = own_board(seat);
  return own->decision() ? std::move(own) : nullptr;
}

void Match::encode(int board, int viewer, std::span<float> out) const {
  boards_[board]->encode(place_at(board, viewer), out);
}

Sight Match::sight(int seat) const {
  Sight sight{seat, own_board(seat), {}};
  for (int board = 0; board < board_count(); ++board) {
    if (board != board_of(seat)) sight.rivals.push_back(seen(board, seat));
  }
  return sight;
}

std::vector<Event> Match::events_for(int viewer) const {
  std::vector<Event> shown = events_;
  std::erase_if(shown, [&](const Event& event) { return event.secret && event.seat != viewer; });
  return shown;
}

const char* Match::broken_invariant() const {
  for (const auto& board : boards_) {
    if (const char* rule = board->broken_invariant()) return rule;
  }
  return nullptr;
}

Match::Snapshot Match::save() const {
  Snapshot snapshot{progress_, {}};
  for (const auto& board : boards_) snapshot.boards.push_back(board->save());
  return snapshot;
}

void Match::load(const Snapshot& snapshot) {
  progress_ = snapshot.progress;
  for (int board = 0; board < board_count(); ++board) {
    boards_[board]->load(snapshot.boards[board]);
    note_standings(board);
  }
  events_.clear();
}

std::uint64_t Match::hash() const {
  Hasher hasher;
  const Progress& now = progress_;
  hasher.add(now.tick, now.round, now.phase, now.phase_start, now.round_winner.value_or(-1), now.seats, now.flights,
             now.history.size(), now.undo_count);
  for (const auto& board : boards_) hasher.add(*board);
  return hasher.value();
}

}  // namespace ochi
