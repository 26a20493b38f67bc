"""The window's speed: ./soak window [PART...], where a part is start, idle, frames, replays or folders."""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from _common import OCHI, ochi_json

SIZES = [(1280, 720), (3840, 2160)]
MINUTE = 3600
# A person presses keys at random, and asks for a hint every second.
MATCHES = [
    "sixball versus human,cpu:max",
    "sixball watch cpu:max,cpu:max",
    "tetromino versus human,cpu:max",
    "tetromino watch cpu:max,cpu:max",
    "chain versus human,cpu:max",
    "chain watch cpu:max,cpu:max",
    "match3 versus human,cpu:max",
    "match3 watch cpu:max,cpu:max",
    "match3 poker cpu:5",
    "match3 quest cpu:5",
    "match3 raid cpu:5",
    "match3 battle human,cpu:5",
    "dungeon run human",
    "dungeon run cpu:max",
    "link versus human,cpu:max",
    "link versus cpu:max,cpu:max",
    "sevens match human,cpu:max,cpu:max,cpu:max",
    "sevens match cpu:max,cpu:max,cpu:max,cpu:max",
]
# With the moves that take about an hour.
LONG_GAMES = [
    ("sixball practice cpu:5", 2200),
    ("tetromino zen cpu:5", 6000),
    ("chain practice cpu:4", 2760),
    ("match3 zen cpu:4", 1740),
    ("link untimed cpu:3", 2310),
]
ENVIRONMENT = os.environ | {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
misses: list[str] = []


@dataclass
class Run:
    frames_ms: list[float]
    draft_seconds: float
    megabytes: float

    def at(self, share: float) -> float:
        return sorted(self.frames_ms)[round(share * (len(self.frames_ms) - 1))]


def hold(what: str, value: float, limit: float) -> None:
    if value > limit:
        misses.append(f"{what}: {value:.2f}, over {limit:.2f}")


def time_frames(folder: Path, count: int, *screen: object, size: tuple[int, int] = SIZES[0]) -> Run:
    command = [str(word) for word in (OCHI.with_name("ochi_frames"), folder, *size, count, *screen)]
    *frames, drafts, kilobytes = subprocess.check_output(command, env=ENVIRONMENT).split()
    return Run([int(each) / 1000 for each in frames], int(drafts) / 60, int(kilobytes) / 1024)


def cpu_seconds(process: int) -> float:
    return sum(int(file.read_text().split()[0]) for file in Path(f"/proc/{process}/task").glob("*/schedstat")) / 1e9


@contextmanager
def real_window(folder: Path) -> Iterator[tuple[int, float]]:
    """Yields its process once it has drawn the title, and the seconds that this took."""
    display = ["Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", "1280x720x24"]
    with subprocess.Popen(display, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            screen = {"DISPLAY": f":{int(server.stdout.readline())}", "SDL_VIDEODRIVER": "x11"}
            environment = ENVIRONMENT | screen | {"XDG_DATA_HOME": str(folder)}
            began = time.monotonic()
            with subprocess.Popen([OCHI.with_name("ochimono"), "--size", "1280x720"], env=environment) as game:
                try:
                    search = ["xdotool", "search", "--onlyvisible", "--name", "Ochimono - "]
                    while subprocess.run(search, env=environment, capture_output=True, check=False).returncode:
                        assert game.poll() is None, "the window did not open"
                        time.sleep(0.01)
                    yield game.pid, time.monotonic() - began
                finally:
                    game.terminate()
        finally:
            server.terminate()


def check_start(folder: Path) -> None:
    runs = []
    for _ in range(5):
        with real_window(folder) as (game, seconds):
            runs.append((seconds, cpu_seconds(game)))
    seconds, cpu = sorted(runs)[2]
    print(f"title: {seconds:.2f} s, {cpu:.2f} s of CPU (the median of five)")
    hold("seconds to the title", seconds, 0.3)


def check_idle(folder: Path) -> None:
    with real_window(folder) as (game, _):
        # Slow frames count for a second at most.
        time.sleep(70)
        before = cpu_seconds(game)
        time.sleep(10)
        percent = 10 * (cpu_seconds(game) - before)
    print(f"idle title: {percent:.2f}% of a core")
    hold("percent of a core when idle", percent, 2)


def check_frames(folder: Path) -> None:
    print(f"{'ms: median, 99%, longest; s with drafts':46}" + "".join(f"{f'{w}x{h}':>27}" for w, h in SIZES))
    for match in ["title", *MATCHES]:
        screen = [match] if match == "title" else ["play", *match.split()]
        runs = [time_frames(folder, MINUTE - 60, *screen, size=size) for size in SIZES]
        print(
            f"{match:46}"
            + "".join(f"{run.at(0.5):9.2f}{run.at(0.99):6.2f}{run.at(1):6.1f}{run.draft_seconds:6.1f}" for run in runs)
        )
        hold(f"ms at 99% in {match}", max(run.at(0.99) for run in runs), 2)


def record(folder: Path, match: str, moves: int) -> tuple[Path, float]:
    """Returns a new replay, and its minutes."""
    game, mode, player = match.split()
    saved = folder / f"{game}-{moves}"
    ochi_json("arena", game, "--mode", mode, "--players", player, "--games", 1, "--pieces", moves, "--save", saved)
    (file,) = saved.iterdir()
    return file, json.loads(file.read_text())["ticks"] / MINUTE


def check_replays(folder: Path) -> None:
    print(f"{'replay':24} minutes  open, ms  slowest seek, ms    MB")
    for match, moves in LONG_GAMES:
        costs = []
        for share in (10, 1):
            file, minutes = record(folder, match, moves // share)
            opening = time_frames(folder, 1, "open", file)
            seeking = time_frames(folder, 30, "seek", file)
            costs.append((opening.at(1) / minutes, opening.megabytes / minutes))
            print(f"{match:24}{minutes:8.1f}{opening.at(1):10.0f}{seeking.at(1):18.1f}{opening.megabytes:6.0f}")
            hold(f"ms to seek in {match}", seeking.at(1), 100)
        for short, long in zip(*costs, strict=True):
            hold(f"growth of the cost a minute in {match}", long / short, 1.5)


def check_folders(folder: Path) -> None:
    file, _ = record(folder, "tetromino zen cpu:3", 200)
    costs: dict[str, list[float]] = {"replays": [], "records": []}
    for count in (1000, 10_000):
        home = folder / f"home-{count}"
        (home / "replays").mkdir(parents=True)
        for index in range(count):
            os.link(file, home / "replays" / f"{index * 7919 % count}.json")
        table = {"game": "tetromino", "mode": "versus", "options": [], "wins": 1, "losses": 2, "draws": 0, "best": []}
        tables = [table | {"rivals": [f"rival{index}"]} for index in range(count)]
        (home / "records.json").write_text(json.dumps({"format": "ochimono records", "version": 2, "tables": tables}))
        for screen, times in costs.items():
            run = time_frames(home, 1, screen)
            times.append(run.at(1))
            print(f"{count} {screen}: {run.at(1):.0f} ms to open, {run.megabytes:.0f} MB")
    for screen, (few, many) in costs.items():
        hold(f"growth in time for ten times the {screen}", many / few, 13)


PARTS = {
    "start": check_start,
    "idle": check_idle,
    "frames": check_frames,
    "replays": check_replays,
    "folders": check_folders,
}
for part in sys.argv[1:] or PARTS:
    if part not in PARTS:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as temporary:
        PARTS[part](Path(temporary))
print("".join(f"missed: {miss}\n" for miss in misses), end="")
sys.exit(len(misses) > 0)
