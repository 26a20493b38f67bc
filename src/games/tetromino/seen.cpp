#include "games/tetromino/seen.hpp"

#include <nlohmann/json.hpp>

#include "games/tetromino/formats/notation.hpp"
#include "games/tetromino/play/tuning.hpp"
#include "games/tetromino/rules/routes.hpp"
#include "games/tetromino/rules/spins.hpp"

namespace ochi::tetromino {
namespace {

constexpr std::size_t most_taps_per_tick = max_inputs_per_tick / 2;
/// The least time that hands are taken to need between presses.
constexpr int pause_ticks = 4;

/// Whether the rest of a route still leads to its goal after the piece has fallen for a moment.
bool can_pause(const Scene& scene, Placement at, std::span<const Step> rest, const Placement& goal) {
  const std::vector<Step> fall(1 + (fall_per_tick(scene.level) * pause_ticks).floor(), Step::down);
  at = after_steps(scene.field(), at, fall, {});
  return dropped(scene.field(), after_steps(scene.field(), at, rest, scene.terms.rotation)).canonical() == goal;
}

}  // namespace

std::vector<Placement> open_placements(const Field& field, const Placement& start, std::optional<Piece> other,
                                       Rotation rotation, Order order) {
  if (!field.fits(start.pose)) return {};
  const auto list = [&](const Placement& from) {
    const bool can_flood =
        order == Order::any && rotation == Rotation() && from == Placement{spawn_pose(from.pose.piece)};
    return can_flood ? placements_from_spawn(field, from.pose.piece) : placements_from(field, from, rotation);
  };
  std::vector<Placement> placements = list(start);
  if (other && other != start.pose.piece && field.fits(spawn_pose(*other))) {
    const std::vector<Placement> after_hold = list({spawn_pose(*other)});
    placements.insert(placements.end(), after_hold.begin(), after_hold.end());
  }
  return placements;
}

std::vector<Placement> open_placements(const Scene& scene, Order order) {
  return open_placements(scene.field(), scene.piece.placement(),
                         scene.can_hold ? std::optional(scene.other_piece()) : std::nullopt, scene.terms.rotation,
                         order);
}

std::optional<int> SeenField::decision() const {
  return scene_.phase == Phase::falling ? std::optional(scene_.tally.pieces) : std::nullopt;
}

std::vector<Move> SeenField::legal_moves() const {
  const std::vector<Placement> placements = open_placements(scene_, Order::any);
  std::vector<Move> moves(placements.size());
  std::ranges::transform(placements, moves.begin(), [](const Placement& each) { return packed(each); });
  return moves;
}

bool SeenField::steer(Move move, Inputs& inputs) const {
  const auto tap = [&](Button button) { add_tap(inputs, static_cast<int>(button)); };
  const Placement goal = unpack_placement(move);
  Placement at = scene_.piece.placement();
  if (goal.pose.piece != at.pose.piece) {
    if (scene_.can_hold) tap(Button::hold);
    return scene_.can_hold;
  }
  const auto route = route_to(scene_.field(), at, goal, scene_.terms.rotation);
  if (!route) return false;
  if (route->empty()) tap(Button::hard_drop);
  // A soft drop is one press however far it goes, and a slide into a gap follows it at once.
  for (std::size_t done = 0; done < std::min(route->size(), most_taps_per_tick);) {
    const Step step = (*route)[done++];
    tap(button_of(step));
    at = after_steps(scene_.field(), at, {&step, 1}, scene_.terms.rotation);
    const std::span rest = std::span(*route).subspan(done);
    const bool is_in_mid_drop = step == Step::down && !rest.empty() && rest.front() == Step::down;
    if (!is_in_mid_drop && can_pause(scene_, at, rest, goal)) break;
  }
  return true;
}

Json SeenField::describe() const {
  return {{"field", rows_of(scene_.stack)},
          {"piece", name_of(scene_.piece.pose().piece)},
          {"hold", scene_.hold ? Json(name_of(*scene_.hold)) : Json()},
          {"next", letters_of(scene_.next)},
          {"combo", scene_.streak.clears},
          {"back_to_back", scene_.streak.difficult > 0},
          {"waiting", scene_.rows_waiting},
          {"level", scene_.level},
          {"score", scene_.tally.score}};
}

Json SeenField::describe(Move move) const {
  const auto [pose, spin] = unpack_placement(move);
  Json cells = Json::array();
  for (const Cell cell : pose.cells()) cells.push_back({cell.x, cell.y});
  return {{"piece", name_of(pose.piece)}, {"turn", pose.turn},        {"x", pose.x}, {"y", pose.y},
          {"spin", name_of(spin)},        {"cells", std::move(cells)}};
}

Move SeenField::read_move(const JsonReader& move) const {
  const Pose pose{read_piece(move["piece"]), move["turn"].integer(0, turn_count - 1),
                  move["x"].integer(0, field_width - 1), move["y"].integer(0, field_rows - 1)};
  const auto spin = move.find("spin");
  return packed(Placement{pose.canonical(), spin ? read_spin(*spin) : Spin::none});
}

}  // namespace ochi::tetromino
