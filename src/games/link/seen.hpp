#pragma once

#include "games/link/play/scene.hpp"
#include "match/seen.hpp"

namespace ochi::link {

/// A move is a plan's number.
class SeenBowl final : public SeenScene<Scene> {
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

inline const Scene& scene_of(const Seen& seen) { return dynamic_cast<const SeenBowl&>(seen).scene(); }

}  // namespace ochi::link
