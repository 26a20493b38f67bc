"""Rates the CPU levels of each game that has rivals: ./soak ladder [GAME [GAMES]].

A step is the Elo difference that a level's wins against the one below amount to. The four steps from level 1 to 5 must
each lie within a quarter of their mean, give or take what chance allows, and cpu:max must beat level 5.
"""

import math
import sys
from itertools import pairwise
from statistics import fmean

from _common import ochi_json

LEVELS = ["cpu:1", "cpu:2", "cpu:3", "cpu:4", "cpu:5", "cpu:max"]
TOLERANCE = 0.25
# The rivals of a level, and the games that they play.
LADDERS = {
    "sixball": (1, 1000),
    "tetromino": (1, 600),
    "chain": (1, 1000),
    "match3": (1, 400),
    "sevens": (3, 4000),
}


def elo(share: float, rivals: int) -> float:
    share = min(max(share, 0.0005), 0.9995)
    return 400 * math.log10(rivals * share / (1 - share))


def is_even(game: str, rivals: int, games: int) -> bool:
    steps = []
    for weaker, stronger in pairwise(LEVELS):
        count = games // 10 if stronger == "cpu:max" and rivals == 1 else games
        players = ",".join([stronger] + [weaker] * rivals)
        player = ochi_json("arena", game, "--players", players, "--games", count, "--seed", 2027)["players"][0]
        step, low, high = (elo(share, rivals) for share in [player["wins"] / count, *player["win_rate_interval"]])
        print(f"{game}: {stronger} wins {player['wins']} of {count}: {step:+.0f} ({low:.0f} to {high:.0f})", flush=True)
        steps.append((step, low, high))
    *fair, top = steps
    mean = fmean(step for step, _, _ in fair)
    return top[0] > 0 and all(low < mean * (1 + TOLERANCE) and high > mean * (1 - TOLERANCE) for _, low, high in fair)


uneven = [
    game
    for game, (rivals, games) in LADDERS.items()
    if sys.argv[1:2] in ([], [game]) and not is_even(game, rivals, int(sys.argv[2]) if sys.argv[2:] else games)
]
sys.exit(f"The levels are uneven in {', '.join(uneven)}." if uneven else 0)
