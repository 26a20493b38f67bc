"""Lets a policy play as an `exec:` program."""

import json
import math
import sys
import zlib
from contextlib import redirect_stdout
from typing import Any

import gymnasium
import numpy

from ochimono._native import Error, IllegalAction
from ochimono._task import Task
from ochimono._values import Policy, as_action
from ochimono.catalogue import GAMES
from ochimono.env import Env


def take_seat(env: gymnasium.Env[Any, Any], policy: Policy) -> None:
    """Answers standard input until the match ends, with the observations and actions of `env`.

    A policy that was trained alone is not shown the rival's board. What it prints goes to standard error.
    """
    if not isinstance(env.unwrapped, Env):
        raise TypeError(f"take_seat needs one of Ochimono's single environments, not {env.unwrapped}")
    layer = env
    while isinstance(layer, gymnasium.Wrapper):
        changes_spaces = (layer.observation_space, layer.action_space) != (
            layer.env.observation_space,
            layer.env.action_space,
        )
        if changes_spaces or isinstance(layer, gymnasium.ObservationWrapper | gymnasium.ActionWrapper):
            raise TypeError(f"take_seat cannot apply the wrapper {type(layer).__name__}; do its work in the policy")
        layer = layer.env
    answers = sys.stdout
    with redirect_stdout(sys.stderr):
        for line in sys.stdin:
            print(json.dumps(_answer(env.unwrapped._task, policy, json.loads(line))), file=answers, flush=True)


def _answer(task: Task, policy: Policy, question: dict[str, Any]) -> Any:
    if question["game"] != task.game:
        raise Error(f"the policy is for {task.game}, and the match is of {question['game']}")
    if "observations" not in question:
        return {"wants": "numbers"}
    # A rival's board that the match lacks, or that is of another game, is left at zero.
    observation = numpy.zeros(task.observation_size, numpy.float32)
    start = 0
    for game, numbers in zip(task.seats[task.seat][0], question["observations"], strict=False):
        if len(numbers) == sum(map(math.prod, GAMES[game].parts.values())):
            observation[start : start + len(numbers)] = numbers
        start += len(numbers)

    if task.native.uses_buttons:
        answers = {action: {"press": button} for action, button in enumerate(GAMES[task.game].buttons)}
    else:
        answers = {
            action: move for action, move in zip(question["actions"], question["moves"], strict=True) if action >= 0
        }
    mask = numpy.zeros(task.action_count, numpy.bool_)
    mask[list(answers)] = True
    action = as_action(policy(observation, mask))
    if action not in answers:
        if not task.replaces_illegal or not 0 <= action < task.action_count:
            raise IllegalAction(f"the policy chose action {action}, which is not legal now")
        action = int(numpy.random.default_rng(zlib.crc32(observation.tobytes())).choice(list(answers)))
    return answers[action]
