"""Both programs give this machine's results on emulated processors without AVX2, and without SSSE3 either."""

import json
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from _common import OCHI, ROOT, SAMPLES
from _screenshot import OCHIMONO, screenshot

PROCESSORS = ["Nehalem", "qemu64"]
LONGER_LINES = {
    "tetromino": [{"field": ["##.....###", "###.######"], "queue": "TSZL"}],
    "chain": [{"puzzle": {"chain": 9, "pairs": 2, "seed": 1}}],
}


def results(emulator: list[str]) -> Iterator[tuple[str, object]]:
    def ochi(*arguments: object, lines: str = "") -> str:
        return subprocess.check_output([*emulator, OCHI, *map(str, arguments)], input=lines, text=True)

    for game, samples in SAMPLES.items():
        lines = "\n".join(map(json.dumps, samples["sim"] + LONGER_LINES.get(game, [])))
        yield f"sim {game}", ochi("sim", game, lines=lines)
        yield f"bench {game}", json.loads(ochi("bench", game, "--ms", 1, "--json"))["checksum"]
        players = {"dungeon": "cpu:max", "sevens": "cpu:max,cpu:3,random"}.get(game, "cpu:max,cpu:3")
        with tempfile.TemporaryDirectory() as folder:
            ochi("arena", game, "--players", players, "--games", 1, "--pieces", 12, "--think-ms", 2, "--save", folder)
            (replay,) = Path(folder).iterdir()
            yield f"arena {game}", replay.read_bytes()
    for replay in sorted((ROOT / "tests/data").glob("replay-*")):
        yield replay.name, ochi("replay", replay, "--json")
    for game in ("sixball", "tetromino", "chain"):
        yield f"window {game}", screenshot(*emulator, OCHIMONO, game=game)


def main() -> int:
    native = dict(results([]))
    failed = False
    for processor in PROCESSORS:
        wrong = [name for name, result in results(["qemu-x86_64", "-cpu", processor]) if result != native[name]]
        print(f"{processor}: {len(native) - len(wrong)} of {len(native)} results are the same.", *wrong, flush=True)
        failed |= bool(wrong)
    return failed


if __name__ == "__main__":
    sys.exit(main())
