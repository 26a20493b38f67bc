#include "games/chain/seen.hpp"

#include <nlohmann/json.hpp>

#include "games/chain/formats/notation.hpp"

namespace ochi::chain {
namespace {

/// One step; and more at once for as long as falling a row would close the way.
std::vector<Step> steps_before_pause(const Heights& heights, Pose pose, Placement goal) {
  std::vector<Step> steps;
  while (true) {
    steps.push_back(first_step(heights, pose, goal));
    pose = take_step(heights, pose, steps.back()).value_or(pose);
    const Pose fallen{{pose.pivot.x, std::max(pose.pivot.y - 1, resting_row(heights, pose.placement()))}, pose.turn};
    // Whether a press flips or only gets ready to is not to be seen.
    if (steps.back() == Step::flip || can_reach(heights, fallen, goal)) return steps;
  }
}

}  // namespace

std::optional<int> SeenField::decision() const {
  return scene_.phase == Phase::steering ? std::optional(scene_.tally.pairs) : std::nullopt;
}

std::vector<Move> SeenField::legal_moves() const {
  std::vector<Move> moves;
  for_each_placement(reachable(scene_.field.heights(), scene_.pair.pose()),
                     [&](Placement placement) { moves.push_back(placement.number()); });
  return moves;
}

bool SeenField::steer(Move move, Inputs& inputs) const {
  const Heights heights = scene_.field.heights();
  const Pose pose = scene_.pair.pose();
  const auto tap = [&](auto action) { add_tap(inputs, static_cast<int>(action)); };
  if (pose.placement().number() != move) {
    if (!can_reach(heights, pose, placement_numbered(move))) return false;
    for (const Step step : steps_before_pause(heights, pose, placement_numbered(move)))
      step == Step::flip ? tap(Button::turn_right) : tap(step);
  } else if (scene_.terms.has_hard_drop) {
    tap(Button::hard_drop);
  } else {
    // Taps add up, so that no key is left down for the next pair.
    constexpr int rows_per_press = 4;
    for (int row = 0; row < rows_per_press; ++row) tap(Button::soft_drop);
  }
  return true;
}

Json SeenField::describe() const {
  Json next = Json::array();
  for (const Pair pair : scene_.next) next.push_back(letters_of(pair));
  return {{"field", rows_of(scene_.field)},
          {"pair", scene_.phase == Phase::steering ? Json(letters_of(scene_.pair.colours())) : Json()},
          {"next", std::move(next)},
          {"waiting", scene_.tray.ready},
          {"announced", scene_.tray.held},
          {"link", scene_.is_chaining ? scene_.chain.chain : 0},
          {"all_clear", scene_.has_all_clear},
          {"score", scene_.tally.score}};
}

Json SeenField::describe(Move move) const {
  const Placement placement = placement_numbered(move);
  Field field = scene_.field;
  place(field, scene_.pair.colours(), placement);
  const Outcome outcome = resolve(field);
  return {{"x", placement.x}, {"turn", placement.turn}, {"chain", outcome.chain}, {"score", outcome.score}};
}

Move SeenField::read_move(const JsonReader& move) const {
  return Placement{move["x"].integer(0, field_width - 1), move["turn"].integer(0, turn_count - 1)}.number();
}

}  // namespace ochi::chain
