#include "games/tetromino/solo_fields.hpp"

#include "games/tetromino/board.hpp"
#include "games/tetromino/encoding.hpp"
#include "games/tetromino/modes.hpp"

namespace ochi::tetromino {
namespace {

/// The parts that every tick reads. Boards come in no order that the processor could foresee.
void prefetch(const Seat& seat) {
  const Scene& scene = seat.play.scene();
  for (const void* part : std::initializer_list<const void*>{&scene.terms, &scene.field().rows[shown_rows],
                                                             &scene.phase, &scene.next, &scene.level, &seat.hands})
    __builtin_prefetch(part, 1);
}

constexpr int no_button = -1;

// Inlined whole for each button, so that all that needs another, a held key, a rival or a listener falls away.
template <int button>
[[gnu::flatten]] void tap_each(Seat* seats, std::span<const int> indices) {
  constexpr std::size_t ahead = 3;
  constexpr auto tapped = button == no_button ? std::nullopt : std::optional(static_cast<Button>(button));
  std::vector<Attack> sent;
  std::vector<Event> events;
  for (std::size_t place = 0; place < indices.size(); ++place) {
    prefetch(seats[indices[std::min(place + ahead, indices.size() - 1)]]);
    Seat& seat = seats[indices[place]];
    seat.hands.tap(tapped, seat.play, {{}, {}, sent, events, false});
  }
}

class SoloFields final : public SoloBoards {
 public:
  SoloFields(const BoardSetup& setup, int count)
      : position_(starting_position(setup.seats[0])),
        terms_(terms_of(setup.mode, setup.seats[0].options)),
        seats_(count, Seat{.play = {position_, terms_, 0}}) {}

  [[gnu::flatten]] void start(int index, std::uint64_t seed) override {
    std::construct_at(&seats_[index].play, position_, terms_, seed);
    seats_[index].hands = {};
  }

  void tap(std::span<const int> indices, std::optional<int> button) override {
    static constexpr auto loops = []<int... buttons>(std::integer_sequence<int, buttons...>) {
      return std::array{tap_each<no_button>, tap_each<buttons>...};
    }(std::make_integer_sequence<int, static_cast<int>(Button::hold) + 1>());
    loops[button.value_or(no_button) + 1](seats_.data(), indices);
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
  Position position_;
  Terms terms_;
  std::vector<Seat> seats_;
};

}  // namespace

std::unique_ptr<SoloBoards> make_solo_boards(const BoardSetup& setup, int count) {
  return std::make_unique<SoloFields>(setup, count);
}

}  // namespace ochi::tetromino
