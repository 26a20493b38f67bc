#include "support/discard_game.hpp"

#include <nlohmann/json.hpp>

#include "core/inline_vector.hpp"

namespace ochi {
namespace {

using Hand = InlineVector<int, 3>;

struct Table {
  InlineVector<Hand, max_seats> hands;
  std::array<int, max_seats> scores{};
  int turn = 0;

  int seat_to_play() const { return turn % hands.size(); }
  void hash_into(Hasher& hasher) const { hasher.add(hands, scores, turn); }
};

class SeenHand final : public Seen {
 public:
  SeenHand(const Hand& hand, std::optional<int> turn) : hand_(hand), turn_(turn) {}
  std::optional<int> decision() const override { return turn_; }
  std::vector<Move> legal_moves() const override { return {hand_.begin(), hand_.end()}; }
  bool steer(Move move, Inputs& inputs) const override {
    inputs.push_back({Input::Kind::command, move});
    return true;
  }
  Json describe() const override { return legal_moves(); }
  Json describe(Move move) const override { return move; }
  Move read_move(const JsonReader& move) const override { return move.integer(0, 99); }
  std::span<const Part> parts() const override { return {}; }
  void encode(std::span<float> /*out*/) const override {}

 private:
  Hand hand_;
  std::optional<int> turn_;
};

class TableBoard final : public ValueBoard<Table> {
 public:
  using ValueBoard::ValueBoard;

  std::unique_ptr<Board> clone() const override { return std::make_unique<TableBoard>(*this); }
  void tick(const Exchange& exchange) override {
    Table& table = state();
    const int seat = table.seat_to_play();
    Hand& hand = table.hands[seat];
    for (const Input& input : exchange.controls[seat].inputs) {
      int* card = std::ranges::find(hand, input.code);
      if (input.kind != Input::Kind::command || card == hand.end()) continue;
      std::swap(*card, hand[0]);
      table.scores[seat] += hand.take_front() * (1 + table.turn++ / table.hands.size());
      exchange.events.push_back({.seat = seat, .values = {input.code}, .secret = true});
      return;
    }
  }

  Standing standing(int seat) const override {
    const Hand& hand = state().hands[seat];
    return {hand.empty() ? Standing::State::finished : Standing::State::playing, state().scores[seat], 3 - hand.size()};
  }

  std::unique_ptr<const Seen> seen_by(int seat) const override {
    return std::make_unique<SeenHand>(seat == onlooker ? Hand{} : state().hands[seat],
                                      seat == state().seat_to_play() ? std::optional(state().turn) : std::nullopt);
  }

  const char* broken_invariant() const override {
    return state().turn > 3 * state().hands.size() ? "too many turns" : nullptr;
  }
};

std::unique_ptr<Board> deal(const BoardSetup& setup) {
  Random random(setup.seed);
  Table table;
  while (table.hands.size() < std::ssize(setup.seats)) {
    table.hands.push_back({random.below(30), 30 + random.below(30), 60 + random.below(30)});
  }
  return std::make_unique<TableBoard>(table);
}

}  // namespace

const Game& discard_game() {
  static const Game game = [] {
    Game table{};
    table.id = "discard";
    table.modes = {{"deal", {}, {}, {"human", "random", "random"}, 2, max_seats}};
    table.modes[0].shares_board = true;
    table.make_board = deal;
    return table;
  }();
  return game;
}

}  // namespace ochi
