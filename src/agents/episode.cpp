#include "agents/episode.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <numeric>

namespace ochi::agents {
namespace {

Setup seeded(Setup setup, std::uint64_t seed) {
  setup.seed = seed;
  return setup;
}

}  // namespace

void check_in_range(std::int64_t action, int action_count) {
  if (action < 0 || action >= action_count)
    throw IllegalAction(fmt::format("there is no action {}: they go from 0 to {}", action, action_count - 1));
}

Episode::Episode(std::shared_ptr<const Task> task, const Setup& setup)
    : task_(std::move(task)),
      match_(without_commands(setup, task_->catalogue()), task_->catalogue()),
      sitters_(setup.seats.size()),
      inputs_(setup.seats.size()) {}

Episode::Episode(const std::shared_ptr<const Task>& task, std::uint64_t seed, Memory memory)
    : Episode(task, seeded(task->setup(), seed)) {
  if (memory == Memory::inputs) log_.emplace();
  for (int seat = 0; seat < match_.seat_count(); ++seat) {
    if (!task_->is_agent(seat))
      sitters_[seat].driver = seat_driver(seeded(task_->setup(), seed), seat, match_.game(seat), task_->bot_terms());
  }
  play_to_next_turn();
}

Episode::Episode(const Episode& other)
    : task_(other.task_),
      match_(other.match_),
      sitters_(other.sitters_.size()),
      log_(other.log_),
      inputs_(other.inputs_),
      next_seat_(other.next_seat_),
      turn_(other.turn_),
      seen_(other.seen_),
      actions_(other.actions_),
      moves_(other.moves_) {
  for (std::size_t seat = 0; seat < sitters_.size(); ++seat)
    sitters_[seat] = {.plan = other.sitters_[seat].plan, .moves_made = other.sitters_[seat].moves_made};
}

void Episode::play_to_next_turn() {
  turn_.reset();
  actions_.clear();
  while (!is_over()) {
    for (; next_seat_ < match_.seat_count(); ++next_seat_) {
      if (gather(next_seat_)) continue;
      turn_ = next_seat_;
      return;
    }
    advance();
  }
}

bool Episode::gather(int seat) {
  auto& [driver, plan, moves_made] = sitters_[seat];
  if (driver) {
    try {
      driver->act(match_, seat, inputs_[seat]);
    } catch (const Error& error) {
      throw Error(fmt::format("the opponent in seat {} has failed: {}", seat, error.what()));
    }
    moves_made = driver->moves_made();
    return true;
  }
  if (task_->uses_buttons()) {
    if (!match_.in_play(seat)) return true;
    actions_.resize(task_->action_count(seat));
    std::iota(actions_.begin(), actions_.end(), 0);
    return false;
  }
  std::unique_ptr<const Seen> seen = match_.board_to_decide(seat);
  if (plan && (!seen || seen->decision() != plan->decision)) {
    plan.reset();
    ++moves_made;
  }
  if (!seen) return true;
  if (plan) {
    follow_plan(seat, *seen);
    return true;
  }
  if (is_early(seat)) return true;
  offer_moves(std::move(seen));
  return false;
}

bool Episode::is_early(int seat) const {
  const int ticks_in_play = match_.tick() - match_.progress().phase_start;
  return ticks_in_play < std::int64_t{sitters_[seat].moves_made} * task_->bot_terms().ticks_per_move;
}

void Episode::offer_moves(std::shared_ptr<const Seen> seen) {
  seen_ = std::move(seen);
  moves_ = seen_->legal_moves();
  actions_ = seen_->actions_for(moves_);
  std::size_t kept = 0;
  for (std::size_t index = 0; index < moves_.size(); ++index) {
    if (actions_[index] == no_action) continue;
    actions_[kept] = actions_[index];
    moves_[kept++] = moves_[index];
  }
  actions_.resize(kept);
  moves_.resize(kept);
}

// Where the move can no longer be made, a tick passes and the agent is asked again.
void Episode::follow_plan(int seat, const Seen& seen) {
  std::optional<Plan>& plan = sitters_[seat].plan;
  if (plan && !seen.steer(plan->move, inputs_[seat])) plan.reset();
}

void Episode::advance() {
  match_.advance(inputs_);
  for (int seat = 0; seat < match_.seat_count(); ++seat) {
    if (log_) {
      for (const Input& input : inputs_[seat]) log_->add(seat, {match_.tick(), input});
    }
    inputs_[seat].clear();
  }
  next_seat_ = 0;
  if (watcher_) watcher_();
}

int Episode::seat_in_turn() const {
  if (!turn_) throw IllegalAction(is_over() ? "the episode is over" : "an opponent has failed, which ends the episode");
  return *turn_;
}

int Episode::accepted(std::int64_t action) const {
  check_in_range(action, task_->action_count(seat_in_turn()));
  if (std::ranges::contains(actions_, action)) return static_cast<int>(action);
  if (task_->replaces_illegal()) return Random(match_.setup().seed, ~0U - match_.tick()).pick(actions_);
  std::vector<int> legal = actions_;
  std::ranges::sort(legal);
  constexpr std::size_t most_named = 12;
  throw IllegalAction(fmt::format("action {} is not legal now (the action mask allows {}{})", action,
                                  fmt::join(std::span(legal).first(std::min(legal.size(), most_named)), ", "),
                                  legal.size() > most_named ? " and more" : ""));
}

Move Episode::move_for(int action) const { return moves_[std::ranges::find(actions_, action) - actions_.begin()]; }

void Episode::act(std::int64_t action) {
  const int taken = accepted(action);
  const int seat = next_seat_++;
  if (task_->uses_buttons()) {
    if (const std::optional<int> button = task_->buttons(seat)[taken]) add_tap(inputs_[seat], *button);
  } else {
    sitters_[seat].plan = {seen_->decision().value_or(0), move_for(taken)};
    follow_plan(seat, *seen_);
  }
  play_to_next_turn();
}

Json Episode::describe(std::int64_t action) const {
  const int seat = seat_in_turn();
  const int taken = accepted(action);
  if (task_->uses_buttons()) return {{"press", button_name(match_.game(seat), task_->buttons(seat)[taken])}};
  return seen_->describe(move_for(taken));
}

int Episode::action_of(std::string_view player, std::uint64_t seed) const {
  const int seat = seat_in_turn();
  if (task_->uses_buttons()) throw Error("a CPU chooses whole moves, and this episode takes buttons");
  const std::unique_ptr<Brain> brain = make_own_brain(match_.game(seat), player, seed, task_->bot_terms().think_ms);
  brain->begin(match_.sight(seat));
  std::optional<Move> move;
  while (!move) move = brain->think();
  const auto found = std::ranges::find(moves_, *move);
  if (found == moves_.end()) throw Error(fmt::format("{} chose a move that has no action", player));
  return actions_[found - moves_.begin()];
}

void Episode::observe(int seat, std::span<float> out) const {
  for (const int observed : task_->observed_seats(seat)) {
    match_.encode(match_.board_of(observed), seat, out.first(task_->board_size(observed)));
    out = out.subspan(task_->board_size(observed));
  }
}

double Episode::earned(int seat) const {
  const std::optional<int> winner = match_.progress().round_winner;
  const bool is_draw = !winner && match_.seat_count() > 1;
  const int result = !is_over() || is_cut_short() || is_draw ? 0 : winner == seat ? 1 : -1;
  return task_->reward(seat).earned(match_.standing(seat), result);
}

}  // namespace ochi::agents
