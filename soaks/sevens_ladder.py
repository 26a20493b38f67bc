"""Over 4,000 deals each Sevens level must beat three of the one below, and `cpu:max` must reach its goals."""

import sys
from itertools import pairwise

from _common import ochi_json

DEALS = 4000
LEVELS = ("cpu:1", "cpu:2", "cpu:3", "cpu:4", "cpu:5", "cpu:max")
GOALS = {"random": 0.60, "blocker": 0.53}
FAIR_SHARE = 0.25
SLOWEST_MS = 50


def first_places(player: str, rival: str) -> tuple[float, float, float]:
    """Its share against three of `rival`, the low end of the 95% interval, and its milliseconds a move."""
    players = ",".join([player] + [rival] * 3)
    own = ochi_json("arena", "sevens", "--players", players, "--games", DEALS, "--seed", 2027)["players"][0]
    share, (low, high), ms = own["wins"] / DEALS, own["win_rate_interval"], own["ms_per_move"]
    print(
        f"{player} against three {rival}: first in {share:.1%} ({low:.1%} to {high:.1%}), {ms:.3f} ms a move",
        flush=True,
    )
    return share, low, ms


failed = False
for opponent, goal in GOALS.items():
    won, _, time = first_places("cpu:max", opponent)
    failed |= won < goal or time > SLOWEST_MS
for weaker, stronger in pairwise(LEVELS):
    failed |= first_places(stronger, weaker)[1] <= FAIR_SHARE
sys.exit(failed)
