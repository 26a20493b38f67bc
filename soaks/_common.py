"""What the long checks share."""

import json
import runpy
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[1]
OCHI = ROOT / "build/release/bin/ochi"


def ochi_json(*arguments: object) -> Any:
    return json.loads(subprocess.check_output([OCHI, *map(str, arguments), "--json"]))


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
