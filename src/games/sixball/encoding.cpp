#include "games/sixball/encoding.hpp"

#include "games/sixball/play/tuning.hpp"
#include "games/sixball/seen.hpp"

namespace ochi::sixball {
namespace {

constexpr int balls_across = right_wall / 2 + 1;
constexpr int most_waiting = 100;
constexpr Move first_move = move_of({first_column, 0, Side::left});

constexpr PartList observed{std::to_array<Part>({{"balls", {colour_count, shown_rows, balls_across}},
                                                 {"piece", {3, colour_count}},
                                                 {"next", {3, colour_count}},
                                                 {"turn", {turn_count}},
                                                 {"x"},
                                                 {"y"},
                                                 {"leans_right"},
                                                 {"steering"},
                                                 {"waiting", {shape_count}},
                                                 {"level"}})};

}  // namespace

Encoding encoding() { return {observed.parts, move_of({last_column + 1, 0, Side::left}) - first_move}; }

void encode(const Scene& scene, std::span<float> out) {
  std::ranges::fill(out, 0);
  for_each_ball(scene.well, [&](Cell cell, Colour colour) {
    if (cell.y < shown_rows) out[observed["balls"](static_cast<int>(colour), cell.y, cell.x / 2)] = 1;
  });
  for (int ball = 0; ball < 3; ++ball) out[observed["next"](ball, static_cast<int>(scene.next[ball]))] = 1;
  if (scene.phase == Phase::steering) {
    const FallingPiece& piece = scene.piece;
    const Placement placement = piece.placement();
    for (int ball = 0; ball < 3; ++ball) out[observed["piece"](ball, static_cast<int>(piece.colours()[ball]))] = 1;
    out[observed["turn"](placement.turn)] = 1;
    out[observed["x"]()] = share_of(placement.x, right_wall);
    out[observed["y"]()] = share_of(piece.bottom().to_float(), float{shown_rows});
    out[observed["leans_right"]()] = flag(placement.lean == Side::right);
    out[observed["steering"]()] = 1;
  }
  std::array<int, shape_count> waiting{};
  waiting[static_cast<int>(scene.landing.shape)] = scene.landing.balls;
  for (const Barrage& barrage : scene.waiting) waiting[static_cast<int>(barrage.shape)] += barrage.balls;
  for (int shape = 0; shape < shape_count; ++shape)
    out[observed["waiting"](shape)] = share_of(waiting[shape], most_waiting);
  out[observed["level"]()] = share_of(scene.speed_level, last_level);
}

std::span<const Part> SeenWell::parts() const { return observed.parts; }

void SeenWell::encode(std::span<float> out) const { sixball::encode(scene_, out); }

std::vector<int> SeenWell::actions_for(std::span<const Move> legal) const {
  std::vector<int> actions(legal.size());
  std::ranges::transform(legal, actions.begin(), [](Move move) { return move - first_move; });
  return actions;
}

}  // namespace ochi::sixball
