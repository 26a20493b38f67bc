#include "games/link/board.hpp"

#include <fmt/format.h>

#include <bit>

#include "core/error.hpp"
#include "games/link/formats/notation.hpp"
#include "games/link/modes.hpp"
#include "games/link/seen.hpp"

namespace ochi::link {
namespace {

struct SavedBowl {
  Play play;
  Physics::Snapshot physics;
};
using SavedBytes = std::array<std::byte, sizeof(SavedBowl)>;

}  // namespace

Standing BowlBoard::standing(int /*seat*/) const {
  const Earnings& earned = scene().earned;
  return {.state = scene().phase == Scene::Phase::over ? Standing::State::finished : Standing::State::playing,
          .score = earned.score,
          .moves = scene().moves,
          .stats = {earned.cleared, earned.best_chain, earned.best_combo, earned.fevers, earned.bombs},
          .ticks = scene().ticks};
}

std::unique_ptr<const Seen> BowlBoard::seen_by(int /*seat*/) const { return std::make_unique<SeenBowl>(scene()); }

Bytes BowlBoard::save() const {
  const SavedBowl bowl{play_, physics_.save()};
  const auto bytes = std::as_bytes(std::span(&bowl, 1));
  return {bytes.begin(), bytes.end()};
}

void BowlBoard::load(const Bytes& saved) {
  SavedBytes bytes{};
  std::ranges::copy(saved, bytes.begin());
  const auto bowl = std::bit_cast<SavedBowl>(bytes);
  play_ = bowl.play;
  physics_.load(bowl.physics);
}

std::string BowlBoard::bookmark() const { return write_position(position_of(scene())); }

std::vector<Stat> stats() {
  return {{"cleared", {"Toys cleared", "消した数"}},
          {"best_chain", {"Longest chain", "最長チェーン"}, true},
          {"best_combo", {"Best combo", "最大コンボ"}, true},
          {"fevers", {"Fevers", "フィーバー"}},
          {"bombs", {"Bombs", "ボム"}}};
}

std::unique_ptr<Board> make_board(const BoardSetup& setup) {
  const SeatSetup& seat = setup.seats[0];
  Position start;
  try {
    if (!seat.position.empty()) start = read_position(seat.position);
  } catch (const Error& error) {
    throw Error(fmt::format("starting position: {}", error.what()));
  }
  return std::make_unique<BowlBoard>(start, terms_of(setup.mode, seat.options), setup.seed);
}

}  // namespace ochi::link
