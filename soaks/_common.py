"""What the long checks share."""

import json
import subprocess
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[1]
OCHI = ROOT / "build/release/bin/ochi"


def ochi_json(*arguments: object) -> Any:
    return json.loads(subprocess.check_output([OCHI, *map(str, arguments), "--json"]))
