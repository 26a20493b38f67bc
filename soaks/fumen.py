"""Fumens must mean the same to `ochi` and to the npm package tetris-fumen, whichever of them wrote it."""

import json
import random
import subprocess
import sys
from typing import Any

from _common import ROOT, sim

COUNT = 5000
FOLDER = ROOT / "build/fumen"
NODE_SCRIPT = """
const {decoder, encoder, Field} = require('tetris-fumen');
const rows = (field) =>
  field.str({garbage: false}).replaceAll('_', '.').replaceAll('X', '#').split('\\n').filter(Boolean);
const withField = (page) => ({...page, field: page.field && Field.create(...page.field)});
const answer = (job) => {
  const fumen = job.fumen ?? encoder.encode(job.pages.map(withField));
  const pages = decoder.decode(fumen);
  return {fumen, pages: pages.map((page) => rows(page.field)), comments: pages.map((page) => page.comment)};
};
console.log(JSON.stringify(JSON.parse(require('fs').readFileSync(0, 'utf8')).map(answer)));
"""


def ask_package(jobs: list[dict[str, Any]]) -> Any:
    return json.loads(subprocess.check_output(["node", "-e", NODE_SCRIPT], input=json.dumps(jobs).encode(), cwd=FOLDER))


def random_page(chance: random.Random, is_first: bool) -> dict[str, Any]:
    page: dict[str, Any] = {
        "flags": {flag: chance.random() < share for flag, share in [("lock", 0.9), ("rise", 0.2), ("mirror", 0.2)]}
    }
    if is_first or chance.random() < 0.2:
        cells = "_" * chance.randint(1, 20) + "IOTLJSZX"
        page["field"] = ["".join(chance.choices(cells, k=10 * rows)) for rows in (chance.randint(0, 23), 1)]
    if chance.random() < 0.8:
        rotation = chance.choice(["spawn", "right", "reverse", "left"])
        page["operation"] = {
            "type": chance.choice("IOTLJSZ"),
            "rotation": rotation,
            "x": chance.randint(2, 7),
            "y": chance.randint(2, 20),
        }
    if is_first and chance.random() < 0.5:
        pieces = "".join(chance.choices("IOTLJSZ", k=chance.randint(1, 4)))
        page["comment"] = f"#Q=[{chance.choice(['', *'IOTLJSZ'])}]({pieces[0]}){pieces[1:]}"
    elif chance.random() < 0.2:
        page["comment"] = "".join(chance.choices("a Z%+?é屋根😀", k=chance.randint(0, 12)))
    return page


def main() -> int:
    subprocess.run(["npm", "install", "--silent", "--prefix", FOLDER, "tetris-fumen@1.1.3"], check=True)
    chance = random.Random(1)
    jobs = [{"pages": [random_page(chance, page == 0) for page in range(chance.randint(1, 8))]} for _ in range(COUNT)]
    theirs = ask_package(jobs)
    ours = sim("tetromino", [{"fumen": each["fumen"]} for each in theirs])
    written = ask_package([{"fumen": each["position"]} for each in ours])
    misread = miswritten = 0
    for their, our, back in zip(theirs, ours, written, strict=True):
        if (our["pages"], our["comments"]) != (their["pages"], their["comments"]):
            misread += 1
            print(f"read otherwise: {their['fumen']}")
        is_quiz = their["comments"][0].startswith("#Q=")
        if back["pages"] != their["pages"][:1] or (is_quiz and back["comments"] != their["comments"][:1]):
            miswritten += 1
            print(f"written otherwise: {back['fumen']}")
    print(f"of {COUNT} fumens, {misread} were read otherwise and {miswritten} written otherwise")
    return misread + miswritten > 0


if __name__ == "__main__":
    sys.exit(main())
