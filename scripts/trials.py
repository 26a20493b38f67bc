"""What the tuner has a CPU play, and what it counts as better."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from statistics import fmean
from typing import Any

Report = Mapping[str, Any]


@dataclass(frozen=True)
class Trial:
    # A pattern for the names of those that are tuned. One that sets the scale is left out.
    weights: str
    # By name, or "" for the rest: how far a weight near zero is moved at first.
    least_step: Mapping[str, float]
    arguments: str
    # Of the arena's JSON. Higher is better.
    fitness: Callable[[Report], float]
    games: int
    generations: int
    rivals: tuple[str, ...] = ()
    population: int = 24


def all_but(*names: str) -> str:
    return f"(?!({'|'.join(names)})$).*"


def attack_in_all(report: Report) -> float:
    """Unlike attack a piece, this falls when the game is lost early."""
    player = report["players"][0]
    return float(player["attack_per_piece"] * player["stats"]["pieces"])


def wins(report: Report) -> float:
    return float(report["players"][0]["wins"] / report["games"])


def lead_in_attack(report: Report) -> float:
    """Wins alone are too noisy for a few games."""
    player, rival = report["players"]
    return float(player["attack_per_piece"] - rival["attack_per_piece"] / 2) + wins(report) / 8


def lead_in_wins(report: Report) -> float:
    """Like players with like pieces often lose on one tick, and that draw is no worse than a win and a loss."""
    return wins(report) - float(report["players"][1]["wins"] / report["games"])


def great_chains(report: Report) -> float:
    """A near miss counts for something, which makes the measure less noisy."""
    return fmean(min(score / 100_000, 1) ** 3 for score in report["players"][0]["best_chain_scores"])


def score(report: Report) -> float:
    return float(report["players"][0]["score"])


SIXBALL_VERSUS = ("buried_percent", "threat_percent", "finish", "crowding", "roomy_balls", "near_line")
CHAIN_VERSUS = ("nuisance", "bearable", "growth", "jab")

TRIALS = {
    "sixball": {
        "solo": Trial(all_but("attack", *SIXBALL_VERSUS), {"": 12}, "--pieces 100 --think-ms 1", attack_in_all, 40, 20),
        "versus": Trial("|".join(SIXBALL_VERSUS), {"": 8}, "--think-ms 1", lead_in_wins, 200, 8, ("cpu:max",), 12),
    },
    "tetromino": {
        "versus": Trial(
            all_but("attack"),
            {
                "": 25,
                "burst": 6,
                "step": 8,
                "step_squared": 2,
                "edge": 8,
                "lid": 8,
                "height": 8,
                "peril": 3,
                "finish": 3,
            },
            "--pieces 200 --think-ms 1 --ticks-per-move 32",
            lead_in_attack,
            6,
            24,
            ("cpu:5",),
        ),
    },
    "chain": {
        "solo": Trial(
            all_but(*CHAIN_VERSUS), {"": 40, "delay": 5, "peril": 15}, "--pieces 50 --think-ms 3", great_chains, 8, 30
        ),
        "versus": Trial(
            "|".join(CHAIN_VERSUS), {"": 4, "jab": 500}, "--think-ms 1", lead_in_wins, 24, 8, ("cpu:max",), 8
        ),
    },
    "match3": {
        "classic": Trial("classic_.*", {"": 10}, "--mode classic --pieces 200 --think-ms 1", score, 4, 10, (), 8),
        **{
            mode: Trial(
                f"{mode}_(?!points).*", {"": 10}, f"--mode {mode} --pieces 200 --think-ms 1", score, 4, 10, (), 8
            )
            for mode in ("timed", "zoo", "poker", "raid")
        },
        "versus": Trial(
            "versus_(?!points).*", {"": 10}, "--mode versus --think-ms 1", lead_in_wins, 12, 10, ("cpu:max",), 8
        ),
    },
    "dungeon": {"run": Trial(all_but("health"), {"": 2}, "--think-ms 1", score, 4, 20)},
    "sevens": {
        "deal": Trial(all_but("opener"), {"": 20}, "--think-ms 1", wins, 100, 20, ("random", "blocker", "tactician"))
    },
}
