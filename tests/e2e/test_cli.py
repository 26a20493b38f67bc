"""Both programs, as a script would call them."""

import json
import os
import re
import struct
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

BIN = Path(os.environ["OCHI_BIN"])
ROOT = Path(__file__).resolve().parents[2]
STRAIGHT = {"field": ["G Y B B . . B B R P"], "lean": "left", "piece": {"colours": "RBB", "x": 9, "turn": 0}}
# With a display, SDL tries to launch a message bus, and libdbus leaks in doing so.
os.environ.pop("DISPLAY", None)


class CommandLine(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory(suffix="対戦")))

    def run_program(self, name, *arguments, stdin=b"", status=0):
        environment = os.environ | {
            "SDL_VIDEODRIVER": "dummy",
            "SDL_FRAMEBUFFER_ACCELERATION": "0",
            "XDG_DATA_HOME": str(self.folder),
        }
        run = subprocess.run(
            [BIN / name, *map(str, arguments)], input=stdin, capture_output=True, env=environment, timeout=120
        )
        self.assertEqual(run.returncode, status, run.stderr)
        return run

    def ochi(self, *arguments):
        return json.loads(self.run_program("ochi", *arguments, "--json").stdout)

    def sim(self, lines, status=0):
        return [
            json.loads(line)
            for line in self.run_program("ochi", "sim", "sixball", stdin=lines, status=status).stdout.splitlines()
        ]

    def test_the_tuner_changes_only_numbers_and_the_same_way_twice(self):
        start = (ROOT / "src/games/sixball/bot/tuned.hpp").read_text()
        results = []
        for threads in (1, 2):
            file = self.folder / f"{threads}.hpp"
            file.write_text(start)
            options = ["--generations", 1, "--games", 1, "--threads", threads, "--file", file, "--ochi", BIN / "ochi"]
            command = ["/usr/bin/python3", "-B", ROOT / "scripts/tune.py", "sixball", *options]
            subprocess.run(list(map(str, command)), check=True, capture_output=True)
            results.append(file.read_text())
        self.assertEqual(results[0], results[1])
        self.assertNotEqual(results[0], start)
        self.assertEqual(re.sub(r"-?\d+", "", results[0]), re.sub(r"-?\d+", "", start))

    def test_the_tuner_reads_as_many_weights_as_each_cpu_takes(self):
        files = sorted(ROOT.glob("src/games/*/bot/tuned.hpp"))
        self.assertGreaterEqual(len(files), 6)
        script = "import sys, tune; print(*(weight.value for weight in tune.read_weights(sys.stdin.read())))"
        for file in files:
            command = ["/usr/bin/python3", "-B", "-c", script]
            weights = subprocess.check_output(command, input=file.read_text(), text=True, cwd=ROOT / "scripts").strip()
            game = file.parts[-3]
            players = f"tuned:{weights}" + (",random,random" if game == "sevens" else "")
            self.ochi("arena", game, "--players", players, "--games", 1, "--pieces", 1, "--think-ms", 1)

    def test_games(self):
        game = self.ochi("games")["games"][0]
        self.assertEqual(game["id"], "sixball")
        self.assertIn("endless", game["modes"])
        self.assertIn("cpu:5", game["players"])

    def test_sim_tetromino_in_each_form(self):
        lines = [
            {"field": ["###....###", "#########."], "piece": "i", "keys": "CW ccw"},
            {"field": [], "queue": "iol"},
            {"fumen": "v115@vhAAgH"},
            {"field": ["####"], "queue": "I"},
            {"field": [], "piece": "T", "keys": "jump"},
            {"field": [], "queue": "TTTTTTTTT"},
        ]
        text = "\n".join(map(json.dumps, lines)).encode()
        answers = self.run_program("ochi", "sim", "tetromino", stdin=text, status=1).stdout.splitlines()
        drop, perft, fumen, *errors = map(json.loads, answers)
        self.assertEqual(drop, {"field": ["#########."], "lines": 1, "spin": "none"})
        self.assertEqual(perft, {"nodes": 5266})
        self.assertEqual((fumen["pages"], fumen["comments"]), ([[]], [""]))
        for error, cause in zip(errors, ["has 4 cells", "jump", "the limit is"], strict=True):
            self.assertIn(cause, error["error"])

    def test_chain_from_a_link_to_the_arena(self):
        file = self.folder / "chains.jsonl"
        file.write_text('{"url": "https://www.puyop.com/s/g00a00a009g0"}\n{"field": ["rr....", "......", "rr...."]}\n')
        link, hanging = map(json.loads, self.run_program("ochi", "sim", "chain", file).stdout.splitlines())
        self.assertEqual((link["start"][0], link["chain"], link["score"], link["field"]), ("G.....", 2, 360, []))
        self.assertEqual((hanging["chain"], hanging["field"]), (0, hanging["start"]))
        self.assertEqual(self.ochi("bench", "chain", "--input", file, "--ms", 1)["checksum"], 2)
        (player,) = self.ochi("arena", "chain", "--players", "cpu:2", "--games", 3, "--pieces", 30)["players"]
        self.assertEqual(sum(player["best_chain_scores"]), round(3 * player["stats"]["best_chain_score"]))

    def test_our_tbp_bot_takes_a_seat_against_six_ball(self):
        players = f"tbp:{BIN / 'ochi'} tbp --think-ms 1,sixball/random"
        arguments = ["--games", 2, "--think-ms", 1, "--save", self.folder]
        bot, rival = self.ochi("arena", "tetromino", "--players", players, *arguments)["players"]
        self.assertEqual((bot["wins"], rival["name"]), (2, "sixball/random"))
        self.assertGreater(bot["stats"]["lines"], 10)
        seats = self.ochi("replay", min(self.folder.glob("*.json")))["result"]["seats"]
        self.assertEqual([seat["player"] for seat in seats], ["tbp", "random"])

    def test_tbp_reports_a_bad_line_and_goes_on(self):
        run = self.run_program("ochi", "tbp", stdin=b'{\n{"type": "rules"}\n{"type": "quit"}\n{\n', status=1)
        self.assertEqual([json.loads(line)["type"] for line in run.stdout.splitlines()], ["info", "ready"])
        self.assertEqual((run.stderr.count(b"\n"), run.stderr[:28]), (1, b"ochi: line 1: not valid JSON"))

    def test_sim_reads_lines_as_people_save_them(self):
        line = json.dumps(STRAIGHT).encode()
        answer = {"field": ["G Y . . R . . . R P"], "chain": 1, "shapes": ["straight"], "attack": 19}
        self.assertEqual(self.sim(b"\xef\xbb\xbf" + line + b"\r\n \r\n\n" + line.lower()), [answer, answer])

    def test_sim_names_each_bad_line_and_goes_on(self):
        bad = {
            b"{": "not valid JSON",
            b'"\xff"': "not valid JSON",
            b"[]": "must be an object",
            b'{"field": []}': '"lean" is missing',
            b'{"field": [" R"], "lean": "left"}': "between two cells",
            b'{"field": ["Q"], "lean": "left"}': '"Q" in column 0',
            b'{"field": [". . . . . . . . . . R"], "lean": "left"}': "past the wall",
            b'{"field": [], "lean": "left", "peice": {}}': '"peice" is not a known key',
            json.dumps(STRAIGHT | {"piece": {"colours": "RRR", "x": 18, "turn": 0}}).encode(): "from 1 to 17",
            json.dumps({"field": [""] * 33, "lean": "left"}).encode(): "the limit is 32",
            json.dumps(STRAIGHT | {"field": ["         R"] + [""] * 31}).encode(): "above the well's 32 rows",
            b"[" * 1000: "nested",
            b"x" * 3_000_000: "longer than the limit",
        }
        *errors, last = self.sim(b"\n".join([*bad, json.dumps(STRAIGHT).encode()]), status=1)
        for number, (cause, answer) in enumerate(zip(bad.values(), errors, strict=True), 1):
            self.assertTrue(answer["error"].startswith(f"line {number}: "), answer)
            self.assertIn(cause, answer["error"])
        self.assertEqual(last["attack"], 19)

    def test_sim_answers_before_its_input_ends(self):
        with subprocess.Popen(
            [BIN / "ochi", "sim", "sixball"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        ) as sim:
            print(json.dumps(STRAIGHT), file=sim.stdin, flush=True)
            self.assertEqual(json.loads(sim.stdout.readline())["chain"], 1)

    def test_bench_sums_the_chains_of_one_pass(self):
        file = self.folder / "inputs.jsonl"
        file.write_text(f"{json.dumps(STRAIGHT)}\n" * 2 + json.dumps({"field": ["R R R R R R"], "lean": "left"}))
        result = self.ochi("bench", "sixball", "--input", file, "--ms", 10)
        self.assertEqual((result["checksum"], result["unit"]), (3, "placements"))

    def test_arena_rotates_seats_saves_replays_and_ignores_threads(self):
        arguments = ["arena", "sixball", "--players", "random,cpu:4", "--games", 4, "--seed", 7]
        results = [
            self.ochi(*arguments, "--threads", threads, "--save", self.folder / str(threads)) for threads in (1, 3)
        ]
        self.assertEqual(
            [(player["name"], player["wins"]) for player in results[0]["players"]], [("random", 0), ("cpu:4", 4)]
        )
        one, three = (sorted((self.folder / name).iterdir()) for name in "13")
        self.assertEqual([file.read_bytes() for file in one], [file.read_bytes() for file in three])
        self.assertEqual([self.ochi("replay", file)["result"]["winner"] for file in one], [1, 0, 1, 0])

    def test_review_lists_mistakes_worst_first_and_the_window_shows_them(self):
        self.ochi("arena", "sixball", "--players", "random,cpu:4", "--games", 1, "--pieces", 16, "--save", self.folder)
        (file,) = self.folder.glob("*.json")
        found = self.ochi("review", file)
        mistakes = found["mistakes"]
        losses = [mistake["loss"] for mistake in mistakes]
        self.assertEqual(losses, sorted(losses, reverse=True))
        moves = [seat["moves"] for seat in self.ochi("replay", file)["result"]["seats"]]
        self.assertEqual([seat["decisions"] for seat in found["seats"]], moves)
        self.assertIn(0, [mistake["seat"] for mistake in mistakes])
        for mistake in mistakes:
            self.assertNotEqual(mistake["played"]["ends"], mistake["better"]["ends"])
            self.assertIn(mistake["tick"], [point["tick"] for point in found["seats"][mistake["seat"]]["curve"]])

        run = self.run_program("ochi", "review", file)
        rows = run.stdout.decode().split("\n\n")[1].splitlines()[1:]
        self.assertEqual([int(row.split()[0]) for row in rows], [mistake["tick"] for mistake in mistakes])
        self.assertEqual(run.stderr, b"")
        picture = self.folder / "review.png"
        self.run_program("ochimono", "--review", file, "--size", "320x200", "--ticks", 200, "--screenshot", picture)
        self.assertTrue(picture.exists())

    def test_the_example_bot_outplays_random(self):
        bot = f"exec:{sys.executable} '{ROOT}/examples/sixball_bot.py'"
        example, random = (
            self.ochi("arena", "sixball", "--players", name, "--games", 2, "--pieces", 60)["players"][0]
            for name in (bot, "random")
        )
        self.assertEqual(example["stats"]["pieces"], 60)
        self.assertGreater(example["score"], 2 * random["score"])

    def test_an_interrupt_ends_the_bots_too(self):
        command = [
            BIN / "ochi",
            "arena",
            "sixball",
            "--games",
            "1",
            "--players",
            "exec:read ask; echo up >&2; sleep 100",
        ]
        with subprocess.Popen(command, stderr=subprocess.PIPE) as arena:
            self.assertEqual(arena.stderr.readline(), b"up\n")
            arena.terminate()
            # The bot shares this pipe, which ends only when it has ended too.
            self.assertEqual(arena.communicate(timeout=30)[1], b"")

    def test_a_screenshot_sets_no_record(self):
        self.run_program(
            "ochimono", "sixball", "--size", "320x200", "--ticks", 40000, "--screenshot", self.folder / "a.png"
        )
        self.assertEqual([file.name for file in (self.folder / "ochimono").glob("r*")], ["replays"])

    def test_a_number_with_a_leading_zero_is_decimal(self):
        arena = self.ochi("arena", "sixball", "--players", "cpu:1", "--games", "010", "--pieces", "09")
        self.assertEqual(arena["games"], 10)
        picture = self.folder / "zeros.png"
        self.run_program("ochimono", "--screenshot", picture, "--ticks", "09", "--size", "0400x0300")
        self.assertEqual(struct.unpack(">II", picture.read_bytes()[16:24]), (400, 300))
        for command in ("ochi arena sixball --players cpu:1 --games 0x10", "ochimono sixball --rounds 0x2"):
            self.assertIn("decimal", self.run_program(*command.split(), status=2).stderr.decode())

    def test_mistakes_get_their_status_and_cause(self):
        for command, status, cause in [
            ("ochi", 2, "Usage"),
            ("ochi dance", 2, "dance"),
            ("ochi sim go", 2, 'unknown game "go"'),
            ("ochi sim sixball missing.jsonl", 1, "missing.jsonl: No such file"),
            ("ochi sim sixball /", 1, "Is a directory"),
            ("ochi bench sixball --input /dev/null", 1, "no inputs"),
            ("ochi review missing.json", 1, "No such file"),
            ("ochi review", 2, "FILE"),
            ("ochi replay /dev/zero", 1, "larger than the limit"),
            ("ochi arena sixball --players human,cpu:1", 2, "for bots"),
            ("ochi arena sixball --players cpu:1,cpu:1,cpu:1", 2, "no mode for 3"),
            ("ochi arena sixball --players cpu:1 --seed -1", 2, "seed"),
            ("ochi arena sixball --players cpu:1 --option handicap=9", 2, "from 0 to 8"),
            ("ochi arena sixball --players cpu:1 --position {", 1, "starting position"),
            ("ochi arena sixball --players exec:false --games 1", 1, "forfeits: it exited with status 1"),
            ("ochimono --size 10", 2, "WxH"),
            ("ochimono sixball --mode nap", 2, 'unknown mode "nap"'),
            ("ochimono --replay missing.json", 1, "No such file"),
            ("ochimono --screenshot /missing/a.png", 1, "cannot write /missing/a.png"),
        ]:
            with self.subTest(command):
                self.assertIn(cause, self.run_program(*command.split(), status=status).stderr.decode())

    def test_screenshots_have_their_size_and_repeat(self):
        def shoot(ticks, language):
            file = self.folder / "shot.png"
            self.run_program(
                "ochimono",
                "sixball",
                "--players",
                "cpu:5,cpu:3",
                "--seed",
                1,
                "--size",
                "320x200",
                "--lang",
                language,
                "--ticks",
                ticks,
                "--screenshot",
                file,
            )
            return file.read_bytes()

        picture = shoot(400, "en")
        self.assertEqual(struct.unpack(">II", picture[16:24]), (320, 200))
        self.assertEqual(picture, shoot(400, "en"))
        self.assertNotEqual(picture, shoot(500, "en"))
        self.assertNotEqual(picture, shoot(400, "ja"))


if __name__ == "__main__":
    unittest.main()
