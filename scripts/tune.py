"""Tunes the weights of a game's CPU with CMA-ES, on games of `ochi arena`, and writes them to its bot/tuned.hpp."""

import argparse
import json
import os
import re
import subprocess
import sys
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean

import numpy
from cmaes import SepCMA
from trials import TRIALS, Report, Trial

ROOT = Path(__file__).resolve().parents[1]
LARGEST_WEIGHT = 10_000
# Measurements use seeds below this, so none was tuned to.
FIRST_SEED = 1_000_000
MEMBER_OR_NUMBER = re.compile(r"\.(\w+) =|(-?\d+)")


@dataclass(frozen=True)
class Weight:
    name: str
    value: int
    span: tuple[int, int]


def read_weights(source: str) -> list[Weight]:
    """The numbers of the initialiser `tuned`, in order."""
    weights, name = [], ""
    for found in MEMBER_OR_NUMBER.finditer(source, source.index(" tuned{"), source.rindex("};")):
        name = found[1] or name
        if found[2]:
            weights.append(Weight(name, int(found[2]), found.span()))
    return weights


def with_values(source: str, values: Sequence[int]) -> str:
    for weight, value in reversed(list(zip(read_weights(source), values, strict=True))):
        source = source[: weight.span[0]] + str(value) + source[weight.span[1] :]
    return source


class Space:
    """Maps CMA-ES's numbers, which have one scale, to weights around the present ones."""

    def __init__(self, weights: Sequence[Weight], trial: Trial) -> None:
        self.weights = weights
        self.free = [index for index, weight in enumerate(weights) if re.fullmatch(trial.weights, weight.name)]
        self.least_step = trial.least_step

    def step(self, weight: Weight) -> float:
        if weight.name.endswith("_percent"):
            return 2 + min(weight.value, 100 - weight.value) / 3
        return max(abs(weight.value) / 4, self.least_step.get(weight.name, self.least_step[""]))

    def values_at(self, point: Sequence[float]) -> list[int]:
        values = [weight.value for weight in self.weights]
        for index, offset in zip(self.free, point, strict=True):
            weight = self.weights[index]
            low, high = (0, 100) if weight.name.endswith("_percent") else (-LARGEST_WEIGHT, LARGEST_WEIGHT)
            values[index] = min(max(round(weight.value + offset * self.step(weight)), low), high)
        return values


def play_here(ochi: Path, arguments: Sequence[str]) -> Report:
    return dict(json.loads(subprocess.check_output([ochi, "arena", *arguments, "--threads", "1", "--json"])))


def play_on_ray(address: str, arguments: Sequence[str]) -> Report:
    from ochimono.__main__ import make_parser, request_of
    from ochimono.tournament import hold

    return hold(request_of(make_parser().parse_args(["arena", *arguments])), None, address)[0]


def fitness(options: argparse.Namespace, trial: Trial, values: Sequence[int], seed: int) -> float:
    players = ",".join(["tuned:" + " ".join(map(str, values)), *trial.rivals])
    games = options.games or trial.games
    arguments = [
        options.game,
        "--players",
        players,
        "--games",
        str(games),
        "--seed",
        str(seed),
        *trial.arguments.split(),
    ]
    return trial.fitness(play_on_ray(options.ray, arguments) if options.ray else play_here(options.ochi, arguments))


def tune(options: argparse.Namespace) -> None:
    trial = TRIALS[options.game][options.trial]
    file = options.file or ROOT / f"src/games/{options.game}/bot/tuned.hpp"
    source = file.read_text()
    space = Space(read_weights(source), trial)
    optimiser = SepCMA(numpy.zeros(len(space.free)), options.sigma, seed=options.seed, population_size=trial.population)
    generations = options.generations or trial.generations
    centres = []
    with ThreadPoolExecutor(trial.population if options.ray else options.threads) as pool:
        for generation in range(generations):
            points = [optimiser.ask() for _ in range(trial.population)]
            # All candidates of a generation play the same games.
            seed = FIRST_SEED * options.seed + generation
            jobs = [pool.submit(fitness, options, trial, space.values_at(point), seed) for point in points]
            results = [job.result() for job in jobs]
            optimiser.tell([(point, -result) for point, result in zip(points, results, strict=True)])
            print(f"generation {generation + 1} of {generations}: mean {fmean(results):.4g}", file=sys.stderr)
            # The games are noisy, so the centre wanders. Its recent mean is better than its last place.
            centres.append(numpy.mean(points, axis=0))
            centre = numpy.mean(centres[-1 - len(centres) // 4 :], axis=0)
            file.write_text(with_values(source, space.values_at(centre.tolist())))


def main() -> None:
    parser = argparse.ArgumentParser(prog="./tune", description=__doc__)
    parser.add_argument("game", choices=TRIALS)
    parser.add_argument("trial", nargs="?", help="as in scripts/trials.py. Default: the game's first")
    parser.add_argument("--generations", type=int, help="default: the trial's own")
    parser.add_argument("--games", type=int, help="for each candidate. Default: the trial's own")
    parser.add_argument("--sigma", type=float, default=1.0, help="how far from the present weights it begins to look")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--threads", type=int, default=os.cpu_count())
    parser.add_argument("--ray", metavar="ADDRESS", help="play the games on this Ray cluster")
    parser.add_argument("--file", type=Path, help="a copy of tuned.hpp, to work on in its place")
    parser.add_argument("--ochi", type=Path, default=ROOT / "build/release/bin/ochi")
    options = parser.parse_args()
    options.trial = options.trial or next(iter(TRIALS[options.game]))
    if options.trial not in TRIALS[options.game]:
        parser.error(f"{options.game} has no trial {options.trial} (it has: {', '.join(TRIALS[options.game])})")
    for name in ("generations", "games", "sigma", "seed", "threads"):
        if getattr(options, name) is not None and getattr(options, name) <= 0:
            parser.error(f"--{name} must be above zero")
    if options.ray:
        # Only a cluster needs the package.
        from ochimono._workers import connect

        connect(options.ray)
    tune(options)


if __name__ == "__main__":
    main()
