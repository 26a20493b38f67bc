"""The real window under Xvfb, with real key presses and mouse clicks. Its title bar tells which screen is up."""

import json
import os
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

BIN = Path(os.environ["OCHI_BIN"])
PATIENCE = 120

# The first five toys are foxes, on top of a full bowl.
TOY_ROWS = [".RRRRR.", "PYGPYGPB", "GBYBGPYGY", "YGPYBGPB", "PBYGPYG", "GYPBYB", "YG."]
# The bowl's centre, and one of its units, in a window of 640 by 360.
CENTRE = (263.5, 180)
SCALE = 0.277
WINDOW_PLACE = (80, 120)


def on_screen(toy):
    return [round(WINDOW_PLACE[axis] + CENTRE[axis] + SCALE * toy[key]) for axis, key in enumerate("xy")]


class RealWindow(unittest.TestCase):
    def setUp(self):
        home = self.enterContext(tempfile.TemporaryDirectory())
        self.data = Path(home, "ochimono")
        server = self.start(
            ["Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", "800x600x24"],
            stdout=subprocess.PIPE,
        )
        self.environment = os.environ | {
            "DISPLAY": f":{int(server.stdout.readline())}",
            "XDG_DATA_HOME": home,
            "SDL_VIDEODRIVER": "x11",
            "SDL_AUDIODRIVER": "dummy",
            "LANG": "C.UTF-8",
            "LANGUAGE": "",
            # Xlib and the graphics driver keep memory until the process ends.
            "ASAN_OPTIONS": "detect_leaks=0",
        }

    def start(self, command, **options):
        process = self.enterContext(subprocess.Popen(command, **options))
        self.addCleanup(process.terminate)
        return process

    def xdotool(self, *arguments):
        command = ["xdotool", *map(str, arguments)]
        return subprocess.check_output(command, env=self.environment, encoding="utf-8", timeout=PATIENCE).strip()

    def open_game(self, *arguments, **variables):
        self.game = self.start([BIN / "ochimono", "--size", "640x360", *arguments], env=self.environment | variables)
        self.window = self.xdotool("search", "--sync", "--onlyvisible", "--name", "Ochimono - ")
        self.xdotool("windowfocus", "--sync", self.window)

    def wait_for(self, screen, meanwhile=lambda: None):
        deadline = time.monotonic() + PATIENCE
        while (title := self.xdotool("getwindowname", self.window)) != f"Ochimono - {screen}":
            self.assertLess(time.monotonic(), deadline, f"still at {title}, not {screen}")
            meanwhile()
            time.sleep(0.05)

    def wait_until(self, holds):
        deadline = time.monotonic() + PATIENCE
        while not holds():
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.05)

    def save_game(self, game, mode, position):
        """Returns a reader of the position, which tells how the game stands."""
        file = self.data / f"save-{game}-{mode}.json"
        header = {"format": "ochimono save", "version": 1, "game": game, "mode": mode, "options": {}}
        self.data.mkdir()
        file.write_text(json.dumps(header | {"recorded_score": 0, "position": json.dumps(position)}))
        return lambda: json.loads(json.loads(file.read_text())["position"])

    def press(self, keys, screen):
        self.xdotool("key", *keys.split())
        self.wait_for(screen)

    def click(self, x, y):
        self.xdotool("mousemove", "--window", self.window, x, y, "click", 1)

    def test_from_the_title_to_a_finished_match_and_its_replay(self):
        self.open_game()
        self.wait_for("Title")
        self.press("Return", "How to play")
        self.press("Return", "Six-ball")
        self.press("Escape", "Paused")
        self.press("Return", "Six-ball")
        self.wait_for("Results", meanwhile=lambda: self.xdotool("key", "Left", "z", "Right", "space"))

        (replay,) = (self.data / "replays").iterdir()
        result = json.loads(subprocess.check_output([BIN / "ochi", "replay", replay, "--json"]))["result"]
        self.assertEqual((result["outcome"], [seat["player"] for seat in result["seats"]]), ("won", ["human", "cpu:1"]))
        self.assertGreater(result["seats"][0]["moves"], 15)
        (table,) = json.loads((self.data / "records.json").read_text())["tables"]
        self.assertEqual((table["wins"], table["losses"]), (1 - result["winner"], result["winner"]))

        self.wait_for("Title", meanwhile=lambda: self.xdotool("key", "Escape"))
        self.click(320, 336)
        self.wait_for("Replays")
        self.press("Return", "Replay")
        self.game.terminate()
        self.assertEqual(self.game.wait(PATIENCE), 0)

    def drag(self, start, end):
        self.xdotool("mousemove", "--window", self.window, *start, "mousedown", 1)
        self.xdotool("mousemove", "--window", self.window, *end, "mouseup", 1)

    def test_gems_are_dragged_and_the_game_outlives_a_kill(self):
        field = ["55375241", "52776261", "75455616", "61124574", "17711362", "63113353", "25451434", "73663574"]
        saved = self.save_game("match3", "classic", {"field": field})

        def sim(**case):
            return json.loads(subprocess.check_output([BIN / "ochi", "sim", "match3"], input=json.dumps(case).encode()))

        pairs = [[[x, y], [x, y + 1]] for x in range(8) for y in range(7)] + [
            [[y, x], [y + 1, x]] for x in range(8) for y in range(7)
        ]
        for moves in (1, 2):
            swap = next(pair for pair in pairs if sim(field=saved()["field"], swap=pair, specials=True)["cleared"])
            self.open_game("match3", "--mode", "classic")
            self.wait_for("Match-three")
            self.drag(*((260 + 35 * x, 43 + 35 * y) for x, y in swap))
            self.wait_until(lambda moves=moves: saved().get("moves") == moves)
            self.game.kill()
            self.game.wait(PATIENCE)
        self.assertGreaterEqual(saved()["gems"], 6)

    def test_in_link_a_drag_goes_back_and_is_released_outside_the_window(self):
        settled = subprocess.check_output(
            [BIN / "ochi", "sim", "link"], input=json.dumps({"rows": TOY_ROWS}), text=True
        )
        toys = json.loads(settled)["toys"]
        saved = self.save_game("link", "untimed", {"toys": toys})

        self.open_game("link", "--mode", "untimed")
        self.wait_for("Link")
        self.xdotool("windowmove", "--sync", self.window, *WINDOW_PLACE)
        # Once keys are answered, the board has been drawn in its place.
        self.press("Escape", "Paused")
        self.press("Return", "Link")

        # In one burst, so that a frame has several toys: over all five, back to the fourth, and out above the window.
        first, middle, last, fourth = (on_screen(toys[index]) for index in (0, 2, 4, 3))
        way = [word for place in (middle, last, fourth, [fourth[0], 40]) for word in ("mousemove", *place)]
        self.xdotool("mousemove", *first, "mousedown", 1, *way, "mouseup", 1)

        self.wait_until(lambda: saved().get("earned", {}).get("score"))
        earned = saved()["earned"]
        self.assertEqual((earned["cleared"], earned["score"]), (4, 100 + 150 + 200 + 250))

    def test_losing_focus_pauses_in_the_systems_language(self):
        self.open_game("sixball", "--mode", "endless", LANG="ja_JP.UTF-8", LC_ALL="C.UTF-8")
        self.wait_for("シックスボール")
        self.xdotool("windowunmap", self.window)
        self.wait_for("ポーズ")


if __name__ == "__main__":
    unittest.main()
