"""100,000 random key sequences must get the same answer from `ochi sim tetromino` as from the reference model."""

import random
import sys
from typing import Any

from _common import agrees_with_model


def random_case(chance: random.Random) -> dict[str, Any]:
    height, density = chance.randint(0, 17), chance.uniform(0.1, 0.8)
    field = ["".join("#" if chance.random() < density else "." for _ in range(10)) for _ in range(height)]
    keys = ["down"] * (18 - height) + chance.choices(["left", "right", "down", "cw", "ccw"], k=chance.randint(0, 25))
    keys += chance.choice([[], ["down"] * 20 + chance.choices(["cw", "ccw"], k=chance.randint(1, 2))])
    return {
        "field": ["#" * 9 + "." if "#" not in row else row for row in field],
        "piece": chance.choice("IOTTTLJSZ"),
        "keys": " ".join(keys),
    }


if __name__ == "__main__":
    sys.exit(not agrees_with_model("tetromino", random_case, "spin"))
