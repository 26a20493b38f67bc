"""Trains an agent for chain with Stable-Baselines3, compares it with random play, and lets it take a seat.

python train_agent.py                                               # writes agent.zip and agent-replay.json
ochimono --replay agent-replay.json                                 # watch it
ochimono chain --players 'human,exec:python train_agent.py --play'  # play against it
"""

import argparse
import sys
from statistics import fmean, stdev
from typing import Any

import gymnasium
import torch
from stable_baselines3 import PPO
from stable_baselines3.common.env_util import make_vec_env

import ochimono


def make_env() -> gymnasium.Env[Any, Any]:
    # PPO knows no masks, so chance replaces an illegal action.
    return gymnasium.make("ochimono/chain-v0", reward={"moves": 0.05, "score": 0.001}, illegal="random")


def policy_of(model: PPO) -> ochimono.Policy:
    def choose(observation: ochimono.Observation, mask: ochimono.Mask) -> int:
        chances = model.policy.get_distribution(torch.as_tensor(observation[None])).log_prob(torch.arange(len(mask)))
        return int(chances.masked_fill(torch.as_tensor(~mask), -torch.inf).argmax())

    return choose


def evaluate(name: str, env: gymnasium.Env[Any, Any], policy: ochimono.Policy, games: int = 200) -> tuple[float, float]:
    """The 95% interval of its mean score, on seeds that it was not trained on."""
    scores = []
    for seed in range(10**6, 10**6 + games):
        observation, info = env.reset(seed=seed)
        terminated = truncated = False
        while not (terminated or truncated):
            observation, _, terminated, truncated, info = env.step(policy(observation, info["action_mask"]))
        scores.append(info["score"])
    mean, margin = fmean(scores), 1.96 * stdev(scores) / games**0.5
    print(f"{name}: {mean:,.0f} ± {margin:,.0f} points")
    return mean - margin, mean + margin


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--steps", type=int, default=1_500_000)
    parser.add_argument("--play", action="store_true", help="take a seat, as an exec: program")
    options = parser.parse_args()
    torch.set_num_threads(1)
    env = make_env()
    if options.play:
        ochimono.take_seat(env, policy_of(PPO.load("agent.zip", device="cpu")))
        return 0

    games = make_vec_env(make_env, n_envs=32, seed=1)
    model = PPO("MlpPolicy", games, 1e-3, n_steps=64, batch_size=512, n_epochs=4, gamma=0.95, seed=1, device="cpu")
    model.learn(options.steps).save("agent.zip")

    env.action_space.seed(1)
    _, most_by_chance = evaluate("random", env, lambda observation, mask: env.action_space.sample())
    least_trained, _ = evaluate("trained", env, policy_of(model))
    env.get_wrapper_attr("save_replay")("agent-replay.json")
    return 0 if least_trained > most_by_chance else 1


if __name__ == "__main__":
    sys.exit(main())
