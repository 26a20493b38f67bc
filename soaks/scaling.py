"""Ten times the input costs at most about ten times the CPU time and memory: ./soak scaling [WORD].

With WORD, only the features that have it in their names. Each is run at a size and at ten times that.
"""

import json
import random
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

import chain_model
import match3_model
import sevens_model
import tetromino_model
from _common import OCHI, cpu_seconds, ochi_json
from _server import serving

# Caches, and games that grow busier as they go, are allowed half as much again.
MOST_GROWTH = 15
NOISE_SECONDS = 0.01
SEED = 77


class Cost(NamedTuple):
    seconds: float
    megabytes: float


class Feature(NamedTuple):
    name: str
    size: int
    run: Callable[[int], Cost]


def ochi(*arguments: object, lines: list[object] | None = None) -> Cost:
    # Through GNU time, since a child of this process would start with its peak of memory.
    command = ["time", "-f", "%M", "-o", "peak", str(OCHI), *map(str, arguments)]
    text = "".join(json.dumps(line) + "\n" for line in lines or [])
    start = cpu_seconds()
    subprocess.run(command, input=text.encode(), stdout=subprocess.DEVNULL, check=True, cwd=FOLDER)
    return Cost(cpu_seconds() - start, int((FOLDER / "peak").read_text()) / 1024)


def sixball_case(chance: random.Random) -> object:
    rows = [" " * (y % 2) + " ".join(chance.choices("RBGPY.", k=10 - y % 2)) for y in range(chance.randint(1, 12))]
    return {"field": rows[::-1], "lean": chance.choice(["left", "right"])}


def dungeon_case(chance: random.Random) -> object:
    rows = ["".join(chance.choices("SRBG#+.", k=8)) for _ in range(3)]
    return {"position": {"hero": "mage", "floor": 2, "field": ["...@....", *rows]}, "moves": ["down", "wait"]}


def link_case(chance: random.Random) -> object:
    return {"seed": chance.randrange(10**6), "player": "cpu:1"}


CASES: dict[str, tuple[int, Callable[[random.Random], object]]] = {
    "sixball": (5000, sixball_case),
    "tetromino": (5000, tetromino_model.random_case),
    "chain": (5000, chain_model.random_case),
    "match3": (5000, match3_model.random_case),
    "dungeon": (2000, dungeon_case),
    "link": (1, link_case),
    "sevens": (5000, sevens_model.random_case),
}


@cache
def cases(game: str, count: int) -> list[object]:
    chance = random.Random(SEED)
    return [CASES[game][1](chance) for _ in range(count)]


def lines_through(game: str, arguments: list[object], count: int) -> Cost:
    return ochi(*arguments, lines=cases(game, count))


