"""libFuzzer, under the sanitizers, on the server, the client, and every reader of files, positions and typed text.

Arguments, if any: SECONDS for each, and the TARGETs. The corpus and any failing input stay in build/fuzz/.
"""

import json
import os
import re
import subprocess
import sys
from collections.abc import Iterable, Iterator
from typing import Any

from _common import ROOT, SAMPLES, ochi_json

FOLDER = ROOT / "build/fuzz"
FUZZER = FOLDER / "bin/ochi_fuzz"
SECONDS = sys.argv[1] if len(sys.argv) > 1 else "300"
EVERY_TARGET = "server client replay text store request sim searches answers service episode listen size keys lines"
TARGETS = sys.argv[2:] or EVERY_TARGET.split()
GAMES = [game["id"] for game in ochi_json("games")["games"]]
TEXTS = ["ねこ Cat", "bcd-234", "https://a.example:8443/x/?server=ws%3A//[::1]:9/ws#room=BCD234", "localhost:8080"]
DATA = ROOT / "tests/data"
TBP_MOVE: dict[str, Any] = {"location": {"type": "T", "orientation": "north", "x": 4, "y": 0}, "spin": "none"}


def say(who: int, kind: str, **fields: object) -> str:
    return f"{who}{json.dumps({'type': kind} | fields, separators=(',', ':'))}"


def hello(who: int) -> str:
    token = str(who) * 32
    return say(who, "hello", version=1, rules=dict.fromkeys(GAMES, 1), name="A", secret=token, run=token)


def duel(game: str, mode: str, is_quick: bool) -> Iterator[str]:
    yield from map(hello, range(3))
    if is_quick:
        yield from (say(who, "quick", game=game, mode=mode, options={}) for who in (0, 1))
        yield say(2, "watch", game=game)
    else:
        yield say(1, "create", game=game, mode=mode)
        yield say(1, "arrange", rounds_to_win=2, options={}, cpus=["", "cpu:1"])
        yield say(0, "join", code="CODE", watches=True)
        yield say(1, "sit", game=game, options={}, ready=True)
    for tick in range(0, 192, 32):
        yield "f"
        yield from (
            say(who, "played", after=tick, through=tick + 32, inputs=[1, 8, 2, 2, 50, 50, 3, 9]) for who in (0, 1)
        )
    yield from ["0", hello(0), say(0, "ping"), say(1, "resign"), "g", "g", "a", say(0, "ratings", game=game)]
    yield from [say(1, "rename", name="B"), "a", say(0, "leave"), "h"]


def table(is_watched: bool) -> Iterator[str]:
    who = int(is_watched)
    yield from [hello(0), hello(1), say(who, "create", game="sevens", mode="deal")]
    yield say(who, "arrange", rounds_to_win=1, options={"passes": 0, "joker_pair": 1}, cpus=["", "random", "bold"])
    yield from [say(0, "join", code="CODE", watches=is_watched), say(who, "sit", game="sevens", options={}, ready=True)]
    yield "i"
    for decision in range(4):
        yield from [say(who, "chose", decision=decision, move=128), "a"]
    yield from "iiiiiiiiiia"


def server_scripts() -> list[bytes]:
    pairs = [(game, "versus") for game in ("sixball", "tetromino", "chain", "match3", "link")] + [("match3", "battle")]
    scripts = [duel(*pair, is_quick) for pair in pairs for is_quick in (False, True)] + [table(False), table(True)]
    return ["\n".join(script).encode() for script in scripts]


def requests() -> Iterator[str]:
    for game, samples in SAMPLES.items():
        for position in samples["positions"]:
            yield f"{game}\n{samples['mode']}\n\n\n1\n{position if isinstance(position, str) else json.dumps(position)}"
    for file in sorted(DATA.glob("*.json")):
        stored = json.loads(file.read_text())
        for holder in stored.get("seats", [stored])[:1]:
            yield f"{holder.get('game')}\n{stored.get('mode')}\n\n\n2\n{holder.get('position', '')}"
    yield "sixball\nversus\ntuned:1 -2 3,chain/cpu:2\nhandicap=0,3\n3\n"
    yield "tetromino\n\ntbp:a b,c,exec:d\ndas=5\n18446744073709551615\n"


