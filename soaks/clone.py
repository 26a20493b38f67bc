"""In a fresh clone of the last commit, `./play` builds a game that plays as the checkout's does."""

import subprocess
import sys
import tempfile
from pathlib import Path

from _common import ROOT
from _screenshot import screenshot

with tempfile.TemporaryDirectory() as folder:
    clone = Path(folder, "落ち物 (2)")
    subprocess.run(["git", "clone", "--quiet", ROOT.as_uri(), clone], check=True)
    is_same = screenshot(clone / "play") == screenshot(ROOT / "play")
print("The clone plays", "the same match." if is_same else "another match. Is everything committed?")
sys.exit(not is_same)
