#!/usr/bin/env python3
"""A six-ball bot that lands balls low, and beside their own colour. docs/bots.md has the protocol."""

import json
import sys

AROUND = [(2, 0), (1, 1), (-1, 1), (-2, 0), (-1, -1), (1, -1)]


def worth(field: dict[tuple[int, int], str], piece: str, ends: list[list[int]]) -> int:
    placed = {(x, y): colour for (x, y), colour in zip(ends, piece, strict=True)}
    after = field | placed
    return sum(3 * sum(after.get((x + i, y + j)) == c for i, j in AROUND) - y for (x, y), c in placed.items())


for line in sys.stdin:
    ask = json.loads(line)
    field = {(x, y): c for y, row in enumerate(reversed(ask["seen"]["field"])) for x, c in enumerate(row)}
    best = max(ask["moves"], key=lambda move: worth(field, ask["seen"]["piece"], move["ends"]))
    print(json.dumps(best), flush=True)
