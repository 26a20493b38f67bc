"""What each game offers."""

from collections.abc import Mapping
from dataclasses import dataclass
from types import MappingProxyType

from ochimono import _native


@dataclass(frozen=True)
class Option:
    """Its values count from 0, and each has a label."""

    default: int
    labels: tuple[str, ...]


@dataclass(frozen=True)
class Mode:
    seats: range
    options: Mapping[str, Option]


@dataclass(frozen=True)
class Game:
    modes: Mapping[str, Mode]
    #: The built-in opponents.
    players: tuple[str, ...]
    #: What each action means with `actions="buttons"`. Empty for a game that is played in turns.
    buttons: tuple[str, ...]
    #: The number of actions with `actions="moves"`.
    move_count: int
    #: The shape of each part of a board's observation, in order.
    parts: Mapping[str, tuple[int, ...]]


def _read(entry: "_native.GameEntry") -> Game:
    modes = {
        name: Mode(
            range(fewest, most + 1), {key: Option(default, tuple(labels)) for key, (default, labels) in options.items()}
        )
        for name, (fewest, most, options) in entry["modes"].items()
    }
    return Game(modes, tuple(entry["players"]), tuple(entry["buttons"]), entry["move_count"], entry["parts"])


GAMES: Mapping[str, Game] = MappingProxyType({entry["id"]: _read(entry) for entry in _native.games()})
