"""What the long checks share."""

import json
import random
import resource
import runpy
import subprocess
import sys
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[1]
OCHI = ROOT / "build/release/bin/ochi"
SAMPLES = json.loads((ROOT / "tests/e2e/samples.json").read_text())


def ochi_json(*arguments: object, may_fail: bool = False) -> Any:
    run = subprocess.run([OCHI, *map(str, arguments), "--json"], stdout=subprocess.PIPE, check=not may_fail)
    return json.loads(run.stdout)


def cpu_seconds() -> float:
    """Of all the programs that have been run to their end."""
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def sim(game: str, cases: Sequence[object]) -> list[Any]:
    lines = "".join(json.dumps(case) + "\n" for case in cases)
    return [
        json.loads(line) for line in subprocess.check_output([OCHI, "sim", game], input=lines.encode()).splitlines()
    ]


def load_model(game: str) -> dict[str, Any]:
    file = ROOT.parent / f"shared/models/{game}.py"
    if not file.exists():
        sys.exit(f"This check needs the reference model, {file}.")
    return runpy.run_path(str(file))


def agrees_with_model(game: str, random_case: Callable[[random.Random], dict[str, Any]], tallied: str) -> bool:
    """On 100,000 cases. Prints those that differ, and how often each value of the key `tallied` came up."""
    model, chance = load_model(game), random.Random(1)
    cases = [random_case(chance) for _ in range(100_000)]
    values: Counter[object] = Counter()
    wrong = 0
    for case, answer in zip(cases, sim(game, cases), strict=True):
        right = model["simulate"](case)
        values[right[tallied]] += 1
        if answer | right != answer:
            wrong += 1
            print(f"{case}\n  gives {answer}\n  not {right}")
    print(f"{len(cases) - wrong} right, {wrong} wrong; by {tallied}: {dict(values.most_common())}")
    return wrong == 0
