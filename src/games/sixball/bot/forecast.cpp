#include "games/sixball/bot/forecast.hpp"

namespace ochi::sixball {
namespace {

constexpr int all_pieces = colour_count * colour_count * colour_count;

struct Kind {
  Piece piece;
  /// Of `all_pieces`.
  int chances;
};

constexpr auto kinds = [] {
  std::array<Kind, piece_kinds> table{};
  std::size_t found = 0;
  for (int number = 0; number < all_pieces; ++number) {
    const Piece piece{all_colours[number % colour_count], all_colours[number / colour_count % colour_count],
                      all_colours[number / colour_count / colour_count]};
    if (piece <= turned(piece, 2) && piece <= turned(piece, 4))
      table[found++] = {piece, piece == turned(piece, 2) ? 1 : 3};
  }
  return table;
}();

/// Where the lean or the column changes nothing for three colours, it changes nothing for any piece.
std::vector<Move> distinct_moves(const Planner& planner, const Planner::State& state) {
  std::vector<Move> moves;
  std::vector<std::uint64_t> keys;
  planner.for_each_child(state, {Colour::red, Colour::blue, Colour::green}, planner.brief().later_moves,
                         [&](Move move, const Planner::State& child) {
                           const std::uint64_t key = Planner::key(child);
                           if (std::ranges::count(keys, key) > 0) return;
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

Forecast::Scores Forecast::follow(const Planner::State& state) const {
  Scores best{};
  best.fill(worth_of_loss);
  Planner planner = planner_;
  for (const Move move : distinct_moves(planner, state)) {
    for (std::size_t kind = 0; kind < piece_kinds; ++kind) {
      planner.for_each_child(state, kinds[kind].piece, {&move, 1}, [&](Move /*move*/, const Planner::State& child) {
        best[kind] = std::max(best[kind], planner.score(child));
      });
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

Forecast::Line Forecast::best() const {
  Line best{lines_.front().first_move, worth_of_loss};
  for (const Line& candidate : lines_) {
    Scores scores{};
    scores.fill(worth_of_loss);
    for (std::size_t line = 0; line < lines_.size(); ++line) {
      if (lines_[line].first_move == candidate.first_move)
        std::ranges::transform(scores, scores_[line], scores.begin(), std::ranges::max);
    }
    std::int64_t sum = 0;
    for (std::size_t kind = 0; kind < piece_kinds; ++kind) sum += std::int64_t{scores[kind]} * kinds[kind].chances;
    if (sum / all_pieces > best.score) best = {candidate.first_move, static_cast<int>(sum / all_pieces)};
  }
  return best;
}

}  // namespace ochi::sixball
