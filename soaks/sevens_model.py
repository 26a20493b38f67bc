"""100,000 random hands must get the same answer from `ochi sim sevens` as from the reference model."""

import random
import sys
from typing import Any

from _common import load_model, sim

PACK = [suit + rank for suit in "SHDC" for rank in "A23456789TJQK"]


def random_case(chance: random.Random) -> dict[str, Any]:
    """Cards near a seven are the likeliest to be on the table, but any may be, or be missing."""
    spread = chance.uniform(0.5, 0.97)
    table = [card for index, card in enumerate(PACK) if chance.random() < 0.98 * spread ** abs(index % 13 - 6)]
    rest = [card for card in PACK if card not in table] + ["JOKER"]
    return {"table": table, "hand": chance.sample(rest, chance.randint(0, min(len(rest), 18)))}


if __name__ == "__main__":
    model, generator = load_model("sevens"), random.Random(1)
    cases = [random_case(generator) for _ in range(100_000)]
    wrong = [
        case for case, answer in zip(cases, sim("sevens", cases), strict=True) if answer != model["simulate"](case)
    ]
    print(*wrong, f"{len(cases) - len(wrong)} right, {len(wrong)} wrong", sep="\n")
    sys.exit(bool(wrong))
