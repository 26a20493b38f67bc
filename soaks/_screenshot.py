"""A picture of a match, which shows that a copy of the game runs and plays as this build does."""

import os
import subprocess
import tempfile
from pathlib import Path

from _common import ROOT

OCHIMONO = ROOT / "build/release/bin/ochimono"


def screenshot(*command: str | Path, game: str = "sixball") -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        variables = {"SDL_VIDEODRIVER": "dummy", "SDL_FRAMEBUFFER_ACCELERATION": "0", "XDG_DATA_HOME": folder}
        match = [game, "--players", "cpu:3,cpu:2", "--seed", "1", "--lang", "en", "--size", "480x270", "--ticks", "600"]
        subprocess.run([*command, *match, "--screenshot", "a.png"], cwd=folder, env=os.environ | variables, check=True)
        return Path(folder, "a.png").read_bytes()
