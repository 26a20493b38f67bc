"""`python -m ochimono arena`: the command `ochi arena`, which can also run on a Ray cluster."""

import argparse
import json
import sys
from collections.abc import Sequence
from contextlib import redirect_stdout
from typing import cast

from ochimono import _native
from ochimono.tournament import Request, hold


def positive(word: str) -> int:
    if not 0 < int(word) < 2**31:
        raise ValueError(word)
    return int(word)


def make_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m ochimono")
    command = parser.add_subparsers(required=True).add_parser("arena", help="let bots play, and compare them")
    command.add_argument("game")
    command.add_argument("--players", required=True, help="A[,B...]. GAME/A plays another game")
    command.add_argument("--games", type=positive, default=100)
    command.add_argument("--seed", default="1")
    command.add_argument("--mode", default="")
    command.add_argument("--option", dest="options", action="append", default=[], help="ID=VALUE, or ID=A,B by player")
    command.add_argument("--position", default="", help="a starting position, in the game's notation")
    command.add_argument("--pieces", type=positive, default=0, help="stop each player after this many moves")
    command.add_argument("--think-ms", type=positive, default=0, help="for a move of cpu:max, or of a protocol's bot")
    command.add_argument("--ticks-per-move", type=positive, default=0, help="hold all players to one speed")
    command.add_argument("--save", default="", help="a folder on this machine, for one replay a game")
    command.add_argument("--json", action="store_true", help="print one JSON object, not a table")
    where = command.add_mutually_exclusive_group()
    where.add_argument("--threads", type=positive, help="default: one for each core")
    where.add_argument("--ray", metavar="ADDRESS", help="play on this Ray cluster")
    return parser


def request_of(options: argparse.Namespace) -> Request:
    return cast(Request, {name: getattr(options, name) for name in Request.__required_keys__})


def main(arguments: Sequence[str] | None = None) -> int:
    parser = make_parser()
    options = parser.parse_args(arguments)
    try:
        _native.Arena(**request_of(options))
    except _native.Error as error:
        parser.error(str(error))
    try:
        # Ray prints its news of lost workers.
        with redirect_stdout(sys.stderr):
            report, table, has_failed = hold(request_of(options), options.threads, options.ray)
    except (_native.Error, OSError) as error:
        print(f"ochimono: {error}", file=sys.stderr)
        return 1
    if options.json:
        print(json.dumps(report))
    else:
        widths = [max(map(len, column)) for column in zip(*table, strict=True)]
        print("\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in table))
    return int(has_failed)


if __name__ == "__main__":
    sys.exit(main())
