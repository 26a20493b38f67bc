"""One game as a Gymnasium environment."""

from os import PathLike
from typing import Any, SupportsIndex, Unpack

import gymnasium
import numpy

from ochimono import _native
from ochimono._spaces import Draw, LegalActions
from ochimono._task import Opponent, Rules, Task
from ochimono._values import Mask, Observation, Picture, as_action, as_seed, is_second, picture_size
from ochimono.state import PICTURE_SIZE, State

MOVES_A_SECOND = 4
TICKS_A_SECOND = 60


def frames_a_second(task: Task) -> int:
    return TICKS_A_SECOND if task.native.uses_buttons else MOVES_A_SECOND


class Env(gymnasium.Env[Observation, SupportsIndex]):
    """An agent in one seat. docs/python.md has its arguments, observations, actions and rewards."""

    metadata: dict[str, Any] = {"render_modes": ["rgb_array"], "render_fps": MOVES_A_SECOND}

    def __init__(
        self,
        game: str,
        *,
        opponent: Opponent = None,
        seat: int = 0,
        render_mode: str | None = None,
        render_size: tuple[int, int] = PICTURE_SIZE,
        **rules: Unpack[Rules],
    ) -> None:
        is_second("render_mode", render_mode, None, "rgb_array")
        self._task = Task(game, rules, opponent, seat)
        self.render_mode, self._render_size = render_mode, picture_size(render_size)
        self.metadata = self.metadata | {"render_fps": frames_a_second(self._task)}
        self.observation_space = gymnasium.spaces.Box(0, 1, (self._task.observation_size,), numpy.float32)
        self._actions = LegalActions(self._task.action_count)
        self.action_space = self._actions
        self._episode: _native.Episode | None = None
        self._seed: int | None = None
        # Of all seats that are not a bot's. With the seed they are the whole episode.
        self._taken: list[int] = []
        self._earned = 0.0
        self._is_closed = False

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        self._require_open()
        if options:
            raise _native.Error("reset takes no options; give a game's options to gymnasium.make")
        seed = None if seed is None else as_seed(seed)
        super().reset(seed=seed)
        if seed is None:
            seed = int(self.np_random.integers(2**63)) if self._seed is None else _native.next_episode_seed(self._seed)
        episode = self._start(seed)
        self._let_policies_act(episode)
        self._earned = episode.earned(self._task.seat)
        return episode.observe(self._task.seat), self._info(episode)

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        episode, seat = self._current(), self._task.seat
        if episode.turn() != seat:
            cause = "the episode is over" if episode.is_over() else "an opponent has failed"
            raise gymnasium.error.ResetNeeded(f"{cause}; call reset")
        number = as_action(action)
        if type(action) is Draw and number not in (legal := episode.legal_actions()):
            number = legal[number % len(legal)]
        self._act(episode, number)
        self._let_policies_act(episode)
        before, self._earned = self._earned, episode.earned(seat)
        is_cut_short = episode.is_cut_short()
        has_ended = episode.is_over() and not is_cut_short
        return episode.observe(seat), self._earned - before, has_ended, is_cut_short, self._info(episode)

    def render(self) -> Picture | None:  # type: ignore[override]
        state = State._of(self._task, self._current())
        return state.render(self._task.seat, self._render_size) if self.render_mode else None

    def close(self) -> None:
        self._episode = None
        self._is_closed = True

    def action_masks(self) -> Mask:
        """Which actions are legal now. Once the game is over it is all true, since an empty one breaks a softmax."""
        episode = self._current()
        return numpy.ones(self._task.action_count, numpy.bool_) if episode.is_over() else episode.action_mask()

    def parts(self, observation: Observation) -> dict[str, Observation]:
        """Views of an observation, or of an array of them, by name and in their shapes."""
        return self._task.split(observation, self._task.seat)

    def clone_state(self) -> State:
        """The match as it is now. In the clone, the caller also plays the opponents' seats."""
        return State._of(self._task, self._current().clone())

    def save_replay(self, path: str | PathLike[str]) -> None:
        """Writes this episode so far, for `ochimono --replay`. It replaces a file of that name."""
        self._current().save_replay(path)

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_episode": self._episode is not None}

    def __setstate__(self, members: dict[str, Any]) -> None:
        # A bot's mind cannot be copied, but it thinks the same again.
        vars(self).update(members | {"_episode": None})
        if members["_episode"]:
            episode = self._start(members["_seed"])
            for action in members["_taken"]:
                self._act(episode, action)

    def _start(self, seed: int) -> _native.Episode:
        self._episode, self._seed, self._taken = None, seed, []
        self._episode = _native.Episode(self._task.native, seed)
        if self.render_mode:
            self._episode.film(self._task.seat)
        return self._episode

    def _act(self, episode: _native.Episode, action: int) -> None:
        episode.act(action)
        self._taken.append(action)

    def _let_policies_act(self, episode: _native.Episode) -> None:
        while (seat := episode.turn()) in self._task.policies:
            action = self._task.policies[seat](episode.observe(seat), episode.action_mask())
            try:
                self._act(episode, as_action(action))
            except (_native.IllegalAction, TypeError) as error:
                raise _native.Error(f"the opponent in seat {seat} has failed: {error}") from error

    def _info(self, episode: _native.Episode) -> dict[str, Any]:
        self._actions.mask = self.action_masks()
        info = {"action_mask": self._actions.mask.copy(), "score": episode.score(self._task.seat)}
        if episode.is_over():
            info |= {"won": episode.winner() == self._task.seat, "stats": episode.counts(self._task.seat)}
        return info

    def _require_open(self) -> None:
        if self._is_closed:
            raise gymnasium.error.ClosedEnvironmentError("the environment is closed")

    def _current(self) -> _native.Episode:
        self._require_open()
        if self._episode is None:
            raise gymnasium.error.ResetNeeded("the environment needs a reset first")
        return self._episode
