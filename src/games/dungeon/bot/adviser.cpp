#include "games/dungeon/bot/adviser.hpp"

#include "games/dungeon/bot/planner.hpp"
#include "games/dungeon/bot/tuned.hpp"
#include "games/dungeon/seen.hpp"
#include "match/averaging_adviser.hpp"
#include "search/beam.hpp"

namespace ochi::dungeon {
namespace {

/// A CPU's great prizes only draw it on. With them, a prize that comes one step later would look like a grave loss.
constexpr Weights modest = [] {
  Weights weights = tuned;
  weights.key = 250;
  weights.relic = 600;
  weights.door = 600;
  return weights;
}();

class RunAdviser final : public AveragingAdviser {
 private:
  /// The moves after the first.
  static constexpr int depth = 6;
  static constexpr int width = 6;

  Effort prepare(const Seen& seen) override {
    run_ = scene_of(seen).run;
    if (run_.phase != Phase::exploring) return {1, most_cards};
    has_errand_ = has_errand(run_);
    return {4, 3, evaluate(run_, run_, has_errand_, modest) - cost_of_death};
  }

  // The mean over the best line, so that a gain counts for more the sooner it comes.
  int trial(Move move, int future) override {
    if (run_.phase != Phase::exploring) return move == best_card(run_) ? 1 : 0;
    Run root = run_;
    root.seed = Random(future).next();
    Planner::State start{root};
    commit(start.run, move);
    start.worth = evaluate(start.run, root, has_errand_, modest);
    BeamSearch<Planner> search(Planner(root, modest, depth, 0), start, width);
    search.finish();
    const Planner::State& end = search.states().front();
    return end.worth == worth_of_death ? worth_of_loss : (end.earlier_worth + end.worth) / (depth + 1);
  }

  Run run_;
  bool has_errand_ = false;
};

}  // namespace

std::unique_ptr<Adviser> make_adviser() { return std::make_unique<RunAdviser>(); }

}  // namespace ochi::dungeon
