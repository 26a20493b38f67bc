"""Match-three's balance: CPU levels rank in every mode, timed games end, and fights get harder one by one."""

import json
import sys
from itertools import pairwise
from statistics import mean
from typing import Any

from _common import ochi_json

LEVELS = [f"cpu:{level}" for level in (1, 2, 3, 4, 5)]
HEROES = (1, 2, 3)
LAIRS, RAIDERS = 17, 10
faults: list[str] = []


def arena(mode: str, players: str, games: int, *more: object) -> Any:
    arguments = ("--mode", mode, "--players", players, "--games", games, "--seed", 2027, *more)
    return ochi_json("arena", "match3", *arguments)["players"][0]


def check(claim: str, holds: bool, figures: object) -> None:
    print(f"{'ok  ' if holds else 'FAIL'} {claim}: {figures}", flush=True)
    if not holds:
        faults.append(claim)


def rises(values: list[float]) -> bool:
    return all(low < high for low, high in pairwise(values))


def check_levels() -> None:
    # Strong play in Classic goes on for hours, so there and in Zen a game has a set number of moves.
    for mode, moves in (("classic", 1000), ("zen", 200), ("timed", 0), ("zoo", 0), ("poker", 0), ("raid", 0)):
        limit = ("--pieces", moves) if moves else ()
        results = [arena(mode, level, 200, *limit) for level in LEVELS] + [arena(mode, "cpu:max", 20, *limit)]
        scores = [round(result["score"]) for result in results]
        check(f"{mode}: each level outscores the one below", rises(scores), scores)
        if mode in ("timed", "zoo"):
            seconds = [round(result["seconds"]) for result in results]
            check(f"{mode}: level 2 lasts 2 to 5 minutes", 120 <= seconds[1] <= 300, seconds)
            check(f"{mode}: every game is lost in the end", not any(result["wins"] for result in results), "")
    for mode in ("versus", "battle"):
        wins = [arena(mode, f"{high},{low}", 400)["wins"] for low, high in pairwise(LEVELS)]
        check(f"{mode}: each level wins over 55% of 400 against the one below", min(wins) > 220, wins)


def check_runs() -> None:
    results = [arena("quest", level, 30) for level in LEVELS]
    scores = [round(result["score"]) for result in results]
    check("quest: each level outscores the one below", rises(scores), scores)
    minutes = [round(result["seconds"] / 60) for result in results]
    check("quest: it takes level 2 an hour", minutes[1] >= 60, (minutes, [result["wins"] for result in results]))
    wins = [arena("quest", "cpu:5", 20, "--option", f"hero={hero}")["wins"] for hero in HEROES]
    check("quest: cpu:5 usually finishes with every hero, of 20", min(wins) >= 14, wins)
    wins = [arena("raid", level, 200)["wins"] for level in LEVELS]
    check("raid: cpu:5 usually finishes, of 200", wins[-1] >= 140, wins)
    wins = [arena(mode, "random", 200)["wins"] for mode in ("quest", "raid")]
    check("quest and raid: random almost never finishes, of 200", max(wins) <= 4, wins)
    wins = [arena("battle", "cpu:4,cpu:4", 200, "--option", f"hero={hero},{hero % 3 + 1}")["wins"] for hero in HEROES]
    check("battle: each hero wins 35 to 65% of 200 against the next", all(70 <= won <= 130 for won in wins), wins)


def lair_wins(lair: int, hero: int, level: int) -> float:
    """With one life, and every other lair beaten, the campaign is this one fight."""
    fight = {"page": "fight", "lair": lair, "hero": hero - 1, "experience": 10 * level * (level - 1), "lives": 1}
    position = json.dumps(fight | {"owned": 2 ** (2 * level // 3) - 1, "beaten": 2**LAIRS - 1 - 2**lair})
    return float(arena("quest", "cpu:2", 40, "--position", position)["wins"] / 40)


def raider_wins(enemy: int, level: str, health: int) -> float:
    position = json.dumps({"enemy": enemy, "health": health})
    fights: list[int] = arena("raid", level, 40, "--position", position, "--pieces", 150)["fights_won"]
    return sum(won > enemy for won in fights) / len(fights)


def check_difficulty() -> None:
    """Every enemy meets the same panel of heroes, from feeble to strong."""
    panel = [(hero, level) for hero in HEROES for level in (1, 4, 8, 12, 15)]
    lost = [round(100 - 100 * mean(lair_wins(lair, *each) for each in panel), 1) for lair in range(LAIRS)]
    check("quest: each enemy wins more often than the last, in percent", rises(lost), lost)
    raiding = [(level, health) for level in LEVELS for health in (15, 40, 100)]
    lost = [round(100 - 100 * mean(raider_wins(enemy, *each) for each in raiding), 1) for enemy in range(RAIDERS)]
    check("raid: each enemy wins more often than the last, in percent", rises(lost), lost)


if __name__ == "__main__":
    check_levels()
    check_runs()
    check_difficulty()
    sys.exit(bool(faults))
