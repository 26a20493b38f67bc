"""Runs a tournament and the tuner here and on two Ray workers, and leaves the results in a folder."""

import os
import shutil
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path

import ray

ROOT = Path(__file__).resolve().parents[2]
FOLDER = Path(sys.argv[1])


def start_arena(name, *arguments):
    # The bot notes the process that plays its game. For the kill, the third waits to be in mid-game.
    log = FOLDER / f"{name}.workers"
    note = f"echo $PPID >>'{log}'"
    pause = f"[ -e '{log}.wait' ] && [ $(wc -l <'{log}') = 3 ] && sleep 5"
    bot = f"exec:{note}; {pause}; '{sys.executable}' '{ROOT}/examples/sixball_bot.py'"
    command = [sys.executable, "-m", "ochimono", "arena", "sixball", "--players", f"cpu:3,{bot}", "--json"]
    return subprocess.Popen(
        [*command, "--games", "12", "--pieces", "30", *arguments], stdout=subprocess.PIPE, text=True
    )


def keep_report(name, arena):
    (FOLDER / f"{name}.json").write_text(arena.communicate()[0].replace(f"{name}.workers", ""))
    assert arena.returncode == 0


def tune(name, *arguments):
    file = shutil.copy(FOLDER / "start.hpp", FOLDER / f"{name}.hpp")
    trial = ["sevens", "--generations", "2", "--games", "2", "--file", file]
    subprocess.run([sys.executable, "-B", ROOT / "scripts/tune.py", *trial, *arguments], check=True)


assert [name for _, name in socket.if_nameindex()] == ["lo"], "Ray may run only where there is nothing but loopback"
cluster = ray.init(address="local", include_dashboard=False, _node_ip_address="127.0.0.1", num_cpus=2)
address = cluster.address_info["gcs_address"]

keep_report("here", start_arena("here", "--threads", "1"))
keep_report("cluster", start_arena("cluster", "--ray", address))

log = FOLDER / "killed.workers"
log.touch()
Path(f"{log}.wait").touch()
arena = start_arena("killed", "--ray", address)
while arena.poll() is None and len(log.read_text().split()) < 3:
    time.sleep(0.01)
os.kill(int(log.read_text().split()[2]), signal.SIGKILL)
keep_report("killed", arena)

shutil.copy(ROOT / "src/games/sevens/bot/tuned.hpp", FOLDER / "start.hpp")
tune("here")
tune("cluster", "--ray", address)
ray.shutdown()
