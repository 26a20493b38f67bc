"""Damaged replays, settings, records and saved games must be refused or read, under the sanitizers, and never crash."""

import json
import os
import random
import re
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

from _common import ROOT

BIN = ROOT / "build/sanitize/bin"
CRASHED = 99
ODD_VALUES = [
    b"-1",
    b"0",
    b"2",
    b"5",
    b"7",
    b"31",
    b"255",
    b"2147483647",
    b"1e99",
    b"0.5",
    b"null",
    b"[]",
    b"{}",
    b'""',
]


def damaged(data: bytes, chance: random.Random) -> bytes:
    for _ in range(chance.randint(1, 3)):
        if chance.random() < 0.85:
            start, end = chance.choice([token.span() for token in re.finditer(rb'-?\d+|"[^"]*"', data)])
            data = data[:start] + chance.choice(ODD_VALUES) + data[end:]
        else:
            at = chance.randrange(len(data))
            data = data[:at] + chance.randbytes(chance.randrange(3)) + data[at + chance.randrange(20) :]
    return data


def main() -> int:
    chance = random.Random(1)
    statuses: Counter[int] = Counter()
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary, "ochimono")
        folder.mkdir()
        options = f"exitcode={CRASHED}"
        environment = os.environ | {
            "ASAN_OPTIONS": options,
            "UBSAN_OPTIONS": options,
            "XDG_DATA_HOME": temporary,
            "SDL_VIDEODRIVER": "dummy",
        }
        environment.pop("DISPLAY", None)
        window = [str(BIN / "ochimono"), "--size", "200x200", "--screenshot", f"{temporary}/shot.png"]
        for sample in sorted((ROOT / "tests/data").glob("*.json")):
            is_replay = sample.name.startswith("replay")
            file = folder / f"{sample.name.split('-')[0]}.json"
            command = [str(BIN / "ochi"), "replay", str(file)] if is_replay else window
            position = json.loads(sample.read_bytes()) if sample.name.startswith("save") else None
            for _ in range(600 if is_replay else 150):
                if position:
                    # A screenshot leaves saved games alone, so their positions go in by the command line.
                    data = damaged(position["position"].encode(), chance).replace(b"\0", b"")
                    mode = [position["game"], "--mode", position["mode"]]
                    command = [*window, *mode, "--players", "cpu:2", "--ticks", "900", "--position", os.fsdecode(data)]
                else:
                    data = damaged(sample.read_bytes(), chance)
                    file.write_bytes(data)
                run = subprocess.run(command, env=environment, capture_output=True, timeout=60, check=False)
                statuses[run.returncode] += 1
                if run.returncode not in (0, 1):
                    print(f"{data!r}\n{run.stderr.decode(errors='replace')}")
    print(f"runs by exit status: {dict(statuses)}")
    return 1 if not statuses or set(statuses) - {0, 1} else 0


if __name__ == "__main__":
    sys.exit(main())
