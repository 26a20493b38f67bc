#include "games/dungeon/play/scene.hpp"

namespace ochi::dungeon {

InlineVector<Kind, kind_count> foes_to_know(const Run& run) {
  InlineVector<Kind, kind_count> kinds;
  const auto add = [&](Kind kind) {
    if (is_foe(kind) && !std::ranges::contains(kinds, kind)) kinds.push_back(kind);
  };
  if (run.well.boss() != 0) add(run.well[first_of(run.well.boss())].kind);
  for (const Share share : run.plan().shares) add(share.kind);
  for (const Cell cell : Each{run.well.foes()}) add(run.well[cell].kind);
  return kinds;
}

int guide_pages(const Run& run) {
  const int entries = 2 + foes_to_know(run).size() + std::popcount(run.relics);
  return (entries + most_cards - 1) / most_cards;
}

}  // namespace ochi::dungeon
