"""Link in the real window, with real drags of the mouse. A saved game sets the bowl up, and tells how it stands."""

import json
import subprocess
import time
import unittest

import test_window

# The first five toys are foxes, on top of a full bowl.
ROWS = [".RRRRR.", "PYGPYGPB", "GBYBGPYGY", "YGPYBGPB", "PBYGPYG", "GYPBYB", "YG."]
# The bowl's centre, and one of its units, in a window of 640 by 360.
CENTRE = (263.5, 180)
SCALE = 0.277
WINDOW_PLACE = (80, 120)


def on_screen(toy):
    return [round(WINDOW_PLACE[axis] + CENTRE[axis] + SCALE * toy[key]) for axis, key in enumerate("xy")]


class LinkWindow(unittest.TestCase):
    setUp = test_window.RealWindow.setUp
    start = test_window.RealWindow.start
    xdotool = test_window.RealWindow.xdotool
    open_game = test_window.RealWindow.open_game
    wait_for = test_window.RealWindow.wait_for
    press = test_window.RealWindow.press

    def test_a_drag_goes_back_and_is_released_outside_the_window(self):
        settled = subprocess.check_output(
            [test_window.BIN / "ochi", "sim", "link"], input=json.dumps({"rows": ROWS}), text=True
        )
        toys = json.loads(settled)["toys"]
        save = self.data / "save-link-untimed.json"
        save.parent.mkdir()
        header = {"format": "ochimono save", "version": 1, "game": "link", "mode": "untimed"}
        save.write_text(
            json.dumps(header | {"options": {}, "recorded_score": 0, "position": json.dumps({"toys": toys})})
        )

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

        deadline = time.monotonic() + test_window.PATIENCE
        while not (earned := json.loads(json.loads(save.read_text())["position"]).get("earned", {})).get("score"):
            self.assertLess(time.monotonic(), deadline, "no chain was cleared")
            time.sleep(0.05)
        self.assertEqual((earned["cleared"], earned["score"]), (4, 100 + 150 + 200 + 250))


if __name__ == "__main__":
    unittest.main()
