import json
import pickle
import random

import numpy
import pytest

import ochimono
from ochimono import GAMES, State

STARTS = [
    *({"game": game} for game in GAMES),
    *({"game": game, "seats": 2} for game in ("sixball", "tetromino", "link")),
    {"game": "match3", "mode": "battle"},
    {"game": "chain", "seats": 2, "actions": "buttons"},
]


def wander(state, seed, steps):
    chance = random.Random(seed)
    while steps > 0 and not state.is_over:
        state.step(chance.choice(state.legal_actions()))
        steps -= 1
    return state


@pytest.mark.parametrize("start", STARTS, ids=str)
def test_clones_and_pickles_go_on_as_the_original_does(start, tmp_path):
    state = State(seed=7, **start)
    for round_number in range(4):
        wander(state, round_number, 3)
        before = state.hash, state.turn
        copies = [wander(state.clone(), 1, 5), wander(pickle.loads(pickle.dumps(state)), 1, 5)]
        assert (state.hash, state.turn) == before
        wander(state, 1, 5)
        replays = set()
        for each in (state, *copies):
            assert (each.hash, each.turn, each.legal_actions()) == (state.hash, state.turn, state.legal_actions())
            each.save_replay(tmp_path / "replay.json")
            replays.add((tmp_path / "replay.json").read_text())
        assert len(replays) == 1


def test_a_pickle_that_does_not_play_out_the_same_is_refused():
    stored = pickle.dumps(wander(State("chain", seed=12345), 1, 5))
    with pytest.raises(ochimono.Error, match="damaged, or was made with other rules"):
        pickle.loads(stored.replace(b"12345", b"12346"))


@pytest.mark.parametrize("game", GAMES)
def test_each_action_is_a_move_of_its_own(game):
    state = State(game, seed=2)
    for step in range(12):
        legal = state.legal_actions()
        assert state.action_mask().nonzero()[0].tolist() == legal
        assert len({json.dumps(state.describe(action)) for action in legal}) == len(legal)
        wander(state, step, 1)


@pytest.mark.parametrize("game", GAMES)
def test_a_cpu_outscores_chance(game):
    def score(choose, seed):
        state = State(game, seed=seed, think_ms=1)
        while not state.is_over and state.tick < (1500 if game != "sevens" else 10**5):
            state.step(state.cpu_action(choose if state.turn == 0 else "random", seed=state.tick))
        return state.stats()["score"]

    seeds = range(12 if game == "sevens" else 2)
    assert sum(score("cpu:4", seed) for seed in seeds) > sum(score("random", seed) for seed in seeds)


def test_a_placement_lands_where_it_says():
    state = State("tetromino", seed=3)
    filled = set()
    for step in range(6):
        action = random.Random(step).choice(state.legal_actions())
        move = state.describe(action)
        assert (action % 40 // 10, action % 10) == (move["turn"], move["x"])
        filled |= {(y, x) for x, y in move["cells"]}
        state.step(action)
        field = state.parts()["field"]
        assert set(zip(*(field == 1).nonzero(), strict=True)) == filled and (field == 0.5).sum() == 4


def test_observations_agree_with_views():
    state = wander(State("tetromino", seed=1), 1, 5)
    parts, seen = state.parts(), state.view()["seen"]
    assert "".join("IOTLJSZ"[row.argmax()] for row in parts["next"]) == seen["next"]
    assert ("IOTLJSZ"[parts["piece"].argmax()], "IOTLJSZ"[parts["hold"].argmax()]) == (seen["piece"], seen["hold"])

    state = wander(State("sixball", seed=1), 1, 9)
    parts, seen = state.parts(), state.view()["seen"]
    balls = {
        (ball, y, x // 2) for y, row in enumerate(seen["field"][::-1]) for x, ball in enumerate(row) if ball.isalpha()
    }
    assert {("RBGPY"[colour], y, x) for colour, y, x in numpy.argwhere(parts["balls"])} == balls

    state = wander(State("chain", seed=1), 1, 9)
    parts, seen = state.parts(), state.view()["seen"]
    blobs = {(blob, y, x) for y, row in enumerate(seen["field"][::-1]) for x, blob in enumerate(row) if blob != "."}
    assert {("#RGBYP"[kind], y, x) for kind, y, x in numpy.argwhere(parts["blobs"])} == blobs


def test_rivals_see_each_other():
    state = wander(State("sixball", seats=2, seed=1), 1, 12)
    first, second = state.parts(0), state.parts(1)
    assert numpy.array_equal(first["rival_balls"], second["balls"]) and not numpy.array_equal(
        first["balls"], second["balls"]
    )
    wander(state, 2, 1000)
    assert state.turn is None and state.returns()[state.winner] == 1 == -state.returns()[1 - state.winner]
    with pytest.raises(ochimono.IllegalAction, match="is over"):
        state.step(0)


def test_a_seat_sees_no_other_hand():
    state = State("sevens", seed=4)
    hands = [state.view(seat)["seen"]["hand"] for seat in range(4)]
    assert [state.parts(seat)["hand"].sum() + state.parts(seat)["has_joker"] for seat in range(4)] == list(
        map(len, hands)
    )
    assert len({card for hand in hands for card in hand}) == 49

    hands[1][0], hands[2][0] = hands[2][0], hands[1][0]
    swapped = State("sevens", position=json.dumps({"hands": hands, "turn": state.turn}))
    assert numpy.array_equal(swapped.observe(0), state.observe(0))
    assert not numpy.array_equal(swapped.observe(1), state.observe(1))
    assert not numpy.array_equal(state.render(0, (160, 120)), state.render(1, (160, 120)))


def test_misuse_is_named(tmp_path):
    state = State("chain")
    for call, cause in [
        (lambda: state.observe(1), "the seat is 1"),
        (lambda: state.stats(-1), "the seat is -1"),
        (lambda: state.render(size=(9999, 100)), "width"),
        (lambda: state.cpu_action("exec:true"), "no built-in player"),
        (lambda: state.save_replay(tmp_path / "missing" / "file" / ""), "missing"),
        (lambda: State("chess"), 'unknown game "chess"'),
        (lambda: State("chain", seed=-1), "the seed"),
    ]:
        with pytest.raises(ochimono.Error, match=cause):
            call()
