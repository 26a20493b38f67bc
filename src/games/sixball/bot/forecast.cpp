#include "games/sixball/bot/forecast.hpp"

namespace ochi::sixball {
namespace {

/// Where the lean or the column changes nothing for three colours, it changes nothing for any piece.
std::vector<Move> distinct_moves(const Planner& planner, const Planner::State& state) {
  std::vector<Move> moves;
  std::vector<std::uint64_t> keys;
  planner.for_each_child(state, {Colour::red, Colour::blue, Colour::green}, planner.brief().later_moves,
                         [&](Move move, const Planner::State& child) {
                           const std::uint64_t key = Planner::key(child);
                           if (std::ranges::contains(keys, key)) return;
                           keys.push_back(key);
                           moves.push_back(move);
                         });
  return moves;
}

}  // namespace

Forecast::Forecast(Planner planner, const BeamSearch<Planner>& search)
    : planner_(std::move(planner)),
      lines_(search.lines().begin(), search.lines().end()),
      states_(search.states().begin(), search.states().end()) {}

ByKind<int> Forecast::follow(const Planner::State& state) const {
  ByKind<int> best{};
  best.fill(worth_of_loss);
  Planner planner = planner_;
  for (const Move move : distinct_moves(planner, state)) {
    for (std::size_t kind = 0; kind < piece_kinds.size(); ++kind) {
      planner.for_each_child(
          state, piece_kinds[kind].piece, {&move, 1},
          [&](Move /*move*/, const Planner::State& child) { best[kind] = std::max(best[kind], planner.score(child)); });
    }
  }
  return best;
}

bool Forecast::run(int lines) {
  const std::size_t first = scores_.size();
  scores_.resize(std::min(first + lines, lines_.size()));
  share_work(static_cast<int>(scores_.size() - first),
             [&](int number) { scores_[first + number] = follow(states_[first + number]); });
  return scores_.size() == lines_.size();
}

Candidate Forecast::candidate(Move move) const {
  Candidate found{move};
  ByKind<int> best{};
  best.fill(worth_of_loss - 1);
  for (std::size_t line = 0; line < lines_.size(); ++line) {
    for (std::size_t kind = 0; kind < best.size() && lines_[line].first_move == move; ++kind) {
      if (scores_[line][kind] <= best[kind]) continue;
      best[kind] = scores_[line][kind];
      found.after_second[kind] = states_[line];
    }
  }
  found.worth = expected(best);
  return found;
}

std::vector<Candidate> Forecast::candidates() const {
  std::vector<Candidate> all;
  for (const auto& line : lines_) {
    if (std::ranges::contains(all, line.first_move, &Candidate::move)) continue;
    const Candidate next = candidate(line.first_move);
    all.insert(std::ranges::upper_bound(all, next.worth, std::greater(), &Candidate::worth), next);
  }
  return all;
}

}  // namespace ochi::sixball
