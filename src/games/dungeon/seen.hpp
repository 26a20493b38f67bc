#pragma once

#include "games/dungeon/play/scene.hpp"
#include "match/seen.hpp"

namespace ochi::dungeon {

class SeenRun final : public SeenScene<Scene> {
 public:
  /// It forgets the seed, which would tell what falls after the next drop.
  explicit SeenRun(const Scene& scene) : SeenScene(scene) { scene_.run.seed = 0; }

  std::optional<int> decision() const override;
  std::vector<Move> legal_moves() const override;
  bool steer(Move move, Inputs& inputs) const override;
  Json describe() const override;
  Json describe(Move move) const override;
  Move read_move(const JsonReader& move) const override;
  std::span<const Part> parts() const override;
  void encode(std::span<float> out) const override;
};

inline const Scene& scene_of(const Seen& seen) { return static_cast<const SeenRun&>(seen).scene(); }

}  // namespace ochi::dungeon
