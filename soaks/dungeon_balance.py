"""The dungeon's balance: chance never wins, skill does, every hero can, and each floor is harder than the last."""

import sys
from dataclasses import dataclass
from itertools import pairwise
from statistics import mean

from _common import ochi_json

GAMES = 600
LAST_FLOOR = 6
HEROES = ("knight", "mage", "ranger")
PLAYERS = ("random", "cpu:1", "cpu:2", "cpu:3", "cpu:4", "cpu:5", "cpu:max")


@dataclass
class Runs:
    wins: int
    floors: list[int]

    @property
    def win_rate(self) -> float:
        return self.wins / len(self.floors)

    @property
    def floors_cleared(self) -> float:
        return (sum(self.floors) - len(self.floors) + self.wins) / len(self.floors)

    def deaths(self, floor: int) -> int:
        return self.floors.count(floor) - (self.wins if floor == LAST_FLOOR else 0)

    def risk(self, floor: int) -> float:
        """The share of those who reach the floor that end on it; all, where none reach it."""
        arrivals = sum(reached >= floor for reached in self.floors)
        return self.deaths(floor) / arrivals if arrivals else 1


def play(player: str, games: int, hero: int = 0) -> Runs:
    arguments = ("--players", player, "--games", games, "--seed", 2027, "--option", f"hero={hero}")
    (result,) = ochi_json("arena", "dungeon", *arguments)["players"]
    runs = Runs(result["wins"], result["floors"])
    low, high = result["win_rate_interval"]
    print(
        f"{player} as {('any hero', *HEROES)[hero]}: {runs.wins} wins of {games} ({low:.0%} to {high:.0%}),",
        f"{runs.floors_cleared:.2f} floors cleared, {result['score']:.0f} points,",
        f"ends by floor {[runs.deaths(floor) for floor in range(1, LAST_FLOOR + 1)]}",
        flush=True,
    )
    return runs


def main() -> int:
    by_player = {player: play(player, GAMES // 6 if player == "cpu:max" else GAMES) for player in PLAYERS}
    by_hero = [play("cpu:5", GAMES // 2, hero) for hero in range(1, len(HEROES) + 1)]
    # One level alone never ends on the first floors, or never sees the last.
    levels = [by_player[f"cpu:{level}"] for level in range(1, 5)]
    risks = [mean(runs.risk(floor) for runs in levels) for floor in range(1, LAST_FLOOR + 1)]
    print("risk by floor, the mean of cpu:1 to cpu:4:", ", ".join(f"{risk:.1%}" for risk in risks))

    checks = {
        "random almost never wins": by_player["random"].win_rate < 0.01,
        "cpu:5 usually wins": by_player["cpu:5"].win_rate > 0.75,
        "every hero can win": all(runs.win_rate > 0.6 for runs in by_hero),
        "each level gets further": all(a.floors_cleared < b.floors_cleared for a, b in pairwise(by_player.values())),
        "each floor is riskier": all(above < below for above, below in pairwise(risks)),
    }
    for claim, holds in checks.items():
        print(f"{claim}: {'yes' if holds else 'NO'}")
    return 0 if all(checks.values()) else 1


if __name__ == "__main__":
    sys.exit(main())
