"""Each CPU level of link must outscore the one below in solo rounds, by more than their 95% intervals."""

import sys

from _common import ochi_json

ROUNDS = 50

failed = False
weaker_high = 0.0
for name in ["cpu:1", "cpu:2", "cpu:3", "cpu:4", "cpu:5", "cpu:max"]:
    (player,) = ochi_json("arena", "link", "--players", name, "--games", ROUNDS, "--seed", 2027)["players"]
    low, high = player["score_interval"]
    stats = ", ".join(f"{key} {value:.1f}" for key, value in player["stats"].items())
    print(f"{name}: {player['score']:,.0f} ({low:,.0f} to {high:,.0f}); {stats}")
    failed |= low <= weaker_high
    weaker_high = high
sys.exit(failed)
