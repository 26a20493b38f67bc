#include "games/sevens/board.hpp"

#include "core/error.hpp"
#include "games/sevens/bot/levels.hpp"
#include "games/sevens/card_board.hpp"
#include "games/sevens/formats/position.hpp"
#include "games/sevens/modes.hpp"

namespace ochi::sevens {
namespace {

class RealTable final : public CardBoard<Board> {
 public:
  using CardBoard::CardBoard;

  std::unique_ptr<Board> clone() const override { return std::make_unique<RealTable>(*this); }
  void tick(const Exchange& exchange) override { state().tick(exchange); }
  bool is_busy(int seat) const override { return !state().is_choosing(seat); }
  const char* broken_invariant() const override { return state().deal().broken_invariant(); }
};

}  // namespace

Sitting sitting_of(const BoardSetup& setup) {
  Sitting sitting{.deals = deals_of(setup)};
  std::ranges::transform(setup.seats, sitting.characters.begin(), character_of, &SeatSetup::player);
  sitting.hides_hands = std::ranges::count(sitting.characters, Character::person) > 1;
  return sitting;
}

std::unique_ptr<Board> make_board(const BoardSetup& setup) try {
  const int seats = static_cast<int>(setup.seats.size());
  const House house = house_of(setup.seats[0].options);
  const std::string& position = setup.seats[0].position;
  Random random(setup.seed, 1);
  const Opening opening = position.empty() ? Opening() : read_position(position, house, seats, random);
  return std::make_unique<RealTable>(Play(sitting_of(setup), house, seats, setup.seed, opening));
} catch (const Error& error) {
  throw Error(std::string("starting position: ") + error.what());
}

}  // namespace ochi::sevens
