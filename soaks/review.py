"""The coach reviews three minutes of any game in under ten seconds of CPU time, and seldom faults the best CPU."""

import sys
import tempfile
from pathlib import Path

from _common import cpu_seconds, ochi_json

THREE_MINUTES = 3 * 60 * 60
MOST_SECONDS = 10
MOST_PERCENT_FOR_BEST = 5
# The game, its mode, its seats, the games to play and the moves in each.
MATCHES = [
    ("sixball", "versus", 2, 4, 200),
    ("tetromino", "versus", 2, 2, 700),
    ("chain", "versus", 2, 4, 200),
    ("match3", "versus", 2, 3, 200),
    ("match3", "battle", 2, 6, 200),
    ("match3", "poker", 1, 3, 150),
    ("dungeon", "run", 1, 2, 1500),
    ("link", "versus", 2, 2, 2000),
    ("sevens", "deal", 4, 8, 100),
]


def review(game: str, mode: str, players: list[str], games: int, moves: int) -> tuple[float, int, int]:
    """The seconds for three minutes of play, the mistakes and the decisions."""
    with tempfile.TemporaryDirectory() as folder:
        match = ["--mode", mode, "--players", ",".join(players), "--pieces", moves]
        ochi_json("arena", game, *match, "--games", games, "--seed", 2027, "--save", folder)
        start = cpu_seconds()
        reviews = [ochi_json("review", file) for file in Path(folder).iterdir()]
        seconds = cpu_seconds() - start
    return (
        seconds * THREE_MINUTES / sum(each["ticks"] for each in reviews),
        sum(len(each["mistakes"]) for each in reviews),
        sum(seat["decisions"] for each in reviews for seat in each["seats"]),
    )


failures = 0
for game, mode, seats, games, moves in MATCHES:
    for player in ("cpu:max", "cpu:3", "cpu:1"):
        seconds, mistakes, decisions = review(game, mode, [player] * seats, games, moves)
        percent = 100 * mistakes / decisions
        is_wrong = seconds >= MOST_SECONDS or (player == "cpu:max" and percent > MOST_PERCENT_FOR_BEST)
        failures += is_wrong
        print(
            f"{game} {mode} {player}: {seconds:.1f} s, {mistakes} mistakes in {decisions} decisions ({percent:.1f}%)"
            + (" FAILED" if is_wrong else "")
        )
sys.exit(failures > 0)
