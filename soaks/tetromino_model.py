"""100,000 random key sequences must get the same answer from `ochi sim tetromino` as from the reference model."""

import random
import sys
from collections import Counter
from multiprocessing import Pool

from _common import load_model, sim

BATCHES, BATCH = 100, 1000
model = load_model("tetromino")


def random_case(chance: random.Random) -> dict[str, object]:
    height, density = chance.randint(0, 17), chance.uniform(0.1, 0.8)
    field = ["".join("#" if chance.random() < density else "." for _ in range(10)) for _ in range(height)]
    keys = ["down"] * (18 - height) + chance.choices(["left", "right", "down", "cw", "ccw"], k=chance.randint(0, 25))
    return {
        "field": ["#" * 9 + "." if "#" not in row else row for row in field],
        "piece": chance.choice("IOTTTLJSZ"),
        "keys": " ".join(keys),
    }


def check_batch(seed: int) -> Counter[str]:
    chance = random.Random(seed)
    cases = [random_case(chance) for _ in range(BATCH)]
    counts: Counter[str] = Counter()
    for case, answer in zip(cases, sim("tetromino", cases), strict=True):
        right = model["simulate"](case)
        counts.update(["right" if answer == right else "wrong", right["spin"]])
        if answer != right:
            print(f"{case}\n  gives {answer}\n  not {right}")
    return counts


if __name__ == "__main__":
    with Pool() as pool:
        total = sum(pool.imap_unordered(check_batch, range(BATCHES)), Counter[str]())
    print(dict(total))
    sys.exit(total["right"] != BATCHES * BATCH)
