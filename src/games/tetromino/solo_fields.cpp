#include "games/tetromino/solo_fields.hpp"

#include "games/tetromino/board.hpp"
#include "games/tetromino/encoding.hpp"
#include "games/tetromino/modes.hpp"

namespace ochi::tetromino {
namespace {

class SoloFields final : public SoloBoards {
 public:
  SoloFields(const BoardSetup& setup, int count)
      : position_(starting_position(setup.seats[0])),
        terms_(terms_of(setup.mode, setup.seats[0].options)),
        seats_(count, Seat{{position_, terms_, 0}}) {}

  [[gnu::flatten]] void start(int index, std::uint64_t seed) override {
    std::construct_at(&seats_[index].play, position_, terms_, seed);
    seats_[index].hands = {};
  }

  // Inlined whole, so that all that needs a pointer, a held key, a rival or a listener falls away.
  [[gnu::flatten]] void tap(std::span<const int> indices, std::optional<int> button) override {
    if (!button) return tick(indices, {});
    tick(indices, std::array{Input{Input::Kind::press, *button}, Input{Input::Kind::release, *button}});
  }

  void observe(int first, std::span<Glance> glances, float* observations) const override {
    const std::span seats = std::span(seats_).subspan(first, glances.size());
    std::ranges::transform(seats, glances.begin(), [](const Seat& seat) {
      const Standing standing = standing_of(seat.play.scene());
      return Glance{standing.score, standing.state};
    });
    encode_all(seats, observations);
  }

  Standing standing(int index) const override { return standing_of(seats_[index].play.scene()); }

 private:
  void tick(std::span<const int> indices, std::span<const Input> inputs) {
    const Controls controls{inputs};
    std::vector<Attack> sent;
    std::vector<Event> events;
    const Exchange exchange{{&controls, 1}, {}, sent, events, false};
    Seat* const seats = seats_.data();
    for (const int index : indices) seats[index].hands.tick(seats[index].play, exchange);
  }

  Position position_;
  Terms terms_;
  std::vector<Seat> seats_;
};

}  // namespace

std::unique_ptr<SoloBoards> make_solo_boards(const BoardSetup& setup, int count) {
  return std::make_unique<SoloFields>(setup, count);
}

}  // namespace ochi::tetromino
