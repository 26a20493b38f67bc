#include "games/chain/board.hpp"

#include <fmt/format.h>

#include "core/error.hpp"
#include "games/chain/encoding.hpp"
#include "games/chain/formats/position.hpp"
#include "games/chain/modes.hpp"
#include "games/chain/play/play.hpp"
#include "games/chain/seen.hpp"

namespace ochi::chain {
namespace {

class FieldBoard final : public ValueBoard<Play> {
 public:
  using ValueBoard::ValueBoard;

  std::unique_ptr<Board> clone() const override { return std::make_unique<FieldBoard>(*this); }
  void tick(const Exchange& exchange) override { state().tick(exchange); }

  Standing standing(int /*seat*/) const override {
    const Scene& scene = state().scene();
    const Tally& tally = scene.tally;
    using State = Standing::State;
    return {scene.phase == Phase::lost ? State::lost
            : scene.is_over()          ? State::finished
                                       : State::playing,
            tally.score,
            tally.pairs,
            tally.sent,
            {tally.pairs, tally.popped, tally.best_chain, tally.best_chain_score, tally.all_clears},
            scene.ticks};
  }

  std::unique_ptr<const Seen> seen_by(int /*seat*/) const override {
    return std::make_unique<SeenField>(state().scene());
  }
  bool is_busy(int /*seat*/) const override { return state().scene().phase != Phase::steering; }
  void encode(int /*seat*/, std::span<float> out) const override { chain::encode(state().scene(), out); }
  const char* broken_invariant() const override { return state().broken_invariant(); }
};

}  // namespace

std::vector<Stat> stats() {
  return {{"pieces", {"Pieces", "置いたピース"}},
          {"popped", {"Blobs popped", "消した数"}},
          {"best_chain", {"Best chain", "最大連鎖"}, true},
          {.id = "best_chain_score",
           .name = {"Best chain score", "連鎖の最高点"},
           .is_best = true,
           .list_id = "best_chain_scores"},
          {"all_clears", {"All clears", "全消し"}}};
}

std::unique_ptr<Board> make_board(const BoardSetup& setup) try {
  const SeatSetup& seat = setup.seats[0];
  const std::string_view text = position_text(setup.mode, seat);
  const Position start = text.empty() ? Position() : read_positions(text).front();
  const Play play(start, terms_of(setup.mode, seat.options, start), setup.seed);
  Field after = play.scene().field;
  resolve(after);
  if (is_lost(after)) throw Error("the cell where pairs appear is filled");
  return std::make_unique<FieldBoard>(play);
} catch (const Error& error) {
  throw Error(fmt::format("starting position: {}", error.what()));
}

}  // namespace ochi::chain
