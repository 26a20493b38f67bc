"""Turns the arguments that environments and states share into the native task."""

import math
from collections.abc import Mapping, Sequence
from typing import Any, Literal, TypedDict, cast

from ochimono import _native
from ochimono._values import Observation, Options, Policy, is_second, option_texts, reward_weights, text, whole
from ochimono.catalogue import GAMES


class Rules(TypedDict, total=False):
    """Keywords of `State`, `Env` and `VectorEnv`."""

    mode: str | None
    seats: int | None
    options: Options | None
    position: str
    actions: Literal["moves", "buttons"]
    reward: str | Mapping[str, float] | None
    illegal: Literal["raise", "random"]
    think_ms: int
    ticks_per_move: int


Opponent = str | Policy | Sequence[str | Policy] | None


class Task:
    def __init__(self, game: str, rules: Rules, opponent: Opponent = None, seat: int = 0, alone: bool = False) -> None:
        """With `alone`, the caller plays every seat."""
        for name in rules.keys() - Rules.__optional_keys__:
            raise TypeError(f"unknown argument {name!r}")
        is_listed = isinstance(opponent, Sequence) and not isinstance(opponent, str)
        rivals: Sequence[Any] = cast(Sequence[Any], opponent) if is_listed else [] if opponent is None else [opponent]
        request = _native.TaskRequest()
        request.game = text("game", game)
        request.mode = text("mode", rules.get("mode") or "")
        request.rivals = ["agent" if callable(rival) else _built_in(rival) for rival in rivals]
        request.seat_count = None if rules.get("seats") is None else whole("seats", rules["seats"])
        request.seat = whole("seat", seat)
        request.is_self_play = alone
        request.options = option_texts(rules.get("options"))
        request.position = text("position", rules.get("position", ""))
        request.uses_buttons = is_second("actions", rules.get("actions", "moves"), "moves", "buttons")
        request.replaces_illegal = is_second("illegal", rules.get("illegal", "raise"), "raise", "random")
        request.reward = reward_weights(rules.get("reward"))
        request.think_ms = whole("think_ms", rules.get("think_ms", 0))
        request.ticks_per_move = whole("ticks_per_move", rules.get("ticks_per_move", 0))
        self._request = request
        self._open()
        others = [other for other in range(len(self.seats)) if other != self.seat]
        by_seat = zip(others, list(rivals) * len(others), strict=False)
        self.policies: dict[int, Policy] = {other: rival for other, rival in by_seat if callable(rival)}

    def _open(self) -> None:
        self.native = _native.Task(self._request)
        self.seats = self.native.seats
        self.seat = self.native.seat
        observed, self.observation_size, self.action_count = self.seats[self.seat]
        self.game = observed[0]
        self.replaces_illegal = self._request.replaces_illegal

    def __getstate__(self) -> tuple[dict[str, Any], dict[int, Policy]]:
        fields = [name for name, member in vars(_native.TaskRequest).items() if isinstance(member, property)]
        return {name: getattr(self._request, name) for name in fields}, self.policies

    def __setstate__(self, state: tuple[dict[str, Any], dict[int, Policy]]) -> None:
        fields, self.policies = state
        self._request = _native.TaskRequest()
        for name, value in fields.items():
            setattr(self._request, name, value)
        self._open()

    def split(self, observation: Observation, seat: int) -> dict[str, Observation]:
        observed, size, _ = self.seats[whole("the seat", seat, range(len(self.seats)))]
        if observation.shape[-1:] != (size,):
            raise _native.Error(f"an observation has {size} numbers, and this has the shape {observation.shape}")
        parts, start = {}, 0
        for board, game in enumerate(observed):
            for name, shape in GAMES[game].parts.items():
                end = start + math.prod(shape)
                key = f"rival_{name}" if board else name
                parts[key] = observation[..., start:end].reshape(observation.shape[:-1] + shape)
                start = end
        return parts


def _built_in(opponent: object) -> str:
    if opponent == "agent":
        raise _native.Error('"agent" is no opponent; give a policy, or play every seat of a State')
    return text("an opponent that is no policy", opponent)
