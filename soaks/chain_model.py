"""100,000 random fields must get the same answer from `ochi sim chain` as from the reference model."""

import random
import sys
from typing import Any

from _common import agrees_with_model


def random_case(chance: random.Random) -> dict[str, Any]:
    """One in ten has blobs in the air."""
    cells = (
        "RGBYP"[: chance.choice([2, 3, 4, 4, 4, 5])] * 4
        + "#" * chance.choice([0, 1, 4])
        + "." * 3 * (chance.random() < 0.1)
    )
    lowest = chance.randint(0, 13)
    heights = [chance.randint(lowest, 13) for _ in range(6)]
    return {
        "field": ["".join(chance.choice(cells) if y < top else "." for top in heights) for y in reversed(range(13))]
    }


if __name__ == "__main__":
    sys.exit(not agrees_with_model("chain", random_case, "chain"))
