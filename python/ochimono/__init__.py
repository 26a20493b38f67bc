"""Ochimono's games as Gymnasium environments, and as states to search. Importing it registers `ochimono/GAME-v0`."""

import gymnasium

from ochimono._native import Error, IllegalAction
from ochimono._native import version as __version__
from ochimono._values import Mask, Observation, Policy
from ochimono.catalogue import GAMES, Game, Mode, Option
from ochimono.env import Env
from ochimono.seat import take_seat
from ochimono.state import State
from ochimono.tournament import arena
from ochimono.vector import VectorEnv

__all__ = [
    "GAMES",
    "Env",
    "Error",
    "Game",
    "IllegalAction",
    "Mask",
    "Mode",
    "Observation",
    "Option",
    "Policy",
    "State",
    "VectorEnv",
    "__version__",
    "arena",
    "take_seat",
]

for _game in GAMES:
    gymnasium.register(
        f"ochimono/{_game}-v0", "ochimono:Env", vector_entry_point="ochimono:VectorEnv", kwargs={"game": _game}
    )
