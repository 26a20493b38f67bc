"""Action spaces whose samples are legal, since an illegal action raises."""

import weakref
from typing import Any

import numpy
from gymnasium import spaces
from numpy.typing import NDArray

from ochimono._native import Batch
from ochimono._values import Mask


class Draw(numpy.int64):
    """A sample that was asked for with no mask. It stands for any legal action, should it be kept until it is none."""


class LegalActions(spaces.Discrete[numpy.int64]):
    #: The environment's, as it is now.
    mask: Mask | None = None

    def sample(self, mask: NDArray[Any] | None = None, probability: NDArray[Any] | None = None) -> numpy.int64:
        if mask is not None:
            return super().sample(mask.astype(numpy.int8), probability)
        if probability is not None:
            return super().sample(probability=probability)
        if self.mask is None:
            return Draw(super().sample())
        (legal,) = self.mask.nonzero()
        return Draw(legal[self.np_random.integers(len(legal))])


class LegalActionRows(spaces.MultiDiscrete):
    def __init__(self, rows: int, action_count: int, batch: Batch) -> None:
        super().__init__(numpy.full(rows, action_count))
        # A space that is kept does not keep the games.
        self._batch: weakref.ref[Batch] | None = weakref.ref(batch)

    def sample(self, mask: Any = None, probability: Any = None) -> NDArray[numpy.integer[Any]]:
        if mask is not None:
            return super().sample(tuple(numpy.asarray(mask, numpy.int8)), probability)
        batch = self._batch() if self._batch else None
        if probability is not None or batch is None:
            return super().sample(probability=probability)
        return batch.draw_actions(int(self.np_random.integers(2**63)))

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_batch": None}
