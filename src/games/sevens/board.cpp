#include "games/sevens/board.hpp"

#include "core/error.hpp"
#include "games/sevens/bot/levels.hpp"
#include "games/sevens/formats/position.hpp"
#include "games/sevens/modes.hpp"
#include "games/sevens/play/play.hpp"
#include "games/sevens/seen.hpp"

namespace ochi::sevens {
namespace {

class CardBoard final : public ValueBoard<Play> {
 public:
  using ValueBoard::ValueBoard;

  void tick(const Exchange& exchange) override { state().tick(exchange); }

  // All seats stop together, at the end or at a limit of moves, since the turn cannot pass an empty chair.
  Standing standing(int seat) const override {
    const Sitting& sitting = state().sitting();
    const Tally& tally = sitting.tallies[seat];
    return {.state = sitting.phase == Phase::over ? Standing::State::finished : Standing::State::playing,
            .score = tally.points,
            .moves = sitting.laps,
            .stats = {sitting.place_of(seat), tally.firsts, tally.passes, tally.jokers, tally.outs},
            .ticks = sitting.ticks};
  }

  std::unique_ptr<const Seen> seen_by(int seat) const override {
    return std::make_unique<SeenTable>(state().scene_for(seat));
  }

  const char* broken_invariant() const override { return state().deal().broken_invariant(); }
};

}  // namespace

std::unique_ptr<Board> make_board(const BoardSetup& setup) try {
  const int seats = static_cast<int>(setup.seats.size());
  Sitting sitting{.deals = deals_of(setup)};
  for (int seat = 0; seat < seats; ++seat) sitting.characters[seat] = character_of(setup.seats[seat].player);
  sitting.hides_hands = std::ranges::count(sitting.characters, Character::person) > 1;

  const House house = house_of(setup.seats[0].options);
  const std::string& position = setup.seats[0].position;
  Random random(setup.seed, 1);
  const auto first = position.empty() ? std::nullopt : std::optional(read_position(position, house, seats, random));
  return std::make_unique<CardBoard>(Play(sitting, house, seats, setup.seed, first));
} catch (const Error& error) {
  throw Error(std::string("starting position: ") + error.what());
}

}  // namespace ochi::sevens
