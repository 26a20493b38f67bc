#include "games/dungeon/play/route.hpp"

#include "games/dungeon/rules/reach.hpp"

namespace ochi::dungeon {

std::optional<Direction> first_step(const Run& run, Cell goal) {
  const Cells beside = with_sides(run.place.bit()) & ~run.place.bit();
  Cells reached = goal.bit();
  while ((reached & beside) == 0) {
    const Cells further = reached | (with_sides(reached) & run.vacant());
    if (further == reached) return std::nullopt;
    reached = further;
  }
  const Cells safe = reached & beside & ~threatened(run);
  const Cell step = first_of(safe != 0 ? safe : reached & beside);
  return heading_of(step.x - run.place.x, step.y - run.place.y);
}

}  // namespace ochi::dungeon
