#include "games/sixball/bot/levels.hpp"

#include <algorithm>
#include <cstdlib>

#include "games/sixball/bot/rival.hpp"
#include "games/sixball/bot/rollouts.hpp"
#include "games/sixball/bot/tuned.hpp"
#include "match/ladder.hpp"
#include "search/weights.hpp"

namespace ochi::sixball {
namespace {

/// Puts like colours together and keeps the well low. It makes a shape only by luck.
constexpr Weights gatherer{.pair = 30, .open_pair = 40, .ball = -90, .near_line = -300, .buried_percent = 100};

/// So few that a frame stays short.
constexpr int parents_per_tick = 22;
constexpr int usual_think_ms = 6;
/// For each of the forecast and the rollouts.
constexpr int ticks_per_stage = 6;

struct Skill {
  Weights weights;
  /// How many first moves it follows up with the next piece. Zero does not look at that piece.
  int width;
  int blur = 0;
  /// Per cent of the moves that it thinks of at all.
  int awareness = 100;
  /// How many lines it follows up with the pieces that may come after the next.
  int forecasts = 0;
  int rounds_of_rollouts = 0;
  /// Both wells get the same pieces, so two of one skill would copy each other to a draw without this.
  int blur_beside_twin = 60;
};

class Cpu final : public Adviser {
 public:
  Cpu(const Skill& skill, std::uint64_t seed) : skill_(skill), random_(seed) {}

  void begin(Sight sight) override {
    std::vector<Move> moves = sight.own->legal_moves();
    random_.shuffle(moves);
    moves.resize(std::max<std::size_t>(moves.size() * skill_.awareness / 100, 1));
    // The search keeps the first of equal moves, so those that take the fewest presses go first.
    const Placement start = scene_of(*sight.own).piece.placement();
    std::ranges::sort(moves, {},
                      [&](Move move) { return std::pair(presses_between(start, placement_of(move)), move); });
    choose_among(std::move(moves), sight);
  }
  void begin_with(Sight sight, Move move) override { choose_among({move}, sight); }

  std::optional<Move> think() override {
    if (!search_ || !planner_) return std::nullopt;
    if (rollouts_) return rollouts_->run(ticks_per_stage) ? std::optional(rollouts_->best_move()) : std::nullopt;
    if (forecast_) {
      if (!forecast_->run(1 + (skill_.forecasts - 1) / ticks_per_stage)) return std::nullopt;
      std::vector<Candidate> candidates = forecast_->candidates();
      worth_ = candidates.front().worth;
      if (skill_.rounds_of_rollouts == 0) return candidates.front().move;
      rollouts_.emplace(planner_->brief(), std::move(candidates), skill_.rounds_of_rollouts);
    } else if (search_->run(parents_per_tick)) {
      worth_ = search_->lines().front().score;
      if (skill_.forecasts == 0) return search_->best_move();
      forecast_.emplace(*planner_, *search_);
    }
    return std::nullopt;
  }

  int worth() const override { return worth_; }

 private:
  static int presses_between(Placement from, Placement to) {
    const int turns = std::abs(to.turn - from.turn);
    const Side arrives = to.x == from.x ? from.lean : to.x < from.x ? Side::left : Side::right;
    return std::min(turns, turn_count - turns) + std::abs(to.x - from.x) + (arrives == to.lean ? 0 : 2);
  }

  void choose_among(std::vector<Move> moves, const Sight& sight) {
    const Scene& scene = scene_of(*sight.own);
    Planner::Brief brief{Judge(skill_.weights, pressure_on(sight, skill_.weights)),
                         {scene.piece.colours()},
                         std::move(moves),
                         sight.own->legal_moves(),
                         std::max(skill_.blur, has_twin(sight) ? skill_.blur_beside_twin : 0),
                         random_.next()};
    if (skill_.width > 0) brief.pieces.push_back(scene.next);
    search_.emplace(planner_.emplace(std::move(brief)), Planner::State{QuietWell(scene.well)}, skill_.width,
                    std::max(skill_.forecasts, 1));
    forecast_.reset();
    rollouts_.reset();
  }

  Skill skill_;
  Random random_;
  std::optional<Planner> planner_;
  std::optional<BeamSearch<Planner>> search_;
  std::optional<Forecast> forecast_;
  std::optional<Rollouts> rollouts_;
  int worth_ = 0;
};

constexpr Ladder<Skill> ladder{{{{130, 20}, {gatherer, 0, 400, 3}},
                                {{100, 16}, {gatherer, 0, 200, 8}},
                                {{68, 12}, {tuned, 0, 900, 11}},
                                {{44, 9}, {tuned, 0, 300, 50}},
                                {{28, 7}, {tuned, 12}}}};

Skill strongest_skill(int think_ms) {
  if (think_ms == 0) think_ms = usual_think_ms;
  // The least budget is the tuner's, which gains more from many games than from a wide search.
  if (think_ms == 1) return {tuned, 6};
  constexpr int width = 63;
  constexpr int search_ms = 2;
  constexpr int forecasts_per_two_ms = 3;
  constexpr int most_forecasts = 18;
  constexpr int ms_per_round = 32;
  return {tuned,
          width,
          0,
          100,
          std::min((think_ms - search_ms) * forecasts_per_two_ms / 2, most_forecasts),
          std::max(think_ms - search_ms - 2 * most_forecasts / forecasts_per_two_ms, 0) / ms_per_round};
}

}  // namespace

std::vector<Bot> bots() { return ladder_bots<Cpu, ladder, strongest_skill>(); }

std::unique_ptr<Brain> make_tuned(std::span<const int> weights, std::uint64_t seed, int think_ms) {
  Skill skill = strongest_skill(think_ms);
  skill.weights = weights_from<Weights>(weights);
  return std::make_unique<Cpu>(skill, seed);
}

std::unique_ptr<Adviser> make_adviser() {
  Skill skill = strongest_skill(2);
  skill.blur_beside_twin = 0;
  return std::make_unique<Cpu>(skill, 0);
}

}  // namespace ochi::sixball
