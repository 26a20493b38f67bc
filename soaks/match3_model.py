"""100,000 random boards must get the same answer from `ochi sim match3` as from the model, which takes 25 minutes."""

import random
import sys
from typing import Any

from _common import agrees_with_model


def random_case(chance: random.Random) -> dict[str, Any]:
    """Most are full and have no line, as in play. The others have lines, holes, or fewer rows and columns."""
    width, height = (8, 8) if chance.random() < 0.9 else (chance.randint(2, 8), chance.randint(2, 8))
    gems = "1234567"[: chance.randint(3, 7)] * 3 + "." * 2 * (chance.random() < 0.2)
    is_settled = chance.random() < 0.8
    rows: list[str] = []
    for y in range(height):
        row = ""
        for x in range(width):
            pairs = (row[-2:], "".join(above[x] for above in rows[max(y - 2, 0) :]))
            row += chance.choice([gem for gem in gems if not (is_settled and gem * 2 in pairs)])
        rows.append(row)
    x, y = chance.randrange(width - 1), chance.randrange(height - 1)
    x, y, dx, dy = (x, y + chance.randint(0, 1), 1, 0) if chance.random() < 0.5 else (x + chance.randint(0, 1), y, 0, 1)
    return {"field": rows, "swap": chance.sample([[x, y], [x + dx, y + dy]], 2)}


if __name__ == "__main__":
    sys.exit(not agrees_with_model("match3", random_case, "swaps"))
