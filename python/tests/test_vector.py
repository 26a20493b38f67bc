import threading

import gymnasium
import numpy
import pytest
from gymnasium.error import ClosedEnvironmentError, ResetNeeded
from gymnasium.wrappers.vector import RecordEpisodeStatistics

import ochimono
from ochimono import GAMES

TASKS = [
    *((game, {}) for game in GAMES),
    *((game, {"actions": "buttons"}) for game in GAMES if GAMES[game].buttons),
    ("tetromino", {"actions": "buttons", "mode": "dig", "reward": {"result": 7, "lines": 1, "finesse_faults": -1}}),
    (
        "tetromino",
        {"actions": "buttons", "options": {"half_turns": 1, "spawn_delay": 3, "sdf": 0, "das": 0, "skip": 9}},
    ),
    ("chain", {"actions": "buttons", "opponent": "cpu:2", "seat": 1}),
    ("sixball", {"opponent": "cpu:1"}),
]


def make(game, count, **arguments):
    return gymnasium.make_vec(f"ochimono/{game}-v0", count, **arguments)


@pytest.mark.parametrize(("game", "arguments"), TASKS)
def test_it_plays_as_single_environments_do(game, arguments):
    arguments = arguments | {"max_episode_steps": 120 if "actions" in arguments else 25}
    native = make(game, 3, threads=2, **arguments)
    singles = gymnasium.vector.SyncVectorEnv([lambda: gymnasium.make(f"ochimono/{game}-v0", **arguments)] * 3)
    assert isinstance(native, ochimono.VectorEnv)
    assert (native.observation_space, native.action_space) == (singles.observation_space, singles.action_space)
    numpy.testing.assert_array_equal(native.reset(seed=9)[0], singles.reset(seed=9)[0])
    native.action_space.seed(9)
    ends = 0
    for _ in range(3 * arguments["max_episode_steps"]):
        actions = native.action_space.sample()
        *ours, info = native.step(actions)
        *theirs, their_info = singles.step(actions)
        assert all(map(numpy.array_equal, ours, theirs))
        is_done = ours[2] | ours[3]
        assert numpy.array_equal(info["score"], their_info["score"])
        assert numpy.array_equal(info["action_mask"], their_info["action_mask"] | is_done[:, None])
        ends += is_done.sum()
    assert ends >= 6


def test_thousands_of_games_play_alike_on_any_number_of_threads():
    def last_step(**arguments):
        env = make("tetromino", 2001, actions="buttons", **arguments)
        env.reset(seed=1)
        for actions in numpy.random.default_rng(1).integers(9, size=(150, 2001), dtype=numpy.uint8):
            observations, *_, info = env.step(actions)
        return observations.tobytes(), info["score"].tolist()

    assert last_step() == last_step(threads=3) == last_step(record=True)


def test_results_that_are_kept_never_change():
    env = make("chain", 4)
    env.reset(seed=1)
    kept = []
    for step in range(30):
        observations, _, _, _, info = env.step(env.action_space.sample())
        if step % 3 == 0:
            kept += [(view, view.copy()) for view in (observations[1, 5:], info["action_mask"].T)]
    env.close()
    del env, observations, info
    assert all(numpy.array_equal(view, copy) for view, copy in kept)


def test_without_copies_a_step_writes_over_the_last():
    env = make("chain", 4, copy=False)
    assert numpy.shares_memory(env.reset(seed=1)[0], env.step(env.action_space.sample())[0])


def test_other_threads_run_while_it_steps_but_cannot_use_it(tmp_path):
    asked, go = tmp_path / "asked", tmp_path / "go"
    env = make("sixball", 1, opponent=f"exec:read line; touch '{asked}'; until [ -e '{go}' ]; do sleep 0.01; done")
    env.reset(seed=1)
    actions = env.action_space.sample()
    thread = threading.Thread(target=pytest.raises, args=(ochimono.Error, env.step, actions))
    thread.start()
    while thread.is_alive() and not asked.exists():
        thread.join(0.01)
    with pytest.raises(RuntimeError, match="another thread"):
        env.step(actions)
    go.touch()
    thread.join()
    with pytest.raises(ochimono.Error, match="needs a reset"):
        env.step(actions)


@pytest.mark.parametrize(
    ("actions", "error", "cause"),
    [
        ([6, 6, 0], ochimono.IllegalAction, "game 2: action 0 is not legal now"),
        ([6, 99, 6], ochimono.IllegalAction, "game 1: there is no action 99"),
        (numpy.array([6, 6, 2**63 + 6], numpy.uint64), ochimono.IllegalAction, "game 2: there is no action"),
        ([6, 6], ochimono.Error, r"shape \(3,\), not \(2,\)"),
        ([[6], [6], [6]], ochimono.Error, r"not \(3, 1\)"),
        ([6.0, 6.0, 6.0], TypeError, "not float64"),
    ],
)
def test_bad_actions_are_named_and_move_no_game(actions, error, cause):
    env = make("dungeon", 3, record=True)
    env.reset(seed=[5, 6, 7])
    with pytest.raises(error, match=cause):
        env.step(actions)
    assert [env.clone_state(row).tick for row in range(3)] == [0, 0, 0]
    assert env.parts(env.step(numpy.arange(6, 12)[::-1][3:])[0])["hero"].argmax(axis=1).tolist() == [2, 1, 0]


def test_misuse_is_named():
    for count in (0, 2**16 + 1):
        with pytest.raises(ochimono.Error, match="number of games"):
            make("chain", count)
    env = make("chain", 2)
    with pytest.raises(ResetNeeded):
        env.step([0, 0])
    with pytest.raises(ochimono.Error, match="3 seeds for 2 games"):
        env.reset(seed=[1, 2, 3])
    env.reset(seed=[1, None])
    with pytest.raises(ochimono.Error, match="record=True"):
        env.clone_state(0)
    env.close()
    for call in (env.reset, lambda: env.step([0, 0])):
        with pytest.raises(ClosedEnvironmentError):
            call()


def test_it_takes_wrappers_and_renders():
    env = RecordEpisodeStatistics(make("sevens", 2, render_mode="rgb_array", render_size=(96, 64)))
    _, info = env.reset(seed=1)
    while "episode" not in info:
        *_, info = env.step(env.action_space.sample(info["action_mask"]))
    assert numpy.array_equal(info["episode"]["r"], info["score"] * info["_episode"])
    assert [picture.shape for picture in env.render()] == [(64, 96, 3)] * 2
