#include "core/random.hpp"
#include "games/chain/content/puzzles.hpp"
#include "games/chain/rules/resolve.hpp"
#include "games/chain/rules/scoring.hpp"
#include "games/chain/rules/solver.hpp"

// A chain is grown backwards from its last link, and then its last pairs are taken off again.
namespace ochi::chain {
namespace {

constexpr int puzzle_colours = 4;
constexpr int tallest = shown_rows - 2;
constexpr int candidates = 6;

/// Lifts what is there and above.
Field with_blob(const Field& field, Cell at, Blob blob) {
  Field result;
  for_each_blob(
      field, [&](Cell cell, Blob old) { result.put(cell + Cell{0, cell.x == at.x && cell.y >= at.y ? 1 : 0}, old); });
  result.put(at, blob);
  return result;
}

/// Pushes in a group that pops first, and leaves the field as it was.
std::optional<Field> with_earlier_link(const Field& field, Random& random) {
  std::vector<Cell> group{{random.below(field_width), 0}};
  group[0].y = random.below(field.height(group[0].x) + 1);
  while (group.size() < smallest_group) {
    // One draw to a statement: compilers evaluate operands in different orders.
    const Cell step = child_offset(random.below(turn_count));
    const Cell cell = random.pick(group) + step;
    if (cell.x >= 0 && cell.x < field_width && cell.y >= 0 && !std::ranges::contains(group, cell))
      group.push_back(cell);
  }
  std::ranges::sort(group, {}, [](Cell cell) { return std::pair(cell.y, cell.x); });
  const Blob colour = colour_at(random.below(puzzle_colours));
  Field grown = field;
  for (const Cell cell : group) {
    if (cell.y > grown.height(cell.x) || grown.height(cell.x) == tallest) return std::nullopt;
    grown = with_blob(grown, cell, colour);
  }
  Field after = grown;
  after.remove(find_pop(grown).gone);
  return settled(after) == field ? std::optional(grown) : std::nullopt;
}

std::optional<Field> grow_chain(int links, Random& random) {
  Field field;
  for (int link = 0, tries = 0; link < links; ++tries) {
    if (tries == 400 * links) return std::nullopt;
    if (const std::optional<Field> grown = with_earlier_link(field, random)) {
      field = *grown;
      ++link;
    }
  }
  return field;
}

Blob take_top(Field& field, int x) {
  const Cell top{x, field.height(x) - 1};
  const Blob blob = field.at(top);
  Cells gone;
  gone.columns[x] = row_bit(top.y);
  field.remove(gone);
  return blob;
}

/// Takes off a pair that could have been placed last, so that nothing pops.
std::optional<Pair> take_pair(Field& field, Random& random) {
  for (int tries = 0; tries < 40; ++tries) {
    const int first = random.below(field_width);
    const int second = std::clamp(first + random.between(-1, 1), 0, field_width - 1);
    if (field.height(first) < (first == second ? 2 : 1) || field.height(second) == 0) continue;
    Field rest = field;
    const Pair pair{take_top(rest, first), take_top(rest, second)};
    if (find_pop(rest).blobs > 0) continue;
    field = rest;
    return pair;
  }
  return std::nullopt;
}

}  // namespace

Link make_puzzle(int goal, int pairs, std::uint64_t seed) {
  Random random(seed);
  Link best;
  int fewest = 0;
  for (int found = 0; found < candidates;) {
    std::optional<Field> field = grow_chain(goal, random);
    if (!field) continue;
    std::vector<Pair> queue;
    while (std::ssize(queue) < pairs) {
      const std::optional<Pair> pair = take_pair(*field, random);
      if (!pair) break;
      queue.insert(queue.begin(), *pair);
    }
    if (std::ssize(queue) < pairs) continue;
    const Solutions solutions = solve(*field, queue, goal);
    if (std::ssize(solutions.shortest) != pairs || (found++ > 0 && solutions.count >= fewest)) continue;
    fewest = solutions.count;
    best = {*field};
    for (int index = 0; index < pairs; ++index) best.turns.push_back({queue[index], solutions.shortest[index]});
  }
  return best;
}

}  // namespace ochi::chain
