#pragma once

#include "games/sixball/play/scene.hpp"
#include "match/seen.hpp"

namespace ochi::sixball {

constexpr Move move_of(Placement placement) {
  return (placement.x * turn_count + placement.turn) * 2 + (placement.lean == Side::right ? 1 : 0);
}
constexpr Placement placement_of(Move move) {
  return {move / 2 / turn_count, move / 2 % turn_count, move % 2 == 0 ? Side::left : Side::right};
}

/// Whether taps can bring it about. They lean a piece the way it last moved, and no piece comes out of a wall.
constexpr bool can_be_tapped(Placement placement) {
  return placement.x != (placement.lean == Side::right ? first_column : last_column);
}

/// Six-ball hides only its random numbers, so every seat sees the same scene.
class SeenWell final : public SeenScene<Scene> {
 public:
  using SeenScene::SeenScene;

  std::optional<int> decision() const override;
  std::vector<Move> legal_moves() const override;
  bool steer(Move move, Inputs& inputs) const override;
  Json describe() const override;
  Json describe(Move move) const override;
  Move read_move(const JsonReader& move) const override;
  std::span<const Part> parts() const override;
  void encode(std::span<float> out) const override;
  std::vector<int> actions_for(std::span<const Move> legal) const override;
};

inline const Scene& scene_of(const Seen& seen) { return dynamic_cast<const SeenWell&>(seen).scene(); }

}  // namespace ochi::sixball
