#include "games/sixball/seen.hpp"

#include <nlohmann/json.hpp>

#include "games/sixball/notation.hpp"
#include "games/sixball/rules/resolve.hpp"

namespace ochi::sixball {

std::optional<int> SeenWell::decision() const {
  return scene_.phase == Phase::steering ? std::optional(scene_.tally.pieces) : std::nullopt;
}

std::vector<Move> SeenWell::legal_moves() const {
  const FallingPiece& piece = scene_.piece;
  std::vector<Move> moves;
  for (Move move = move_of({first_column, 0, Side::left}); move < move_of({last_column + 1, 0, Side::left}); ++move) {
    const Placement placement = placement_of(move);
    if (piece.has_drawn_lean() ? placement.lean == piece.placement().lean : can_be_tapped(placement)) {
      moves.push_back(move);
    }
  }
  return moves;
}

bool SeenWell::steer(Move move, Inputs& inputs) const {
  const Placement goal = placement_of(move);
  const Placement now = scene_.piece.placement();
  const int turns = (goal.turn - now.turn + turn_count) % turn_count;
  Button button = Button::hard_drop;
  if (turns != 0) {
    button = turns <= turn_count / 2 ? Button::turn_right : Button::turn_left;
  } else if (now.x != goal.x) {
    button = now.x < goal.x ? Button::right : Button::left;
  } else if (now.lean != goal.lean && !scene_.piece.has_drawn_lean()) {
    // One step past the column, to come back to it from the other side.
    button = goal.lean == Side::right ? Button::left : Button::right;
  }
  add_tap(inputs, static_cast<int>(button));
  return true;
}

Json SeenWell::describe() const {
  Json waiting = Json::array();
  for (const Barrage& barrage : scene_.waiting) {
    waiting.push_back({{"shape", name_of(barrage.shape)}, {"balls", barrage.balls}});
  }
  return {{"field", rows_of(scene_.well)},
          {"piece", letters_of(scene_.piece.colours())},
          {"next", letters_of(scene_.next)},
          {"waiting", waiting},
          {"score", scene_.tally.score}};
}

Json SeenWell::describe(Move move) const {
  const Placement placement = placement_of(move);
  Json ends = Json::array();
  for (const Ball& ball : resting_places(scene_.well.balls, scene_.piece.colours(), placement)) {
    ends.push_back({ball.cell.x, ball.cell.y});
  }
  return {{"x", placement.x}, {"turn", placement.turn}, {"lean", name_of(placement.lean)}, {"ends", std::move(ends)}};
}

Move SeenWell::read_move(const JsonReader& move) const { return move_of(read_placement(move, move["lean"])); }

}  // namespace ochi::sixball
