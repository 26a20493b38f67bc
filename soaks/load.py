"""A server on one core holds 1,000 two-player matches for ten minutes: relay delay stays low, and memory level.

It needs two quiet cores. Arguments, if any: MATCHES SECONDS GAME[,GAME...].
"""

import json
import os
import subprocess
import sys
import tempfile

from _server import Server, first_number, serving

MATCHES, SECONDS, GAMES = sys.argv[1:] or ["1020", "600", "sixball,tetromino,chain"]
# A few are always between two matches.
FEWEST_PLAYING = int(MATCHES) / 1.02
LONGEST_P99_MS = 10
MOST_GROWTH = 1.05


def on_core(index: int) -> list[str]:
    return ["taskset", "-c", str(sorted(os.sched_getaffinity(0))[index])]


def run(server: Server) -> bool:
    command = [*on_core(1), *server.load_command(MATCHES, SECONDS, GAMES)]
    megabytes: list[float] = []
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as load:
        assert load.stdout
        for line in load.stdout:
            figures = json.loads(line)
            megabytes.append(server.megabytes())
            busy = first_number(r"^ochi_load (.*)", server.get("/metrics").decode())
            print(f"{line.strip()}  load {busy:.2f}  {megabytes[-1]:.1f} MB", flush=True)
    if load.returncode != 0:
        return False
    half = len(megabytes) // 2
    growth = max(megabytes[half:]) / max(megabytes[:half])
    print(f"The last line is the whole run. The second half's peak of memory is {growth:.3f} times the first's.")
    is_quick = figures["p99_ms"] < LONGEST_P99_MS and figures["overruled"] + figures["refusals"] == 0
    return bool(is_quick and figures["playing"] >= FEWEST_PLAYING and growth < MOST_GROWTH)


with tempfile.TemporaryDirectory() as data, serving("--data", data, launcher=on_core(0)) as started:
    has_passed = run(started)
sys.exit(not has_passed)
