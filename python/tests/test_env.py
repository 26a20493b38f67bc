import copy
import pickle
import re
import threading
from pathlib import Path

import gymnasium
import numpy
import pytest
from gymnasium.error import ClosedEnvironmentError, ResetNeeded
from gymnasium.utils.env_checker import check_env

import ochimono
from ochimono import GAMES

KINDS = [(game, kind) for game in GAMES for kind in ("moves", "buttons") if kind == "moves" or GAMES[game].buttons]
MODES = [(game, mode) for game in GAMES for mode in GAMES[game].modes]


def make(game, **arguments):
    return gymnasium.make(f"ochimono/{game}-v0", **arguments).unwrapped


def play(env, seed, most_steps=10**6):
    """Each step's result, with random actions."""
    env.reset(seed=seed)
    env.action_space.seed(seed)
    steps = []
    while len(steps) < most_steps and not (steps and steps[-1][2]):
        steps.append(env.step(env.action_space.sample()))
    return steps


def test_every_game_of_the_catalogue_is_registered(ochi):
    listed = {f"ochimono/{game['id']}-v0" for game in ochi("games")["games"]}
    assert {name for name in gymnasium.registry if name.startswith("ochimono/")} == listed


@pytest.mark.parametrize(("game", "actions"), KINDS)
def test_check_env(game, actions):
    check_env(make(game, actions=actions, render_size=(160, 120)))


@pytest.mark.parametrize(("game", "mode"), MODES)
def test_every_mode_keeps_to_its_spaces_and_leaves_a_replay(game, mode, ochi, tmp_path):
    env = make(game, mode=mode, opponent=None if 1 in GAMES[game].modes[mode].seats else "random", reward="score")
    steps = play(env, 3, 60)
    assert all(step[0] in env.observation_space for step in steps)
    assert sum(step[1] for step in steps) == steps[-1][4]["score"]
    env.save_replay(tmp_path / "試合.json")
    replay, state = ochi("replay", tmp_path / "試合.json"), env.clone_state()
    if state.is_over:
        assert replay["ticks"] > state.tick
    else:
        assert (replay["ticks"], int(replay["hash"], 16)) == (state.tick, state.hash)


@pytest.mark.parametrize("game", GAMES)
def test_the_manual_has_every_part_with_its_shape(game):
    manual = (Path(__file__).resolve().parents[2] / "docs/observations.md").read_text()
    section = re.search(rf"^## `{game}`$(.*?)(?=^## |\Z)", manual, re.MULTILINE | re.DOTALL)[1]
    listed = {
        name: tuple(map(int, re.findall(r"\d+", shape)))
        for names, shape in re.findall(r"^\| (`.*?) \|(.*?)\|", section, re.MULTILINE)
        for name in re.findall(r"`(\w+)`", names)
    }
    assert list(listed.items()) == list(GAMES[game].parts.items())
    size = sum(numpy.prod(shape, dtype=int) for shape in listed.values())
    assert f"{size:,} numbers" in section and f"{GAMES[game].move_count:,} actions" in section


@pytest.mark.parametrize(
    ("game", "opponent"), [("sixball", "cpu:2"), ("tetromino", "chain/cpu:3"), ("match3", "cpu:4")]
)
def test_random_play_loses_to_a_cpu(game, opponent, ochi, tmp_path):
    env = make(game, opponent=opponent, seat=1, mode="battle" if game == "match3" else None)
    steps = play(env, 1)
    assert [step[1] for step in steps] == [0] * (len(steps) - 1) + [-1]
    assert steps[-1][4]["won"] is False and env.clone_state().winner == 0
    env.save_replay(tmp_path / "match.json")
    assert "agent" in str(ochi("replay", tmp_path / "match.json")["result"])


def test_a_policy_can_be_the_opponent():
    seen = []

    def passer(observation, mask):
        seen.append(observation)
        return len(mask) - 1

    env = make("sevens", opponent=[passer, "cpu:3"], seat=2)
    assert play(env, 1)[-1][4]["stats"]["place"] < 3
    assert len(seen) == 4, "it has three passes, and the fourth puts it out"
    assert env.parts(seen[0])["turn"][0] == 1


def test_rewards_are_weighed():
    steps = play(make("tetromino", reward={"pieces": 2, "score": 0.5, "result": 100}), 5)
    stats = steps[-1][4]["stats"]
    assert sum(step[1] for step in steps) == 2 * stats["pieces"] + stats["score"] / 2 - 100


def test_one_seed_gives_one_run_of_episodes():
    def starts(seed):
        env = make("match3")
        return [env.reset(seed=seed)[0].tobytes(), env.reset()[0].tobytes(), env.reset()[0].tobytes()]

    assert starts(2**64 - 1) == starts(2**64 - 1)
    assert len({*starts(1), *starts(2), *starts(None), *starts(None)}) == 12


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_keeps_its_opponent(duplicate):
    env = make("chain", opponent="cpu:3")
    play(env, 4, 10)
    twin = duplicate(env)
    for _ in range(10):
        action = env.action_space.sample()
        assert numpy.array_equal(env.step(action)[0], twin.step(action)[0])


@pytest.mark.parametrize("game", GAMES)
def test_pictures_follow_the_game(game):
    env = make(game, render_mode="rgb_array", render_size=(320, 200))
    env.reset(seed=1)
    first = env.render()
    play(env, 1, 8)
    later = env.render()
    assert later.shape == (200, 320, 3) and later.dtype == numpy.uint8
    assert len(numpy.unique(later.reshape(-1, 3), axis=0)) > 500
    assert (abs(later.astype(int) - first) > 60).any(axis=2).sum() > 100


