"""In every game of attacks, each CPU level must beat the one below in 70% of 200 games."""

import sys
from itertools import pairwise

from _common import ochi_json

GAMES = 200
NEEDED = 0.7

failed = False
for game in (game for game in ochi_json("games")["games"] if "watch" in game["modes"]):
    for weaker, stronger in pairwise(name for name in game["players"] if name.startswith("cpu:")):
        result = ochi_json("arena", game["id"], "--players", f"{stronger},{weaker}", "--games", GAMES, "--seed", 2027)
        wins, (low, high) = result["players"][0]["wins"], result["players"][0]["win_rate_interval"]
        print(f"{game['id']}: {stronger} beats {weaker} in {wins} of {GAMES} ({low:.0%} to {high:.0%})")
        failed |= wins < NEEDED * GAMES
sys.exit(failed)
