"""cpu:max against its goals: ./soak strength [GAME|peer].

With TBP_PEER set to a bot's command, tetromino also plays against that. Both then get one core, which the peer has only
while we wait for it, so run it on a quiet machine. The seeds are not the tuner's.
"""

import os
import sys
from collections.abc import Iterator
from typing import Any

from _common import ochi_json

PEER = os.environ.get("TBP_PEER")
# What was measured, its 95% interval or its count, its goal, and the milliseconds of a move.
Finding = tuple[str, float, str, float, float]


def arena(game: str, players: str, games: int, arguments: str) -> Any:
    words = ["--players", players, "--games", games, "--seed", 2027, *arguments.split()]
    # The exit status is 1 where a program has forfeited a game.
    return ochi_json("arena", game, *words, may_fail="tbp:" in players)["players"]


def between(interval: list[float]) -> str:
    return "{:.3f} to {:.3f}".format(*interval)


def attack(what: str, player: Any, goal: float) -> Finding:
    return what, player["attack_per_piece"], between(player["attack_per_piece_interval"]), goal, player["ms_per_move"]


def share(what: str, hits: int, games: int, goal: float, player: Any) -> Finding:
    return what, hits / games, f"{hits} of {games}", goal, player["ms_per_move"]


def sixball() -> Iterator[Finding]:
    for pieces, games in ((100, 40), (1000, 10)):
        (player,) = arena("sixball", "cpu:max", games, f"--mode practice --pieces {pieces} --think-ms 50")
        yield attack(f"attack a piece over {pieces} pieces", player, 11)


def tetromino() -> Iterator[Finding]:
    yield attack("attack a piece", arena("tetromino", "cpu:max", 8, "--mode zen --pieces 500 --think-ms 55")[0], 0.8)


def peer() -> Iterator[Finding]:
    if PEER:
        os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
        ours, theirs = arena("tetromino", f"cpu:max,tbp:nice -n 19 {PEER}", 200, "--think-ms 10 --ticks-per-move 20")
        for player in (ours, theirs):
            print("peer:", {key: player[key] for key in ("attack_per_piece", "ms_per_move", "forfeits", "stats")})
        # A peer may forfeit by a rule that it has otherwise, which says nothing of its strength.
        yield share("wins, without the peer's forfeits", ours["wins"] - theirs["forfeits"], 200, 2 / 3, ours)


def chain() -> Iterator[Finding]:
    games = 100
    (player,) = arena("chain", "cpu:max", games, "--pieces 50 --think-ms 100")
    hits = sum(score >= 100_000 for score in player["best_chain_scores"])
    yield share("games with a chain of 100,000", hits, games, 0.85, player)


def sevens() -> Iterator[Finding]:
    for rival, goal in (("random", 0.60), ("blocker", 0.53)):
        player = arena("sevens", f"cpu:max,{rival},{rival},{rival}", 4000, "")[0]
        what = f"first places against three {rival}"
        yield what, player["wins"] / 4000, between(player["win_rate_interval"]), goal, player["ms_per_move"]


missed = False
for check in (sixball, tetromino, chain, sevens, peer):
    for what, value, spread, goal, ms in check() if sys.argv[1:] in ([], [check.__name__]) else ():
        print(f"{check.__name__}: {what}: {value:.3f} ({spread}), goal {goal:.2f}, {ms:.1f} ms", flush=True)
        missed |= value < goal
sys.exit(missed)
