"""The speed of the chain rules, on the files in ../shared/bench and on fields of its own.

With CHAIN_PEER set to a program, both are timed in turn and their checksums compared. It is run as `PEER FILE`,
and must print JSON with `per_second` and `checksum`, as `ochi bench` does. Each figure is the best of three.
"""

import json
import os
import random
import subprocess
import sys
import tempfile
from pathlib import Path

from _common import ROOT, ochi_json, sim

PEER = os.environ.get("CHAIN_PEER")


def random_fields(count: int) -> list[dict[str, list[str]]]:
    """Half-full and full, of four colours with some nuisance, and each with something to pop."""
    chance = random.Random(2027)
    cases = []
    for _ in range(count):
        heights = [chance.randint(4, 13) for _ in range(6)]
        rows = ["".join(chance.choice("RGBY" * 4 + "#") if y < top else "." for top in heights) for y in range(13)]
        cases.append({"field": rows[::-1]})
    return [case for case, answer in zip(cases, sim("chain", cases), strict=True) if answer["chain"] > 0]


def played_fields(games: int) -> list[dict[str, list[str]]]:
    """Those in which something pops, as blobs are dropped at random."""
    chance = random.Random(2027)
    fields: list[list[str]] = [[] for _ in range(games)]
    found = []
    for _ in range(100):
        cases = []
        for field in fields:
            rows = ["......"] * (13 - len(field)) + field if len(field) < 13 else ["......"] * 13
            x = chance.randrange(6)
            y = sum(row[x] == "." for row in rows) - 1
            rows[y] = rows[y][:x] + chance.choice("RGBY") + rows[y][x + 1 :]
            cases.append({"field": rows})
        answers = sim("chain", cases)
        found += [case for case, answer in zip(cases, answers, strict=True) if answer["chain"] > 0]
        fields = [answer["field"] for answer in answers]
    return found


def measure(file: Path) -> bool:
    ours, theirs = [], []
    for _ in range(3):
        ours.append(ochi_json("bench", "chain", "--input", file))
        if PEER:
            theirs.append(json.loads(subprocess.check_output([PEER, file])))
    rate = max(run["per_second"] for run in ours)
    line = f"{file.name}: {1e9 / rate:.1f} ns a field"
    if theirs:
        peer_rate = max(run["per_second"] for run in theirs)
        line += f"; the peer {1e9 / peer_rate:.1f}, so {rate / peer_rate:.2f}x"
    is_right = len({run["checksum"] for run in ours + theirs}) == 1
    print(line if is_right else f"{line}; THE CHECKSUMS DIFFER", flush=True)
    return is_right


def main() -> int:
    with tempfile.TemporaryDirectory() as folder:
        files = sorted((ROOT.parent / "shared/bench").glob("chain*.jsonl"))
        for name, cases in [("played", played_fields(2000)), ("random", random_fields(20_000))]:
            files.append(Path(folder, f"{name}.jsonl"))
            files[-1].write_text("".join(json.dumps(case) + "\n" for case in cases))
        return not all([measure(file) for file in files])


if __name__ == "__main__":
    sys.exit(main())
