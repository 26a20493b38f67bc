#pragma once

#include "games/chain/play/scene.hpp"
#include "match/seen.hpp"

namespace ochi::chain {

/// A move is a placement's number.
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
};

inline const Scene& scene_of(const Seen& seen) { return dynamic_cast<const SeenField&>(seen).scene(); }

}  // namespace ochi::chain
