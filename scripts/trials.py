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


def great_chains(report: Report) -> float:
    """A near miss counts for something, which makes the measure less noisy."""
    return fmean(min(score / 100_000, 1) ** 3 for score in report["players"][0]["best_chain_scores"])


SIXBALL_VERSUS = ("buried_percent", "threat_percent", "finish", "crowding", "roomy_balls", "near_line")

TRIALS = {
    "sixball": {
        "solo": Trial(all_but("attack", *SIXBALL_VERSUS), {"": 12}, "--pieces 100 --think-ms 1", attack_in_all, 16, 60),
    },
    "tetromino": {
        "versus": Trial(
            all_but("attack"),
            {"": 25, "burst": 6, "step_squared": 2, "peril": 3, "finish": 3, "step": 8, "edge": 8, "lid": 8, "height": 8},
            "--pieces 200 --think-ms 1 --ticks-per-move 32",
            lead_in_attack,
            6,
            36,
            ("cpu:5",),
        ),
    },
    "chain": {
        "solo": Trial(
            all_but("nuisance"), {"": 40, "delay": 5, "peril": 15}, "--pieces 50 --think-ms 3", great_chains, 8, 40
        ),
    },
}