def lines_of(game: str, *messages: object) -> str:
    return "\n".join([game, *map(json.dumps, messages)])


def answers() -> Iterator[str]:
    yield from (lines_of(game, samples["answer"]) for game, samples in SAMPLES.items())
    for game, samples in SAMPLES.items():
        yield lines_of(game, {"wants": "numbers"}, {"press": "left"}, {"press": "none"}, samples["answer"])
    moves = [{"location": TBP_MOVE["location"] | {"type": piece}, "spin": "none"} for piece in "IOTLJSZ"]
    yield lines_of("tetromino", {"type": "info"}, {"type": "ready"}, *[{"type": "suggestion", "moves": moves}] * 2)


def front_end() -> str:
    board = [["G"] * 3 + [None] * 3 + ["I"] * 4]
    start = {"type": "start", "board": board, "queue": ["T", "O"], "hold": "I", "combo": 1, "back_to_back": True}
    turn = [{"type": "play", "move": TBP_MOVE}, {"type": "new_piece", "piece": "L"}, {"type": "suggest"}]
    return lines_of("tetromino", {"type": "rules"}, start, *turn, {"type": "stop"}, {"type": "quit"})


def transcribe(target: str, file: str) -> bytes:
    environment = os.environ | {"OCHI_FUZZ": target, "OCHI_TRANSCRIBE": "1"}
    return subprocess.run([FUZZER, file], env=environment, capture_output=True, check=True).stdout


def episodes() -> Iterator[str]:
    file = FOLDER / "episode-task"
    for task in [f"{game}\n\n\n" for game in GAMES] + ["tetromino\n\nbuttons\n"]:
        file.write_text(task)
        yield from (task + saved for saved in transcribe("episode", str(file)).decode().splitlines())


def seeds_of(target: str) -> list[bytes]:
    if target == "client":
        return [transcribe("server", file) for file in write_seeds("server")]
    if target in ("replay", "store"):
        files = sorted(DATA.glob("*.json"))
        return [file.read_bytes() for file in files if file.name.startswith("replay") == (target == "replay")]
    texts: dict[str, Iterable[str]] = {
        "text": TEXTS,
        "request": requests(),
        "sim": [lines_of(game, line) for game, samples in SAMPLES.items() for line in samples["sim"]],
        "answers": answers(),
        "service": [front_end()],
        "searches": [
            lines_of("chain", {"puzzle": {"chain": 3, "pairs": 2, "seed": 1}, "name": "a"}),
            lines_of("link", {"seed": 1, "player": "cpu:1"}),
            lines_of("link", {"seed": 2, "player": "cpu:3", "character": "fox"}),
        ],
        "episode": episodes(),
        "listen": ["127.0.0.1:8080", "[::1]:0"],
        "size": ["1280x720", " 200 X 8192"],
        "keys": ["\nLeft Shift", "\nscancode 137", "pad\ndpleft"],
        "lines": ['\ufeff{"a": 1}\r\n \r\n[2]', "1\n~[10]\n2\n", "~[100]\n3"],
    }
    return server_scripts() if target == "server" else [text.encode() for text in texts[target]]


def write_seeds(target: str) -> list[str]:
    (FOLDER / "corpus" / target).mkdir(parents=True, exist_ok=True)
    files = {FOLDER / "corpus" / target / f"seed-{number}": seed for number, seed in enumerate(seeds_of(target))}
    for file, seed in files.items():
        file.write_bytes(seed)
    return list(map(str, files))


def survives(target: str) -> bool:
    write_seeds(target)
    command = [
        str(FUZZER),
        f"corpus/{target}",
        f"-max_total_time={SECONDS}",
        "-timeout=30",
        f"-artifact_prefix={target}-",
    ]
    environment = os.environ | {"OCHI_FUZZ": target}
    run = subprocess.run(command, cwd=FOLDER, env=environment, capture_output=True, text=True, errors="replace")
    print(
        target, re.findall(r"#\d+\s+DONE.*", run.stderr)[0] if run.returncode == 0 else run.stderr[-6000:], flush=True
    )
    return run.returncode == 0


sys.exit(not all(list(map(survives, TARGETS))))
