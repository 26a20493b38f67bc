#pragma once

#include "games/match3/play/scene.hpp"
#include "match/seen.hpp"

namespace ochi::match3 {

/// There is a decision only while the board is at rest. Gems that are still above the board are left out.
class SeenGems final : public SeenScene<Scene> {
 public:
  SeenGems(const Scene& scene, int seat);

  std::optional<int> decision() const override;
  std::vector<Move> legal_moves() const override;
  bool steer(Move move, Inputs& inputs) const override;
  Json describe() const override;
  Json describe(Move move) const override;
  Move read_move(const JsonReader& move) const override;
  std::span<const Part> parts() const override;
  void encode(std::span<float> out) const override;

 private:
  Offer offer() const { return scene_.offer(scene_.viewer); }
  Swaps swaps() const { return offer().takes_swaps ? scene_.gems.swaps() : Swaps(); }
};

inline const Scene& scene_of(const Seen& seen) { return dynamic_cast<const SeenGems&>(seen).scene(); }

}  // namespace ochi::match3
