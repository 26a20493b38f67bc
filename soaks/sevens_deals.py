"""A million random deals, over every mix of house rules, must each end with every card in one place and all ranked."""

import sys
from itertools import product

from _common import sim

DEALS = 1_000_000
SWITCHES = ("joker", "joker_open", "joker_pair", "joker_foul", "tunnel")

tables = list(product(range(3, 7), range(6), product((0, 1), repeat=len(SWITCHES))))
each = -(-DEALS // len(tables))
cases = [
    {
        "deals": each,
        "players": players,
        "seed": seed,
        "rules": {"passes": passes, **dict(zip(SWITCHES, values, strict=True))},
    }
    for seed, (players, passes, values) in enumerate(tables)
]
answers = sim("sevens", cases)
failures = [(case, answer) for case, answer in zip(cases, answers, strict=True) if answer["ranked"] != each]
for case, answer in failures:
    print(f"{case}: {answer['broken']}")
ranked, turns = (sum(answer[key] for answer in answers) for key in ("ranked", "turns"))
print(
    f"{ranked} deals ranked at {len(tables)} tables, {turns} turns, {max(a['longest'] for a in answers)} in the longest"
)
sys.exit(bool(failures))
