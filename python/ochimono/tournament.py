"""`ochi arena` for Python, and for a cluster."""

import json
import os
import sys
from collections.abc import Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from pathlib import Path
from typing import Any, TypedDict

from ochimono import _native
from ochimono._values import Options, option_texts, text, whole
from ochimono._workers import on_ray, on_threads

# Short games go to a worker together. More at once would be too much to lose with it.
MOST_GAMES_A_JOB = 50
JOBS_A_CORE = 16


class Request(TypedDict):
    game: str
    players: str
    mode: str
    options: list[str]
    position: str
    games: int
    seed: str
    pieces: int
    think_ms: int
    ticks_per_move: int
    save: str


def arena(
    game: str,
    players: str | Sequence[str],
    *,
    games: int = 100,
    seed: int = 1,
    mode: str | None = None,
    options: Options | None = None,
    position: str = "",
    pieces: int = 0,
    think_ms: int = 0,
    ticks_per_move: int = 0,
    save: str | os.PathLike[str] = "",
    threads: int | None = None,
    ray: str | None = None,
) -> dict[str, Any]:
    """Lets bots play, and returns what `ochi arena --json` prints. `ray` is a cluster's address."""
    request = Request(
        game=text("game", game),
        players=players if isinstance(players, str) else ",".join(players),
        mode=text("mode", mode or ""),
        options=option_texts(options),
        position=text("position", position),
        games=whole("games", games),
        seed=str(seed),
        pieces=whole("pieces", pieces),
        think_ms=whole("think_ms", think_ms),
        ticks_per_move=whole("ticks_per_move", ticks_per_move),
        save=os.fspath(save),
    )
    return hold(request, threads, ray)[0]


def hold(request: Request, threads: int | None, ray: str | None) -> tuple[dict[str, Any], list[list[str]], bool]:
    """The report, the same as a table, and whether a player forfeited or a replay was lost."""
    tournament, games = _native.Arena(**request), request["games"]
    if threads is not None:
        whole("threads (from 1 to 256)", threads, range(1, 257))
    if request["save"]:
        Path(request["save"]).mkdir(parents=True, exist_ok=True)
    results: dict[int, _native.GameResult] = {}
    with on_ray(_play, ray) if ray else on_threads(_play, threads) as workers:
        size = min(max(games // (JOBS_A_CORE * workers.cores), 1), MOST_GAMES_A_JOB)
        # With few games, each search gets the spare cores of this machine.
        threads_a_game = 1 if ray else min(max(workers.cores // games, 1), 256)
        waiting = list(reversed(range(0, games, size)))
        running: set[Future[dict[int, _native.GameResult]]] = set()
        while waiting or running:
            # Enough are queued for a cluster to see that it should grow.
            while waiting and len(running) < JOBS_A_CORE * workers.cores:
                numbers = range(games)[waiting.pop() :][:size]
                running.add(workers.start(_native.version, request, numbers, threads_a_game))
            done, running = wait(running, return_when=FIRST_COMPLETED)
            for future in done:
                for number, result in future.result().items():
                    tournament.save_replay(number, result)
                    sys.stderr.write(result.troubles.decode(errors="replace"))
                    results[number] = result
    report, table, has_failed = tournament.report([results[number] for number in range(games)])
    return json.loads(report), table, has_failed


def _play(version: str, request: Request, numbers: range, threads: int) -> dict[int, _native.GameResult]:
    if version != _native.version:
        raise _native.Error(f"it has Ochimono {_native.version}, and the tournament is of {version}")
    tournament = _native.Arena(**request)
    return {number: tournament.play(number, threads) for number in numbers}
