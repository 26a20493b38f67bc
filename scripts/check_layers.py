"""Checks who includes whom, as docs/architecture.md lays down, and that shared code names no game."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
GAMES = re.findall(r"^OCHI_GAME\((\w+)\)", (ROOT / "src/games/catalogue.def").read_text(), re.MULTILINE)
LOGIC = {"core", "search", "match"}
SHOW = {"core", "match", "draw", "sound", "stage"}
MAY_INCLUDE = {
    "core": {"core"},
    "search": {"core", "search"},
    "match": {"core", "match"},
    "players": {"core", "match", "players"},
    "agents": {"core", "match", "players", "agents"},
    "arena": {"core", "match", "players", "arena"},
    "coach": {"core", "match", "players", "coach"},
    "store": {"core", "match", "net", "store"},
    "net": {"core", "match", "net"},
    "server": {"core", "match", "players", "net", "server"},
    "draw": {"core", "draw"},
    "sound": {"core", "sound"},
    "stage": SHOW | {"players"},
    "games": {"match", "stage", "games"},
    "ochi": {"core", "match", "players", "arena", "coach", "net", "server", "games", "ochi"},
    "native": SHOW | {"players", "agents", "arena", "games", "native"},
    "ochimono": SHOW | {"players", "coach", "store", "net", "games", "ochimono", "SDL"},
}
HEAVY_HEADERS = ("nlohmann/json.hpp", "CLI/", "pybind11/", "boost/beast")


def part_of(path: str) -> str:
    """Such as `match`, `games/NAME` or `games/NAME/view`."""
    folders = path.split("/")[:-1]
    if folders[:1] != ["games"]:
        return folders[0] if folders else path.removesuffix(".h")
    return "/".join(folders[:3] if folders[2:3] == ["view"] else folders[:2])


def allowed_in(part: str) -> set[str]:
    if part.endswith("/view"):
        return SHOW | {part, part.removesuffix("/view")}
    return LOGIC | {part} if "/" in part else MAY_INCLUDE[part]


def faults(name: str, text: str) -> Iterator[str]:
    part = part_of(name)
    for bracket, header in re.findall(r'^#include ([<"])(.*)[>"]', text, re.MULTILINE):
        is_ours = bracket == '"' or header.startswith("SDL")
        if is_ours and part_of(header) not in allowed_in(part):
            yield f"{name}: {part} may not include {header}"
        if name.endswith(".hpp") and header.startswith(HEAVY_HEADERS):
            yield f"{name}: {header} is too slow to compile for a header"
    if "/" not in part:
        yield from (
            f"{name}: shared code names {game}" for game in GAMES if re.search(rf"\b{game}(::|/)|\"{game}\"", text)
        )


def main() -> int:
    found = [
        fault
        for top in (ROOT / "src", ROOT / "apps", ROOT / "python")
        for path in sorted(top.rglob("*.[ch]pp"))
        for fault in faults(path.relative_to(top).as_posix(), path.read_text(encoding="utf-8"))
    ]
    print("\n".join(found) or "The layers are in order.")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
