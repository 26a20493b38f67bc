"""The package's types, and checks of arguments that the native code could only refuse without a name."""

import operator
from collections.abc import Callable, Mapping, Sequence
from typing import Any, SupportsIndex, TypeAlias

import numpy
from numpy.typing import NDArray

from ochimono._native import Error, IllegalAction

Observation: TypeAlias = NDArray[numpy.float32]
Mask: TypeAlias = NDArray[numpy.bool_]
Picture: TypeAlias = NDArray[numpy.uint8]
#: Chooses an action from an observation and its action mask.
Policy: TypeAlias = Callable[[Observation, Mask], SupportsIndex]
#: By id: one value, or one for each seat.
Options: TypeAlias = Mapping[str, int | Sequence[int]]


def whole(name: str, value: Any, allowed: range = range(-(2**31), 2**31), error: type[Exception] = Error) -> int:
    try:
        number = operator.index(value)
    except TypeError:
        shape = getattr(value, "shape", ())
        found = f"an array of shape {tuple(shape)}" if shape else f"{value!r:.40}"
        raise TypeError(f"{name} must be one whole number, not {found}") from None
    if number not in allowed:
        raise error(f"{name} is out of range: {number}")
    return number


def as_action(action: Any) -> int:
    return whole("an action", action, error=IllegalAction)


def as_seed(seed: Any) -> int:
    return whole("the seed (from 0 to 2**64 - 1)", seed, range(2**64))


def text(name: str, value: Any) -> str:
    if not isinstance(value, str):
        raise TypeError(f"{name} must be a string, not {value!r:.40}")
    return value


def is_second(name: str, value: str | None, first: str | None, second: str) -> bool:
    if value not in (first, second):
        raise Error(f"{name} must be {first!r} or {second!r}, not {value!r}")
    return value == second


def mapping(name: str, value: Any) -> Mapping[Any, Any]:
    if not isinstance(value, Mapping):
        raise TypeError(f"{name} must be a dictionary, not {value!r:.40}")
    return value


def picture_size(size: Any) -> tuple[int, int]:
    if numpy.shape(size) != (2,):
        raise TypeError(f"a picture's size must be its width and height, not {size!r:.40}")
    return whole("the width", size[0]), whole("the height", size[1])


def reward_weights(reward: str | Mapping[str, float] | None) -> list[tuple[str, float]]:
    weights = {reward: 1} if isinstance(reward, str) else mapping("a reward that is no name", reward or {})
    return [(text("a reward's name", name), float(weight)) for name, weight in weights.items()]


def option_texts(options: Options | None) -> list[str]:
    """As the command line takes them."""
    return [
        f"{name}={','.join(str(whole(f'option {name}', each)) for each in numpy.atleast_1d(value).tolist())}"
        for name, value in mapping("options", options or {}).items()
    ]