def long_keys(count: int) -> Cost:
    line = {"field": [], "piece": "T", "keys": "cw left ccw right " * (count // 4)}
    return ochi("sim", "tetromino", lines=[line] * 100)


def many_deals(count: int) -> Cost:
    return ochi("sim", "sevens", lines=[{"deals": count, "players": 5, "seed": SEED}])


def rules_features() -> Iterator[Feature]:
    for game, (size, _) in CASES.items():
        yield Feature(f"sim {game}, lines", size, partial(lines_through, game, ["sim", game]))
        bench: list[object] = ["bench", game, "--input", "-", "--ms", 1]
        yield Feature(f"bench {game}, lines", size, partial(lines_through, game, bench))
    yield Feature("sim tetromino, keys in a line", 1000, long_keys)
    yield Feature("sim sevens, deals in a line", 10_000, many_deals)


def arena(game: str, arguments: str, size: int) -> Cost:
    return ochi("arena", game, "--seed", SEED, "--threads", 1, *arguments.format(size).split())


# The size in games, and the players.
MATCHES = {
    "sixball": (30, "cpu:3,cpu:2"),
    "tetromino": (3, "cpu:3,cpu:2"),
    "chain": (30, "cpu:3,cpu:2"),
    "match3": (20, "cpu:3,cpu:2"),
    "dungeon": (3, "cpu:3"),
    "link": (1, "cpu:1"),
    "sevens": (50, "cpu:3,cpu:2,bold,random"),
}
# The size in moves, and a mode and a player with which a game goes on for ten times as many.
LONG_GAMES = {
    "sixball": (200, "--mode practice --players cpu:5"),
    "tetromino": (200, "--mode zen --players cpu:4"),
    "chain": (200, "--mode practice --players cpu:4"),
    "match3": (300, "--mode zen --players cpu:3"),
    "dungeon": (60, "--option first_fight=0 --players cpu:5"),
    "link": (40, "--mode untimed --players cpu:3"),
    "sevens": (9, "--mode match --option deals=9 --players cpu:3,cpu:2,bold,random"),
}
# A replay is so quick that these need longer games to be timed.
LONGER_FOR_REPLAY = {"sixball": 4, "tetromino": 8, "chain": 5}


@cache
def long_replay(game: str, moves: int) -> Path:
    folder = FOLDER / f"{game}-{moves}"
    ochi_json("arena", game, *LONG_GAMES[game][1].split(), "--games", 1, "--pieces", moves, "--save", folder)
    (file,) = folder.iterdir()
    if ochi_json("replay", file)["result"]["seats"][0]["moves"] < moves:
        sys.exit(f"The {game} game ended before move {moves}.")
    return file


def on_long_replay(command: str, game: str, moves: int) -> Cost:
    return ochi(command, long_replay(game, moves))


def match_features() -> Iterator[Feature]:
    for game, (size, players) in MATCHES.items():
        yield Feature(f"arena {game}, games", size, partial(arena, game, f"--players {players} --games {{}}"))
    for game, moves in {"sixball": 12, "tetromino": 12, "chain": 12, "match3": 12, "dungeon": 40}.items():
        thought = f"--players cpu:max --games 1 --pieces {moves} --think-ms {{}}"
        yield Feature(f"arena {game}, think-ms", 20, partial(arena, game, thought))
    for game, (size, setup) in LONG_GAMES.items():
        yield Feature(f"arena {game}, moves", size, partial(arena, game, setup + " --games 1 --pieces {}"))
        yield Feature(f"review {game}, moves", size, partial(on_long_replay, "review", game))
        yield Feature(
            f"replay {game}, moves", size * LONGER_FOR_REPLAY.get(game, 1), partial(on_long_replay, "replay", game)
        )


def tbp(queue: int, suggestions: int, think_ms: int) -> Cost:
    start = {"type": "start", "board": [], "queue": random.Random(SEED).choices("IOTLJSZ", k=queue)}
    return ochi("tbp", "--think-ms", think_ms, lines=[start, *[{"type": "suggest"}] * suggestions])


def server_under_load(games: str, matches: int) -> Cost:
    with tempfile.TemporaryDirectory() as data, serving("--data", data) as server:
        with subprocess.Popen(server.load_command(matches, 20, games), stdout=subprocess.PIPE) as load:
            assert load.stdout
            # It prints every ten seconds. By its first line all matches are under way.
            load.stdout.readline()
            start = server.cpu_seconds()
            load.stdout.readline()
            cost = Cost(server.cpu_seconds() - start, server.megabytes("VmHWM"))
            load.stdout.read()
        if load.returncode != 0:
            sys.exit("The load failed.")
        return cost


def server_with_site(files: int) -> Cost:
    with tempfile.TemporaryDirectory() as data, tempfile.TemporaryDirectory() as site:
        for name in ["index.html", *(f"{number}.js" for number in range(files))]:
            Path(site, name).write_text(name.ljust(30_000))
        with serving("--data", data, "--web", site) as server:
            for number in range(files):
                server.get(f"/{number}.js")
            return Cost(server.cpu_seconds(), server.megabytes("VmHWM"))


def service_features() -> Iterator[Feature]:
    yield Feature("tbp, suggestions", 50, lambda count: tbp(6, count, 2))
    yield Feature("tbp, queue", 1000, lambda count: tbp(count, 50, 2))
    yield Feature("tbp, think-ms", 20, lambda count: tbp(6, 5, count))
    yield Feature("serve, files", 200, server_with_site)
    yield Feature("serve falling games, matches", 30, partial(server_under_load, "sixball,tetromino,chain"))
    yield Feature("serve match3, matches", 20, partial(server_under_load, "match3"))
    yield Feature("serve link, matches", 5, partial(server_under_load, "link"))


def scales(feature: Feature, start: Cost) -> bool:
    small, large = feature.run(feature.size), feature.run(10 * feature.size)
    # The cost of starting would hide a small run's growth. What is left is taken as no less than the noise.
    work = [max(cost.seconds - start.seconds, NOISE_SECONDS) for cost in (small, large)]
    growths = [work[1] / work[0], large.megabytes / small.megabytes]
    is_good = max(growths) <= MOST_GROWTH
    print(
        f"{feature.name:32}{feature.size:6}  {small.seconds:6.3f} s to {large.seconds:6.3f} (x {growths[0]:4.1f})"
        f"  {small.megabytes:5.1f} MB to {large.megabytes:5.1f} (x {growths[1]:3.1f}){'' if is_good else '  FAILED'}",
        flush=True,
    )
    return is_good


with tempfile.TemporaryDirectory() as temporary:
    FOLDER = Path(temporary)
    starting = min(ochi("games") for _ in range(5))
    print(f"games, which is the cost of starting: {starting.seconds:.3f} s, {starting.megabytes:.1f} MB")
    features = [*rules_features(), *match_features(), *service_features()]
    results = [scales(feature, starting) for feature in features if "".join(sys.argv[1:2]) in feature.name]
sys.exit(not all(results) if results else "No feature has that in its name.")
