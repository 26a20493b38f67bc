#include "games/match3/seen.hpp"

#include <nlohmann/json.hpp>

#include "games/match3/formats/notation.hpp"
#include "games/match3/formats/position.hpp"
#include "games/match3/rules/cascade.hpp"

namespace ochi::match3 {

SeenGems::SeenGems(const Scene& scene, int seat) : SeenScene(scene) {
  scene_.gems = scene.gems.in_sight();
  scene_.viewer = std::max(seat, 0);
}

std::optional<int> SeenGems::decision() const {
  const bool can_move = scene_.gems.is_at_rest() && (offer().has_board ? !swaps().empty() : offer().open != 0);
  return can_move ? std::optional(scene_.decisions) : std::nullopt;
}

std::vector<Move> SeenGems::legal_moves() const {
  std::vector<Move> moves;
  swaps().for_each([&](Swap swap) { moves.push_back(swap.number); });
  for (std::uint32_t rest = offer().open; rest != 0; rest &= rest - 1)
    moves.push_back(move_choosing(std::countr_zero(rest)));
  return moves;
}

// By clicks: one to pick a gem or look at a choice, and one more to make the move.
bool SeenGems::steer(Move move, Inputs& inputs) const {
  BoardPoint point{move - Swap::count, button_row};
  if (move < Swap::count) {
    const Swap swap{move};
    if (!swaps().contains(swap)) return false;
    const std::optional<Cell> selected = scene_.hands[scene_.viewer].selected();
    point = point_on(selected == swap.first() ? swap.second() : swap.first());
    // A click beside a gem that was picked for another move would swap it.
    if (selected && (selected->bit() & swap.cells()) == 0) point = point_on(*selected);
  } else if (!Offer::has(offer().open, point.x)) {
    return false;
  }
  inputs.push_back({Input::Kind::pointer_down, 0, point});
  inputs.push_back({Input::Kind::pointer_up, 0, point});
  return true;
}

Json SeenGems::describe() const { return position_of(scene_); }

Json SeenGems::describe(Move move) const {
  if (move >= Swap::count) {
    const int choice = move - Swap::count;
    return {{"choose", choice}, {"name", scene_.ask([&](const auto& rules) { return rules.name_of_choice(choice); })}};
  }
  const Field& field = scene_.gems.field();
  const Clear clear = foresee(field, {move}, scene_.gems.specials());
  return {{"swap", cells_of({move})}, {"cleared", std::popcount(clear.gone)}, {"longest", clear.longest}};
}

Move SeenGems::read_move(const JsonReader& move) const {
  if (const auto choice = move.find("choose")) return move_choosing(choice->integer(0, most_choices - 1));
  const auto [first, second] = read_cells(move["swap"]);
  if (!are_neighbours(first, second)) move["swap"].fail("must be two neighbours");
  return Swap::between(first, second).number;
}

}  // namespace ochi::match3
