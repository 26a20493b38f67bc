#pragma once

#include "games/tetromino/play/packing.hpp"
#include "games/tetromino/play/scene.hpp"
#include "match/seen.hpp"

namespace ochi::tetromino {

/// A move is a packed, canonical placement. One of another piece than the falling one means a hold first.
class SeenField final : public SeenScene<Scene> {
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

inline const Scene& scene_of(const Seen& seen) { return dynamic_cast<const SeenField&>(seen).scene(); }

/// Of equal moves a CPU takes the first, so it needs those with the fewest steps first. Any order is quicker to list.
enum class Order : std::uint8_t { by_steps, any };

/// Those of the piece at `start` and then, where it fits, those of the piece that a hold would bring.
std::vector<Placement> open_placements(const Field& field, const Placement& start, std::optional<Piece> other,
                                       Rotation rotation, Order order = Order::by_steps);
std::vector<Placement> open_placements(const Scene& scene, Order order = Order::by_steps);

}  // namespace ochi::tetromino
