"""The speed of the vector environment on one core: through Python, and for the same steps in a loop of C++.

With BUTTONS_PEER set to a program, that is timed in turn with tetromino's buttons. It is run as `PEER GAMES`, and must
print JSON with `per_second`. Each figure is the best of five.
"""

import json
import os
import subprocess
import sys
import time
from collections.abc import Callable
from typing import Any, Literal

import gymnasium
import numpy
from numpy.typing import NDArray

import ochimono

PEER = os.environ.get("BUTTONS_PEER")
ROUNDS = 5
GOAL = 27e6
# The peer has these seven, and a hard drop costs the most, so it comes as often.
PEERS_BUTTONS = ("none", "left", "right", "turn_right", "soft_drop", "hard_drop", "hold")


def random_play(env: ochimono.VectorEnv, seconds: float) -> NDArray[numpy.int64]:
    """Rows of actions that are legal again after the same reset."""
    env.reset(seed=2027)
    env.action_space.seed(2027)
    rows: list[Any] = []
    start = time.perf_counter()
    while time.perf_counter() - start < seconds or len(rows) < 20:
        rows.append(env.action_space.sample())
        env.step(rows[-1])
    return numpy.array(rows)


def rates(env: ochimono.VectorEnv, rows: NDArray[numpy.int64]) -> tuple[float, float]:
    """Steps a second, through Python and in C++."""
    through_python, native = [], []
    for _ in range(ROUNDS):
        env.reset(seed=2027)
        start = time.perf_counter()
        for actions in rows:
            # As in a training loop, the last result is held while the next is made.
            _result = env.step(actions)
        through_python.append(time.perf_counter() - start)
        env.reset(seed=2027)
        native.append(env._open_batch().time_steps(rows))
    return rows.size / min(through_python), rows.size / min(native)


def against_peer(games: int) -> float:
    env = ochimono.VectorEnv("tetromino", games, actions="buttons")
    buttons = [ochimono.GAMES["tetromino"].buttons.index(name) for name in PEERS_BUTTONS]
    ours, native = rates(env, numpy.random.default_rng(2027).choice(buttons, (2**22 // games, games)))
    line = f"tetromino, the peer's buttons, {games:,} games: {ours / 1e6:.1f} million ({ours / native:.0%} of C++)"
    if PEER:
        theirs = json.loads(subprocess.check_output([PEER, str(games)]))["per_second"]
        line += f"; the peer {theirs / 1e6:.1f} million, ratio {ours / theirs:.2f}"
    print(line, flush=True)
    return ours


def microseconds(call: Callable[[], object], times: int = 500) -> float:
    start = time.perf_counter()
    for _ in range(times):
        call()
    return (time.perf_counter() - start) / times * 1e6


def time_single_calls(game: str) -> None:
    env = gymnasium.make(f"ochimono/{game}-v0", illegal="random")
    env.reset(seed=2027)
    step = microseconds(lambda: env.step(env.action_space.sample())[2] and env.reset())
    state = ochimono.State(game, seed=2027)
    for _ in range(5):
        state.step(state.legal_actions()[-1])
    action = state.legal_actions()[0]
    clone, child = microseconds(state.clone), microseconds(lambda: state.clone().step(action))
    state.render()
    picture = microseconds(state.render, 10) / 1000
    print(f"{game}: Env step {step:.0f} µs, clone {clone:.1f} µs, with a step {child:.0f} µs, picture {picture:.0f} ms")


def main() -> int:
    best = max(against_peer(games) for games in (64, 256, 1024, 4096, 16384))
    worst_share = 1.0
    for game, about in ochimono.GAMES.items():
        kinds: list[Literal["moves", "buttons"]] = ["moves", "buttons"] if about.buttons else ["moves"]
        for kind in kinds:
            env = ochimono.VectorEnv(game, 256, actions=kind)
            ours, native = rates(env, random_play(env, 0.3))
            worst_share = min(worst_share, ours / native)
            print(f"{game}, {kind}: {ours:,.0f} steps a second, {ours / native:.0%} of C++", flush=True)
    for game in ochimono.GAMES:
        time_single_calls(game)
    print(f"The goal of {GOAL / 1e6:.0f} million is {'met' if best >= GOAL else 'not met'} on this machine.")
    return 0 if worst_share >= 0.5 else 1


if __name__ == "__main__":
    sys.exit(main())
