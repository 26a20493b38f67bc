"""In 1,000 CPU rounds of link, no toy leaves the bowl or passes through another, the heap rests, and chains last."""

import sys

from _common import sim

ROUNDS = 1000
PLAYERS = ["cpu:1", "cpu:2", "cpu:3", "cpu:4", "cpu:5"]
CHARACTERS = ["fox", "penguin", "frog", "owl", "chick"]
# An overlap is in percent of the distance at which two toys touch. The others are ticks.
LIMITS = {"deepest_overlap": 49, "ticks_to_rest": 5 * 60, "most_ticks_without_chain": 10 * 60}

rounds = [{"seed": seed, "player": PLAYERS[seed % 5], "character": CHARACTERS[seed // 5 % 5]} for seed in range(ROUNDS)]
answers = sim("link", rounds)
failures = 0
for played, answer in zip(rounds, answers, strict=True):
    if answer["fault"] or any(answer[key] > limit for key, limit in LIMITS.items()):
        failures += 1
        print(f"{played}\n  gives {answer}")
print(f"{ROUNDS - failures} rounds right, {failures} wrong, in {sum(answer['ticks'] for answer in answers)} ticks")
for key, limit in LIMITS.items():
    values = sorted(answer[key] for answer in answers)
    print(f"{key}: median {values[ROUNDS // 2]}, most {values[-1]}, allowed {limit}")
sys.exit(failures > 0)
