"""A server on one core holds 1,000 two-player matches for ten minutes: relay delay stays low, and memory level.

It needs two quiet cores. Arguments, if any: MATCHES SECONDS GAME[,GAME...].
"""

import json
import os
import re
import resource
import subprocess
import sys
import tempfile
import urllib.request
from pathlib import Path

from _common import OCHI

MATCHES, SECONDS, GAMES = sys.argv[1:] or ["1020", "600", "sixball,tetromino,chain"]
# A few are always between two matches.
FEWEST_PLAYING = int(MATCHES) / 1.02
LONGEST_P99_MS = 10
MOST_GROWTH = 1.05


def on_core(index: int) -> list[str]:
    return ["taskset", "-c", str(sorted(os.sched_getaffinity(0))[index])]


def first_number(pattern: str, text: str) -> float:
    return float(re.findall(pattern, text, re.MULTILINE)[0])


def run(server: "subprocess.Popen[str]") -> bool:
    assert server.stdout
    port = int(first_number(r":(\d+)/", server.stdout.readline()))
    metrics = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    command = [*on_core(1), str(OCHI.with_name("ochi_load")), str(port), MATCHES, SECONDS, GAMES]
    megabytes: list[float] = []
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as load:
        assert load.stdout
        for line in load.stdout:
            figures = json.loads(line)
            megabytes.append(first_number(r"VmRSS:\s*(\d+)", Path(f"/proc/{server.pid}/status").read_text()) / 1024)
            busy = first_number(r"^ochi_load (.*)", metrics.open(f"http://127.0.0.1:{port}/metrics").read().decode())
            print(f"{line.strip()}  load {busy:.2f}  {megabytes[-1]:.1f} MB", flush=True)
    if load.returncode != 0:
        return False
    half = len(megabytes) // 2
    growth = max(megabytes[half:]) / max(megabytes[:half])
    print(f"The last line is the whole run. The second half's peak of memory is {growth:.3f} times the first's.")
    is_quick = figures["p99_ms"] < LONGEST_P99_MS and figures["overruled"] + figures["refusals"] == 0
    return bool(is_quick and figures["playing"] >= FEWEST_PLAYING and growth < MOST_GROWTH)


resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
with tempfile.TemporaryDirectory() as data:
    serve = [*on_core(0), str(OCHI), "serve", "--listen", "127.0.0.1:0", "--data", data]
    with subprocess.Popen(serve, stdout=subprocess.PIPE, text=True) as process:
        try:
            has_passed = run(process)
        finally:
            process.terminate()
sys.exit(not has_passed)