@pytest.mark.parametrize(
    ("action", "error", "cause"),
    [
        (0, ochimono.IllegalAction, r"action 0 is not legal now \(the action mask allows 6, 7, 8\)"),
        (-1, ochimono.IllegalAction, "no action -1: they go from 0 to 10"),
        (11, ochimono.IllegalAction, "no action 11"),
        (2**70, ochimono.IllegalAction, "out of range"),
        (6.0, TypeError, "one whole number, not 6.0"),
        (None, TypeError, "not None"),
        (numpy.array([6, 7]), TypeError, r"shape \(2,\)"),
    ],
)
def test_a_bad_action_is_named_and_changes_nothing(action, error, cause):
    env = make("dungeon")
    env.reset(seed=1)
    before = env.clone_state().hash
    with pytest.raises(error, match=cause):
        env.step(action)
    assert env.clone_state().hash == before
    env.step(6)


def test_chance_can_replace_an_illegal_action():
    env = make("dungeon", illegal="random")
    heroes = set()
    for seed in range(20):
        env.reset(seed=seed)
        heroes.add(env.parts(env.step(0)[0])["hero"].argmax())
    assert heroes == {0, 1, 2}


@pytest.mark.parametrize(
    ("game", "arguments", "cause"),
    [
        ("chain", {"mode": "nap"}, 'unknown mode "nap"'),
        ("chain", {"opponent": "cpu:9"}, 'unknown player "cpu:9"'),
        ("chain", {"opponent": "cpu:1,cpu:2"}, "no mode for 3 players"),
        ("chain", {"opponent": "human"}, "a person's"),
        ("chain", {"mode": "duel"}, "name an opponent"),
        ("chain", {"mode": "endless", "opponent": "cpu:1"}, "played alone"),
        ("dungeon", {"opponent": "cpu:1"}, "played alone"),
        ("chain", {"seat": 1}, "the seat is 1"),
        ("chain", {"options": {"colours": 9}}, "option colours is 9"),
        ("chain", {"position": "{"}, "starting position"),
        ("chain", {"reward": "joy"}, 'unknown reward "joy"'),
        ("chain", {"reward": {"score": float("nan")}}, "weight"),
        ("chain", {"actions": "keys"}, "actions must be"),
        ("chain", {"think_ms": -1}, "think_ms"),
        ("chain", {"oponent": "cpu:1"}, "unknown argument 'oponent'"),
        ("chain", {"reward": ["score"]}, "a reward that is no name must be a dictionary"),
        ("chain", {"options": ["colours=1"]}, "options must be a dictionary"),
        ("chain", {"opponent": 3}, "an opponent that is no policy"),
        ("chain", {"render_size": 64}, "width and height"),
        ("sevens", {"actions": "buttons"}, "in turns"),
        ("sevens", {"seats": 7}, "number of seats"),
        ("sevens", {"seats": 5, "opponent": ["bold", "bold"]}, "do not make 5 seats"),
    ],
)
def test_a_bad_argument_is_named(game, arguments, cause):
    with pytest.raises((ochimono.Error, TypeError), match=cause):
        make(game, **arguments)


def test_calls_out_of_order_are_named():
    env = make("sevens")
    with pytest.raises(ResetNeeded):
        env.step(0)
    play(env, 1)
    with pytest.raises(ResetNeeded, match="is over"):
        env.step(104)
    env.close()
    for call in (env.reset, env.render, env.action_masks, env.clone_state, lambda: env.step(104)):
        with pytest.raises(ClosedEnvironmentError):
            call()


def test_an_opponent_that_fails_is_named():
    with pytest.raises(ochimono.Error, match="seat 1 has failed: it exited with status 3"):
        play(make("sixball", opponent="exec:read line; exit 3"), 1)
    with pytest.raises(ochimono.Error, match=r"seat \d has failed: action 6 is not legal"):
        play(make("sevens", opponent=lambda observation, mask: 6), 1)


def test_a_speed_limit_holds_the_agent_to_its_opponents_pace():
    env = make("tetromino", opponent="cpu:5", ticks_per_move=90)
    play(env, 1, 10)
    assert [env.clone_state().stats(seat)["pieces"] for seat in (0, 1)] == [10, 10]


@pytest.mark.parametrize("game", ochimono.GAMES)
def test_a_speed_limit_slower_than_the_games_own_clock_still_lets_the_agent_move(game):
    options = {"clock": 1, "first_fight": 0} if game == "dungeon" else {}
    state = ochimono.State(game, seed=1, ticks_per_move=140, options=options)
    for _ in range(8):
        state.step(state.cpu_action("cpu:3"))
        state = pickle.loads(pickle.dumps(state))
    assert not state.is_over
    assert state.tick >= 8 // state.seats * 140


def test_a_second_thread_is_refused_while_an_opponent_thinks(tmp_path):
    asked, go = tmp_path / "asked", tmp_path / "go"
    waiter = f"exec:read line; touch '{asked}'; until [ -e '{go}' ]; do sleep 0.01; done"
    env = make("sixball", opponent=waiter)
    env.reset(seed=1)
    thread = threading.Thread(target=pytest.raises, args=(ochimono.Error, env.step, env.action_space.sample()))
    thread.start()
    while thread.is_alive() and not asked.exists():
        thread.join(0.01)
    with pytest.raises(RuntimeError, match="another thread"):
        env.action_masks()
    go.touch()
    thread.join()
