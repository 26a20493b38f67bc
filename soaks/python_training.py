"""Installs the Python package from a wheel and from a git URL, and runs the training example outside the checkout.

The example fails unless its agent clearly beats random play. That agent then takes a seat, and its replay is checked.
The git URL installs the last commit, and not the files as they are now.
"""

import shlex
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from _common import ROOT, ochi_json

TRAINING_PYTHON = ROOT / "build/training/bin/python"
OFFLINE = ["--quiet", "--no-index", "--no-build-isolation", "--no-deps"]


def train_with(source: str, folder: Path) -> None:
    subprocess.run([TRAINING_PYTHON, "-m", "venv", "--system-site-packages", folder], check=True)
    python = folder / "bin/python"
    subprocess.run([python, "-m", "pip", "install", *OFFLINE, source], cwd=folder, check=True)
    shutil.copy(ROOT / "examples/train_agent.py", folder)
    start = time.monotonic()
    subprocess.run([python, "-I", "train_agent.py"], cwd=folder, check=True)
    print(f"It trained in {time.monotonic() - start:.0f} s.")

    ochi_json("replay", folder / "agent-replay.json")
    agent = f"exec:cd {shlex.quote(str(folder))} && bin/python -I train_agent.py --play"
    report = ochi_json("arena", "chain", "--players", f"{agent},random", "--games", 4, "--threads", 1)
    print(
        f"In a seat it played {report['games']} matches against random, and won {report['players'][0]['wins']}.",
        flush=True,
    )


def main() -> int:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        subprocess.run([TRAINING_PYTHON, "-m", "pip", "wheel", *OFFLINE, "--wheel-dir", folder, ROOT], check=True)
        (wheel,) = folder.glob("*.whl")
        print(f"{wheel.name}: {wheel.stat().st_size / 1e6:.1f} MB", flush=True)
        train_with(str(wheel), folder / "from-wheel")
        print("From a git URL:", flush=True)
        train_with(f"git+{ROOT.as_uri()}", folder / "from-git")
    return 0


if __name__ == "__main__":
    sys.exit(main())
