#include "games/match3/board.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "core/error.hpp"
#include "games/match3/formats/position.hpp"
#include "games/match3/modes.hpp"
#include "games/match3/play/play.hpp"
#include "games/match3/rules/deal.hpp"
#include "games/match3/seen.hpp"

namespace ochi::match3 {
namespace {

class GemBoard final : public ValueBoard<Play> {
 public:
  using ValueBoard::ValueBoard;

  std::unique_ptr<Board> clone() const override { return std::make_unique<GemBoard>(*this); }
  void tick(const Exchange& exchange) override { state().tick(exchange); }

  Standing standing(int seat) const override {
    const Scene& scene = state().scene();
    const Tally& tally = scene.tallies[seat];
    const auto* poker = std::get_if<Poker>(&scene.referee);
    const int fights = scene.ask([](const auto& rules) { return rules.fights_won(); });
    return {
        scene.states[seat],
        tally.score,
        tally.moves,
        tally.sent,
        {tally.moves, tally.gems, tally.best_cascade, tally.specials, scene.level(), poker ? poker->hands : 0, fights},
        scene.ticks};
  }

  std::unique_ptr<const Seen> seen_by(int seat) const override {
    return std::make_unique<SeenGems>(state().scene(), seat);
  }
  bool is_busy(int /*seat*/) const override { return !state().scene().gems.is_at_rest(); }

  std::string bookmark() const override {
    // One that is about to end is kept until it has, so that its last points count.
    return state().scene().is_over() ? "" : to_line(position_of(state().settled()));
  }

  const char* broken_invariant() const override { return state().scene().gems.broken_invariant(); }
};

}  // namespace

std::unique_ptr<Board> make_board(const BoardSetup& setup) try {
  Random random(setup.seed);
  Scene scene{referee_for(setup, random)};
  scene.gems = Gems(deal(random), scene.ask([](const auto& rules) { return rules.specials; }));
  if (!setup.seats[0].position.empty()) read_position(setup.seats[0].position, scene);
  return std::make_unique<GemBoard>(Play(scene, setup.seed, hints_by_itself(setup.seats[0])));
} catch (const Error& error) {
  throw Error(fmt::format("starting position: {}", error.what()));
}

}  // namespace ochi::match3
