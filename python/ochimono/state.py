"""A match that the caller plays in every seat, for search and self-play."""

import json
from os import PathLike
from typing import Any, Self, SupportsIndex, Unpack

from ochimono import _native
from ochimono._task import Rules, Task
from ochimono._values import Mask, Observation, Picture, as_action, as_seed, picture_size, text, whole

PICTURE_SIZE = (640, 480)


class State:
    """It stands still until `turn` acts. It holds the seed, so a clone also knows what no seat can see."""

    __slots__ = ("_episode", "_task")

    def __init__(self, game: str, *, seed: int = 0, **rules: Unpack[Rules]) -> None:
        self._task = Task(game, rules, alone=True)
        self._episode = _native.Episode(self._task.native, as_seed(seed))

    @classmethod
    def _of(cls, task: Task, episode: _native.Episode) -> Self:
        state = cls.__new__(cls)
        state._task, state._episode = task, episode
        return state

    @classmethod
    def _restore(cls, task: Task, saved: str) -> Self:
        return cls._of(task, _native.Episode.restore(task.native, saved))

    def clone(self) -> Self:
        """It costs the same however long the match has been."""
        return self._of(self._task, self._episode.clone())

    __copy__ = clone

    def __deepcopy__(self, memo: object) -> Self:
        return self.clone()

    def __reduce__(self) -> tuple[Any, ...]:
        return self._restore, (self._task, self._episode.saved())

    def __repr__(self) -> str:
        now = "over" if self.is_over else f"seat {self.turn} to act"
        return f"<State of {self._task.game} {self._task.native.mode} at tick {self.tick}, {now}>"

    @property
    def seats(self) -> int:
        return len(self._task.seats)

    @property
    def turn(self) -> int | None:
        """The seat that must act, or None once it is over."""
        return self._episode.turn()

    @property
    def is_over(self) -> bool:
        return self._episode.is_over()

    @property
    def winner(self) -> int | None:
        """None in play, after a draw, and after a solo game that was lost."""
        return self._episode.winner()

    @property
    def tick(self) -> int:
        """In sixtieths of a second."""
        return self._episode.tick()

    @property
    def hash(self) -> int:
        """Of the match at this tick, as a replay has it. A move that is still being played out is not in it."""
        return self._episode.hash()

    def legal_actions(self) -> list[int]:
        return self._episode.legal_actions()

    def action_mask(self) -> Mask:
        return self._episode.action_mask()

    def step(self, action: SupportsIndex) -> None:
        """Acts for the seat in turn, and plays on until a seat must act."""
        self._episode.act(as_action(action))

    def returns(self) -> list[float]:
        """What each seat has earned so far. A step's reward is the change in it."""
        return [self._episode.earned(seat) for seat in range(self.seats)]

    def stats(self, seat: int = 0) -> dict[str, int]:
        """Its score, and all else that a reward can count."""
        return self._episode.counts(whole("the seat", seat))

    def observe(self, seat: int | None = None) -> Observation:
        """What a seat sees, by default the one in turn."""
        return self._episode.observe(self._seat(seat))

    def parts(self, seat: int | None = None) -> dict[str, Observation]:
        """The observation's parts by name, each in its shape."""
        return self._task.split(self.observe(seat), self._seat(seat))

    def view(self, seat: int | None = None) -> dict[str, Any]:
        """What a seat sees, as the `seen` and `rivals` that an `exec:` program reads."""
        return dict(json.loads(self._episode.view(self._seat(seat))))

    def describe(self, action: SupportsIndex) -> dict[str, Any]:
        """A legal action, as an `exec:` program would answer with it."""
        return dict(json.loads(self._episode.describe(as_action(action))))

    def cpu_action(self, player: str = "cpu:max", *, seed: int = 0) -> int:
        """What a built-in player would do in this turn, from what the seat sees."""
        return self._episode.action_of(text("player", player), as_seed(seed))

    def render(self, seat: int | None = None, size: tuple[int, int] = PICTURE_SIZE) -> Picture:
        """Of `size`, as width and height."""
        return self._episode.render(self._seat(seat), *picture_size(size))

    def save_replay(self, path: str | PathLike[str]) -> None:
        """Writes the match so far, for `ochimono --replay`. It replaces a file of that name."""
        self._episode.save_replay(path)

    def _seat(self, seat: int | None) -> int:
        if seat is not None:
            return whole("the seat", seat)
        turn = self.turn
        return self._task.seat if turn is None else turn
