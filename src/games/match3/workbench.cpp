#include "games/match3/workbench.hpp"

#include <nlohmann/json.hpp>

#include "games/match3/formats/notation.hpp"
#include "games/match3/rules/cascade.hpp"
#include "games/match3/rules/deal.hpp"

namespace ochi::match3 {
namespace {

struct Case {
  Size size;
  Field field;
  std::optional<Swap> swap{};
  Specials specials = Specials::none;
  /// Of the new gems. Without it, none fall in.
  std::optional<int> seed{};
};

Case read_case(const JsonReader& input) {
  input.allow_only({"field", "swap", "specials", "seed", "name"});
  const Size size = size_of(input["field"]);
  Case read{size, read_field(input["field"], size)};
  if (const auto cells = input.find("swap")) {
    const auto [first, second] = read_cells(*cells, size);
    if (are_neighbours(first, second)) read.swap = Swap::between(first, second);
  }
  if (const auto specials = input.find("specials"); specials && specials->boolean()) read.specials = Specials::arcade;
  if (read.specials == Specials::none && (read.field.powered() | read.field.cubes()) != 0) {
    input["field"].fail("has special gems, which need \"specials\": true");
  }
  if (const auto seed = input.find("seed")) {
    if (size.width != board_size || size.height != board_size) seed->fail("needs a field of 8 by 8");
    read.seed = seed->integer(0, std::numeric_limits<int>::max());
  }
  return read;
}

/// A field that has lines already makes any swap legal after which one is left.
Swaps legal_swaps(const Field& field, Specials specials) {
  if (plain_lines(field).empty()) return swaps_of(field, specials);
  Swaps legal;
  plain_swaps(field, all_cells).for_each([&](Swap swap) {
    Field after = field;
    exchange(after, swap);
    if (plain_lines(after).empty() && !uses_cube(after, swap, specials)) return;
    (swap.distance() == 1 ? legal.upright : legal.across) |= swap.first().bit();
  });
  return legal;
}

/// Returns the field at the end.
template <class OnClear>
Field resolve(const Case& input, OnClear on_clear) {
  Field field = input.field;
  const bool is_legal = input.swap && legal_swaps(field, input.specials).contains(*input.swap);
  if (is_legal) exchange(field, *input.swap);
  const Clear first = is_legal ? clear_after(field, *input.swap, input.specials)
                               : clear_lines(field, plain_lines(field), 0, input.specials);
  Random random(input.seed.value_or(0));
  if (first.gone != 0) cascade(field, first, input.specials, input.seed ? &random : nullptr, on_clear);
  return field;
}

/// Some legal swap: the first from a random place on.
Swap any_of(Swaps swaps, std::uint64_t chance) {
  const bool is_upright = swaps.across == 0 || (swaps.upright != 0 && (chance & cell_count) != 0);
  const int start = static_cast<int>(chance % cell_count);
  const int cell = (start + std::countr_zero(std::rotr(is_upright ? swaps.upright : swaps.across, start))) % cell_count;
  return {cell + (is_upright ? cell_count : 0)};
}

class Moves final : public Workload {
 public:
  std::string_view unit() const override { return "moves"; }
  int size() const override { return static_cast<int>(cases_.size()) + game_moves_; }

  void add(const JsonReader& input) override { cases_.push_back(read_case(input)); }
  /// One long game, with more moves than a branch predictor can learn.
  void add_samples() override { game_moves_ = 200'000; }

  std::int64_t run() const override {
    std::int64_t rounds = 0;
    const auto count = [&](const Field& /*field*/, const Clear& /*clear*/, int /*round*/) { ++rounds; };
    for (const Case& input : cases_) resolve(input, count);
    Random random(1);
    Field field;
    for (int move = 0; move < game_moves_; ++move) {
      Swaps swaps = swaps_of(field, Specials::arcade);
      if (swaps.empty()) {
        field = deal(random);
        swaps = swaps_of(field, Specials::arcade);
      }
      const Swap swap = any_of(swaps, random.next());
      play_swap(field, swap, Specials::arcade, random, count);
    }
    return rounds;
  }

 private:
  std::vector<Case> cases_;
  int game_moves_ = 0;
};

}  // namespace

Json simulate(const JsonReader& input) {
  const Case read = read_case(input);
  std::vector<int> cleared;
  int score = 0;
  const Field after = resolve(read, [&](const Field& /*field*/, const Clear& clear, int round) {
    cleared.push_back(std::popcount(clear.gone));
    score += points_per_gem * clear.worth * round;
  });
  return {{"swaps", legal_swaps(read.field, read.specials).size()},
          {"cleared", cleared},
          {"field", rows_of(after, read.size)},
          {"score", score}};
}

std::unique_ptr<Workload> make_workload() { return std::make_unique<Moves>(); }

}  // namespace ochi::match3
