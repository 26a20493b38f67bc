"""Many games that step in one native call."""

from collections.abc import Sequence
from typing import Any, Unpack

import gymnasium
import numpy
from gymnasium.vector import AutoresetMode
from numpy.typing import ArrayLike, NDArray

from ochimono import _native
from ochimono._spaces import LegalActionRows
from ochimono._task import Rules, Task
from ochimono._values import Mask, Observation, Picture, as_seed, is_second, picture_size, whole
from ochimono.env import Env, frames_a_second
from ochimono.state import PICTURE_SIZE, State

NO_STEP_LIMIT = 2**31 - 1


class VectorEnv(gymnasium.vector.VectorEnv[Observation, ArrayLike, NDArray[Any]]):
    """Row `i` plays just as an `Env` would with the seed plus `i`. The step after an episode's last starts the next."""

    metadata: dict[str, Any] = Env.metadata | {"autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self,
        game: str,
        num_envs: int = 1,
        *,
        opponent: str | Sequence[str] | None = None,
        seat: int = 0,
        threads: int = 1,
        max_episode_steps: int | None = None,
        record: bool = False,
        copy: bool = True,
        render_mode: str | None = None,
        render_size: tuple[int, int] = PICTURE_SIZE,
        **rules: Unpack[Rules],
    ) -> None:
        self._task = task = Task(game, rules, opponent, seat)
        if task.policies:
            raise _native.Error("a vector environment takes built-in opponents; for a policy, use Env or State")
        self._batch: _native.Batch | None = _native.Batch(
            task.native,
            size=whole("num_envs", num_envs),
            threads=whole("threads", threads),
            max_steps=NO_STEP_LIMIT if max_episode_steps is None else whole("max_episode_steps", max_episode_steps),
            records=is_second("render_mode", render_mode, None, "rgb_array") or bool(record),
            copies=bool(copy),
        )
        self.num_envs, self.render_mode, self._render_size = int(num_envs), render_mode, picture_size(render_size)
        self.metadata = self.metadata | {"render_fps": frames_a_second(task)}
        self.single_observation_space = gymnasium.spaces.Box(0, 1, (task.observation_size,), numpy.float32)
        self.observation_space = gymnasium.spaces.Box(0, 1, (num_envs, task.observation_size), numpy.float32)
        self.single_action_space = gymnasium.spaces.Discrete(task.action_count)
        self.action_space = LegalActionRows(num_envs, task.action_count, self._batch)
        # These two cannot be written to, so every step can return them.
        self._all_rows = numpy.broadcast_to(True, num_envs)
        self._all_legal = numpy.broadcast_to(True, (num_envs, task.action_count)) if task.native.uses_buttons else None
        self._masks: Mask | None = None

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        batch = self._open_batch()
        if options:
            raise _native.Error(
                "reset restarts every game, and takes no options; a game's own go to gymnasium.make_vec"
            )
        if seed is None:
            seeds = self.np_random.integers(2**63, size=self.num_envs).tolist() if self._masks is None else []
        elif not isinstance(seed, Sequence | numpy.ndarray):
            first = as_seed(seed)
            super().reset(seed=first)
            seeds = [(first + row) % 2**64 for row in range(self.num_envs)]
        else:
            seeds = [as_seed(self.np_random.integers(2**63) if each is None else each) for each in seed]
            if len(seeds) != self.num_envs:
                raise _native.Error(f"there are {len(seeds)} seeds for {self.num_envs} games")
        observations, _, _, _, scores, masks = batch.reset(seeds)
        return observations, self._info(scores, masks)

    def step(self, actions: ArrayLike) -> tuple[Observation, NDArray[numpy.float64], Mask, Mask, dict[str, Any]]:
        batch = self._started_batch()
        numbers = numpy.asarray(actions)
        if numbers.shape != (self.num_envs,):
            raise _native.Error(f"the actions must have the shape ({self.num_envs},), not {numbers.shape}")
        if numbers.dtype.kind not in "iu":
            raise TypeError(f"the actions must be whole numbers, not {numbers.dtype}")
        observations, rewards, terminated, truncated, scores, masks = batch.step(
            numbers.astype(numpy.int64, copy=False)
        )
        return observations, rewards, terminated, truncated, self._info(scores, masks)

    def render(self) -> tuple[Picture, ...] | None:  # type: ignore[override]
        if not self.render_mode:
            return None
        return tuple(self.clone_state(row).render(self._task.seat, self._render_size) for row in range(self.num_envs))

    def close_extras(self, **kwargs: Any) -> None:
        self._batch = None

    def action_masks(self) -> Mask:
        """Which actions are legal now. After an episode's last step all are, since the next action is ignored."""
        self._started_batch()
        return numpy.array(self._masks)

    def parts(self, observations: Observation) -> dict[str, Observation]:
        """Views of the observations, by name and in their shapes."""
        return self._task.split(observations, self._task.seat)

    def clone_state(self, row: int) -> State:
        """One of the games as it is now, to search or to save as a replay. It needs `record=True`."""
        return State._of(self._task, self._started_batch().clone_of(whole("the row", row)))

    def _info(self, scores: NDArray[numpy.int32], masks: Mask) -> dict[str, Any]:
        self._masks = masks if self._all_legal is None else self._all_legal
        return {"action_mask": self._masks, "_action_mask": self._all_rows, "score": scores, "_score": self._all_rows}

    def _open_batch(self) -> _native.Batch:
        if self._batch is None:
            raise gymnasium.error.ClosedEnvironmentError("the environment is closed")
        return self._batch

    def _started_batch(self) -> _native.Batch:
        batch = self._open_batch()
        if self._masks is None:
            raise gymnasium.error.ResetNeeded("the environment needs a reset first")
        return batch
