"""Every reader of `ochi` on input as people save and type it, and its writers on a disk that is full."""

import json
import os
import resource
import shlex
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import Any

OCHI = Path(os.environ["OCHI_BIN"], "ochi")
HERE = Path(__file__).resolve().parent
SAMPLES = json.loads((HERE / "samples.json").read_text())
# Letter case is part of what these say.
CODES = {"fumen", "url"}


def retyped(value: Any, key: str = "") -> Any:
    """With every key and word in the other letter case, and stray space after it."""
    if isinstance(value, dict):
        return {f" {name.swapcase()} ": retyped(each, name) for name, each in value.items()}
    if isinstance(value, list):
        return [retyped(each, key) for each in value]
    if isinstance(value, str):
        return (value if key in CODES else value.swapcase()) + " \t\u00a0\u3000\r"
    return value


def as_windows_saves(value: Any, indent: int | None = None) -> str:
    return "\ufeff" + (json.dumps(value, indent=indent, ensure_ascii=False) + " \n\n").replace("\n", "\r\n")


class Files(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory(suffix=" 対戦 (2)")))

    def ochi(self, *arguments: object) -> Any:
        run = subprocess.run([OCHI, *map(str, arguments), "--json"], capture_output=True, text=True, timeout=120)
        self.assertEqual(run.returncode, 0, run.stdout + run.stderr)
        return json.loads(run.stdout)

    def file_of(self, text: str) -> Path:
        file = self.folder / "入力.JSON"
        file.write_bytes(text.encode())
        return file

    def hash_of_one_move(self, game: str, position: str, player: str = "random") -> str:
        players = player + (",random" * 3 if game == "sevens" else "")
        match = ["--mode", SAMPLES[game]["mode"], "--position", position, "--players", players]
        self.ochi("arena", game, *match, "--games", 1, "--pieces", 1, "--save", self.folder / "replays")
        (replay,) = (self.folder / "replays").iterdir()
        result: str = self.ochi("replay", replay)["hash"]
        replay.unlink()
        return result

    def test_every_game_has_samples(self) -> None:
        self.assertEqual(list(SAMPLES), [game["id"] for game in self.ochi("games")["games"]])

    def test_lines_of_sim(self) -> None:
        for game, samples in SAMPLES.items():
            for line in samples["sim"]:
                with self.subTest(game=game, line=line):
                    clean = self.ochi("sim", game, self.file_of(json.dumps(line)))
                    self.assertEqual(self.ochi("sim", game, self.file_of(as_windows_saves(retyped(line)))), clean)

    def test_lines_of_bench(self) -> None:
        file = self.file_of(as_windows_saves(retyped(SAMPLES["sixball"]["sim"][0])) * 2)
        result = self.ochi("bench", "sixball", "--input", file, "--ms", 1)
        self.assertEqual((result["inputs"], result["checksum"]), (2, 2))

    def test_positions(self) -> None:
        for game, samples in SAMPLES.items():
            for position in samples["positions"]:
                is_code = isinstance(position, str)
                clean = position if is_code else json.dumps(position)
                saved = f"\ufeff {position}\u3000\r\n" if is_code else as_windows_saves(retyped(position), 2)
                with self.subTest(game=game, position=position):
                    self.assertEqual(self.hash_of_one_move(game, saved), self.hash_of_one_move(game, clean))

    def test_answers_of_a_program(self) -> None:
        for game, samples in SAMPLES.items():
            position = json.dumps(samples["positions"][0])
            with self.subTest(game):
                clean, saved = (
                    self.hash_of_one_move(
                        game, position, f"exec:while read ask; do cat {shlex.quote(str(self.file_of(text)))}; done"
                    )
                    for text in (json.dumps(samples["answer"]) + "\n", as_windows_saves(retyped(samples["answer"])))
                )
                self.assertEqual(saved, clean)

    def test_replays(self) -> None:
        for name in ("mixed", "sevens-deal"):
            replay = json.loads((HERE.parent / f"data/replay-v1-{name}.json").read_text())
            file = self.file_of(as_windows_saves(retyped(replay), 2))
            self.assertEqual(self.ochi("replay", file)["hash"], replay["hash"])

    def test_a_key_in_two_spellings_is_refused(self) -> None:
        line = '{"field": [], "Field": ["RRRR.."]}'
        run = subprocess.run([OCHI, "sim", "chain"], input=line, capture_output=True, text=True)
        self.assertEqual(json.loads(run.stdout), {"error": 'line 1: "Field" is given twice'})

    def test_the_arena_keeps_its_results_when_replays_cannot_be_written(self) -> None:
        arguments = ["arena", "sixball", "--players", "random,cpu:3", "--games", "3", "--json", "--save"]
        run = subprocess.run(
            [OCHI, *arguments, self.folder],
            capture_output=True,
            text=True,
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (16, 16)),
            # Python ignores SIGXFSZ, so a write fails as it does on a full disk.
            restore_signals=False,
        )
        self.assertEqual((run.returncode, list(self.folder.iterdir())), (1, []))
        self.assertIn(f"cannot write {self.folder}", run.stderr)
        self.assertEqual(sum(player["wins"] for player in json.loads(run.stdout)["players"]), 3)


if __name__ == "__main__":
    unittest.main()
