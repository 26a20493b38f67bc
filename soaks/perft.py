"""The published perft counts, and the speed on empty and ragged fields.

With PERFT_PEER set to a program, both are timed in turn and their counts compared. It is run as `PEER QUEUE ROW...`,
with the rows from the top, and must print `Nodes: N`. Times are of whole processes, the best of two.
"""

import json
import os
import random
import re
import subprocess
import sys
import time
from statistics import geometric_mean

from _common import OCHI

PUBLISHED = {"IOLJSZ": 67_002_200, "IOLJSZT": 2_647_076_135, "TIOLJSZ": 2_785_677_550}
PEER = os.environ.get("PERFT_PEER")


def timed(command: list[str], text: str = "") -> tuple[int, float]:
    times = []
    for _ in range(2):
        start = time.perf_counter()
        output = subprocess.check_output(command, input=text, text=True)
        times.append(time.perf_counter() - start)
    return int(re.findall(r"(?i)nodes\D+(\d+)", output)[0]), min(times)


def ragged(chance: random.Random, height: int) -> list[str]:
    """Columns of uneven height, with a fifth of their cells missing."""
    tops = [chance.randint(height // 3, height) for _ in range(10)]
    rows = ["".join("#" if y < top and chance.random() < 0.8 else "." for top in tops) for y in range(height)]
    return [row if "." in row else "." + row[1:] for row in reversed(rows)]


def scattered(chance: random.Random, height: int) -> list[str]:
    """Blocks in the air, among which nearly every row needs kicks."""
    return ["".join("#" if chance.random() < 0.25 else "." for _ in range(10)) for _ in range(height)]


def measure(name: str, jobs: list[tuple[list[str], str]]) -> bool:
    is_right = True
    rates, ratios = [], []
    for field, queue in jobs:
        leaves, seconds = timed([str(OCHI), "sim", "tetromino"], json.dumps({"field": field, "queue": queue}))
        is_right &= bool(field) or leaves == PUBLISHED[queue]
        rates.append(leaves / seconds / 1e6)
        if PEER:
            peer_leaves, peer_seconds = timed([PEER, queue, *field])
            is_right &= peer_leaves == leaves
            ratios.append(peer_seconds / seconds)
    line = f"{name}: {geometric_mean(rates):.0f} million leaves a second"
    if ratios:
        line += f"; the peer {geometric_mean(rates) / geometric_mean(ratios):.0f}"
        line += f", so {geometric_mean(ratios):.2f}x ({min(ratios):.2f} to {max(ratios):.2f})"
    print(line if is_right else f"{line}; A COUNT IS WRONG", flush=True)
    return is_right


def main() -> int:
    chance = random.Random(2027)
    results = [measure(f"empty, {queue}", [([], queue)]) for queue in PUBLISHED]
    for make, height in [(ragged, 5), (ragged, 10), (ragged, 15), (scattered, 8), (scattered, 13)]:
        # One queue ends in each piece, since the last one sets the pace.
        queues = [("IOLJSZT" * 2)[start : start + 6] for start in range(7)]
        results.append(measure(f"{make.__name__}, {height} rows", [(make(chance, height), queue) for queue in queues]))
    return not all(results)


if __name__ == "__main__":
    sys.exit(main())
