"""100,000 random inputs must get the same answer from `ochi sim sixball` as from the reference model."""

import json
import random
import sys
from collections import Counter
from multiprocessing import Pool
from typing import Any

from _common import load_model, sim

BATCHES, BATCH = 100, 1000
model = load_model("sixball")


def scattered(chance: random.Random, colours: str) -> list[str]:
    rows, density = chance.choice([2, 4, 6, 9, 12, 14, 18, 27]), chance.uniform(0.15, 1)
    cells = [(x, y) for y in range(rows) for x in range(y % 2, 19, 2) if chance.random() < density]
    return list(model["to_rows"]({cell: chance.choice(colours) for cell in cells}))


def check_batch(seed: int) -> Counter[str]:
    """A third are loose heaps. The rest go on from the answer before, as in play, and so take the fast path."""
    chance = random.Random(seed)
    cases: list[dict[str, Any]] = []
    expected: list[dict[str, Any]] = []
    colours = "RBGPY"
    for _ in range(BATCH):
        is_new = not expected or len(expected[-1]["field"]) > 16 or chance.random() < 0.3
        if is_new:
            colours = "".join(chance.sample("RBGPY", chance.choice([2, 3, 4, 5, 5, 5])))
        case = {
            "field": scattered(chance, colours) if is_new else expected[-1]["field"],
            "lean": chance.choice(["left", "right"]),
        }
        piece = {
            "colours": "".join(chance.choices(colours, k=3)),
            "x": chance.randint(1, 17),
            "turn": chance.randrange(6),
        }
        cases.append(case if is_new and chance.random() < 0.5 else {**case, "piece": piece})
        expected.append(model["simulate"](cases[-1]))

    counts: Counter[str] = Counter()
    for case, right, answer in zip(cases, expected, sim("sixball", cases), strict=True):
        is_right = answer == right
        counts.update(["right" if is_right else "wrong", *right["shapes"], *["chains"] * (right["chain"] > 1)])
        if not is_right:
            print(f"{json.dumps(case)}\n  gives {answer}\n  not {json.dumps(right)}")
    return counts


if __name__ == "__main__":
    with Pool() as pool:
        total = sum(pool.imap_unordered(check_batch, range(BATCHES)), Counter[str]())
    print(dict(total))
    sys.exit(total["right"] != BATCHES * BATCH)
