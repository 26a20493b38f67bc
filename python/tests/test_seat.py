import json
import sys

import gymnasium
import pytest

import ochimono

# Its choice hangs on every number of the observation.
AGENT = """
import sys, zlib
import ochimono

def policy(observation, mask):
    print("this is no answer")
    legal = mask.nonzero()[0]
    return legal[zlib.crc32(observation.tobytes()) % len(legal)]

env = ochimono.Env(sys.argv[1], actions=sys.argv[2])
if __name__ == "__main__":
    ochimono.take_seat(env, policy)
"""


def run_agent(tmp_path, ochi, game, actions, *arguments):
    (tmp_path / "agent.py").write_text(AGENT)
    agent = f"exec:'{sys.executable}' '{tmp_path}/agent.py' {game} {actions}"
    players, *rest = arguments
    return ochi("arena", game, "--players", players.format(agent), "--games", 1, *rest)["players"][0]


@pytest.mark.parametrize(("game", "actions"), [("sevens", "moves"), ("tetromino", "buttons")])
def test_a_policy_plays_in_a_seat_as_it_does_in_its_environment(game, actions, ochi, tmp_path, monkeypatch):
    players = "{},bold,cautious,spiteful" if game == "sevens" else "{}"
    result = run_agent(tmp_path, ochi, game, actions, players, "--save", tmp_path / "replays")
    seed = int(json.loads(next((tmp_path / "replays").iterdir()).read_text())["seed"])

    monkeypatch.setattr(sys, "argv", ["", game, actions])
    agent = {"__name__": "agent"}
    exec(AGENT, agent)
    observation, info = agent["env"].reset(seed=seed)
    while "won" not in info:
        observation, _, _, _, info = agent["env"].step(agent["policy"](observation, info["action_mask"]))
    assert result["score"] == info["score"]
    assert all(result["stats"][name] == info["stats"][name] for name in result["stats"].keys() & info["stats"])


def test_a_policy_that_was_trained_alone_can_meet_a_rival(ochi, tmp_path):
    result = run_agent(tmp_path, ochi, "sixball", "moves", "{},chain/cpu:1", "--pieces", 10)
    assert result["forfeits"] == 0 and result["stats"]["pieces"] == 10


def test_a_wrapper_that_a_seat_would_leave_out_is_refused():
    env = gymnasium.wrappers.NormalizeObservation(gymnasium.make("ochimono/chain-v0"))
    with pytest.raises(TypeError, match="NormalizeObservation"):
        ochimono.take_seat(gymnasium.wrappers.RecordEpisodeStatistics(env), lambda observation, mask: 0)
