#include "games/tetromino/bot/planner.hpp"

#include <cstring>

#include "core/bits.hpp"
#include "games/tetromino/bot/evaluation.hpp"
#include "games/tetromino/play/tuning.hpp"
#include "games/tetromino/rules/spins.hpp"
#include "match/adviser.hpp"

namespace ochi::tetromino {

BeamSearch<Planner> Planner::start(Outlook outlook, const Skill& skill, std::uint64_t salt) {
  const State root{.field = outlook.field,
                   .streak = outlook.streak,
                   .rows_waiting = static_cast<std::int16_t>(outlook.rows_waiting),
                   .height = static_cast<std::uint8_t>(outlook.field.height()),
                   .spare = outlook.hold.value_or(outlook.queue.front())};
  if (!outlook.hold && outlook.queue.size() > 1) outlook.queue.erase(outlook.queue.begin());
  return {Planner(std::move(outlook), skill, salt), root, skill.width};
}

Planner::Planner(Outlook outlook, const Skill& skill, std::uint64_t salt)
    : queue_(std::move(outlook.queue)),
      first_moves_(std::move(outlook.placements)),
      skill_(skill),
      salt_(salt),
      rival_(outlook.rival),
      share_of_gain_{1024} {
  while (std::ssize(share_of_gain_) < depth())
    share_of_gain_.push_back(share_of_gain_.back() * std::clamp(skill.weights.delay_percent, 0, 100) / 100);
}

std::span<const Planner::Choice> Planner::list_moves(std::span<const State> states, int ply) {
  choices_.clear();
  if (ply == 0) {
    // The piece in play may have fallen or turned already, so its moves come from where it is.
    for (const Placement& placement : first_moves_) choices_.push_back({0, placement});
  } else {
    for (const Piece piece : all_pieces) add_moves(states, ply, piece);
  }
  return choices_;
}

void Planner::add_moves(std::span<const State> states, int ply, Piece piece) {
  InlineVector<std::size_t, batch> holders;
  int height = 0;
  for (std::size_t index = 0; index < states.size(); ++index) {
    if (states[index].has_lost || (piece != queue_[ply] && piece != states[index].spare)) continue;
    holders.push_back(index);
    height = std::max<int>(height, states[index].height);
  }
  if (holders.empty()) return;
  rack_.reset(height);
  for (const std::size_t index : holders) rack_.add(states[index].field);
  for_each_reach(rack_, piece, [&](int place, const Reach& reach) {
    const std::size_t index = holders[place];
    for (const Landing landing : reach.landings) {
      const Pose pose = landing.pose(piece);
      choices_.push_back({index, {pose, best_spin(states[index].field, pose, reach)}});
    }
  });
}

Planner::State Planner::after(const State& state, const Placement& placement) const {
  const Weights& weights = skill_.weights;
  const auto& [pose, spin] = placement;
  State child = state;
  const int lines = count_bits(child.field.place(pose));
  child.height = std::max<int>(state.height, pose.y + pose.shape().height) - lines;
  if (pose.piece != queue_[state.ply]) child.spare = queue_[state.ply];
  ++child.ply;

  const int attack = child.streak.count(lines, spin, child.height == 0).attack();
  const int cancelled = std::min<int>(attack, state.rows_waiting);
  child.rows_sent += attack - cancelled;
  int points = attack * (weights.attack + attack * weights.burst);
  if (rival_)
    points += weights.finish * (peril_of(rival_->rows + child.rows_sent) - peril_of(rival_->rows + state.rows_sent));
  if (lines > 0 && spin == Spin::none) points += weights.plain_clear[lines - 1];
  if (pose.piece == Piece::t && (lines == 0 || spin != Spin::full)) points += weights.wasted_t;
  // Of two equal gains the earlier is better: it is certain, and the other player has less time.
  child.gained += points > 0 ? static_cast<int>(std::int64_t{points} * share_of_gain_[state.ply] >> 10) : points;

  // Garbage rises after a lock that clears nothing, and lifts the stack towards the spawn.
  const int rise = lines == 0 ? std::min<int>(state.rows_waiting, most_rows_at_once) : 0;
  child.rows_waiting = static_cast<std::int16_t>(state.rows_waiting - cancelled - rise);
  child.rows_risen += rise;
  constexpr Row spawn_columns = 0b0001111000;
  const int gate = spawn_row - child.rows_risen;
  child.has_lost = is_out_of_sight(pose.moved(0, state.rows_risen)) || gate < 0 ||
                   ((child.field.rows[gate] | child.field.rows[gate + 1]) & spawn_columns) != 0;
  return child;
}

std::uint64_t Planner::key(const State& state) {
  const std::array<int, 6> marks{state.streak.clears,    state.streak.difficult > 0 ? 1 : 0,
                                 state.has_lost ? 1 : 0, static_cast<int>(state.spare),
                                 state.rows_sent,        state.rows_risen};
  std::uint64_t key = state.rows_waiting;
  for (const int mark : marks) key = key << 8 | mark;
  key = scramble(scramble(key) + state.gained);
  for (int y = 0; y < state.height; y += 4) {
    Bits64 four_rows = 0;
    std::memcpy(&four_rows, &state.field.rows[y], sizeof four_rows);
    key = scramble(key + four_rows);
  }
  return key;
}

int Planner::incoming(const State& state) const {
  const int threat = rival_ ? std::max(rival_->threat - state.rows_sent, 0) * skill_.weights.threat_percent / 100 : 0;
  return state.rows_waiting + state.rows_risen + threat;
}

int Planner::score_without_heap(const State& state) const {
  const Weights& weights = skill_.weights;
  const int error = skill_.blur == 0 ? 0 : Random(key(state), salt_).below(skill_.blur);
  const int garbage = state.rows_waiting + state.rows_risen;
  return state.gained + error + garbage * weights.garbage + std::min(state.streak.clears, 6) * weights.combo +
         (state.streak.difficult > 0 ? weights.back_to_back : 0) + (state.spare == Piece::t ? weights.spare_t : 0) +
         (state.spare == Piece::i ? weights.spare_i : 0);
}

void Planner::set_scores(std::span<State> states) const {
  std::array<Heap, lane_count> heaps;
  for (std::size_t at = 0; at < states.size(); ++at)
    heaps[at] = {&states[at].field, states[at].height, incoming(states[at])};
  const std::array worths = evaluate(std::span(heaps).first(states.size()), skill_.weights);
  for (std::size_t at = 0; at < states.size(); ++at)
    states[at].score = states[at].has_lost ? worth_of_loss : score_without_heap(states[at]) + worths[at];
}

}  // namespace ochi::tetromino
