#include "games/tetromino/board.hpp"

#include <fmt/format.h>

#include "core/error.hpp"
#include "games/tetromino/encoding.hpp"
#include "games/tetromino/formats/position.hpp"
#include "games/tetromino/modes.hpp"
#include "games/tetromino/play/hands.hpp"
#include "games/tetromino/seen.hpp"

namespace ochi::tetromino {
namespace {

class FieldBoard final : public ValueBoard<Seat> {
 public:
  using ValueBoard::ValueBoard;

  std::unique_ptr<Board> clone() const override { return std::make_unique<FieldBoard>(*this); }
  void tick(const Exchange& exchange) override { state().hands.tick(state().play, exchange); }

  Standing standing(int /*seat*/) const override { return standing_of(scene()); }

  std::unique_ptr<const Seen> seen_by(int /*seat*/) const override { return std::make_unique<SeenField>(scene()); }
  bool is_busy(int /*seat*/) const override { return scene().phase != Phase::falling; }
  void encode(int /*seat*/, std::span<float> out) const override { tetromino::encode(scene(), out); }
  const char* broken_invariant() const override { return state().play.broken_invariant(); }

 private:
  const Scene& scene() const { return state().play.scene(); }
};

}  // namespace

Standing standing_of(const Scene& scene) {
  const Tally& tally = scene.tally;
  using State = Standing::State;
  return {scene.phase == Phase::lost ? State::lost
          : scene.is_over()          ? State::finished
                                     : State::playing,
          tally.score,
          tally.pieces,
          tally.sent,
          {tally.lines, tally.pieces, tally.pieces, tally.sent, tally.quads, tally.spins, tally.best_combo,
           tally.finesse_faults},
          scene.ticks};
}

Position starting_position(const SeatSetup& seat) {
  return seat.position.empty() ? Position() : read_position(seat.position);
}

std::vector<Stat> stats() {
  return {{"lines", {"Lines", "ライン"}},
          {"pieces", {"Pieces", "置いたピース"}},
          {.id = "pps", .name = {"Pieces a second", "ピース／秒"}, .per_ticks = ticks_per_second},
          {.id = "apm", .name = {"Attack a minute", "攻撃／分"}, .per_ticks = 60 * ticks_per_second},
          {"quads", {"Quads", "4ライン消し"}},
          {"t_spins", {"T-spins", "Tスピン"}},
          {"best_combo", {"Best combo", "最大コンボ"}, true},
          {"finesse_faults", {"Finesse faults", "最適化ミス"}}};
}

std::unique_ptr<Board> make_board(const BoardSetup& setup) try {
  const SeatSetup& seat = setup.seats[0];
  const Position position = starting_position(seat);
  const Play play(position, terms_of(setup.mode, seat.options), setup.seed);
  // Any piece, so that no seed can make a good position fail.
  const auto can_spawn = [&](Piece piece) { return play.scene().field().fits(spawn_pose(piece)); };
  if (!can_spawn(play.scene().piece.pose().piece) ||
      (position.pieces.empty() && !std::ranges::all_of(all_pieces, can_spawn))) {
    throw Error("there are blocks where the first piece spawns");
  }
  if (play.scene().stack.is_too_high())
    throw Error(fmt::format("with its garbage it is over {} rows high", stack_rows));
  return std::make_unique<FieldBoard>(Seat{.play = play});
} catch (const Error& error) {
  throw Error(fmt::format("starting position: {}", error.what()));
}

}  // namespace ochi::tetromino
