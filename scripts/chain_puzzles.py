"""Writes the chain game's list of puzzles. Records and replays name puzzles by their place, so only add at the end."""

import json
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
# Links of the chain, and pairs to make it with. Six puzzles are made of each.
STEPS = [(2, 1), (3, 1), (2, 2), (3, 2), (5, 1), (4, 2), (3, 3), (6, 2), (5, 3), (8, 3), (6, 4), (10, 4)]
EACH = 6
TEMPLATE = """// Written by scripts/chain_puzzles.py.
#include "games/chain/content/puzzles.hpp"

namespace ochi::chain {{

std::span<const Puzzle> puzzles() {{
  static constexpr std::array<Puzzle, {count}> all{{{{
{rows}  }}}};
  return all;
}}

}}  // namespace ochi::chain
"""


def main() -> None:
    steps = [step for step in STEPS for _ in range(EACH)]
    orders = [{"puzzle": {"chain": chain, "pairs": pairs, "seed": seed}} for seed, (chain, pairs) in enumerate(steps)]
    lines = "".join(json.dumps(order) + "\n" for order in orders)
    answers = subprocess.check_output([ROOT / "build/release/bin/ochi", "sim", "chain"], input=lines, text=True)
    links = [json.loads(answer)["url"] for answer in answers.splitlines()]
    rows = "".join(f'      {{{chain}, "{link}"}},\n' for (chain, _), link in zip(steps, links, strict=True))
    (ROOT / "src/games/chain/content/puzzle_list.cpp").write_text(TEMPLATE.format(count=len(steps), rows=rows))


if __name__ == "__main__":
    main()
