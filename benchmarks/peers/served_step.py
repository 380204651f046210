#!/usr/bin/env python3
"""Prints the elapsed nanoseconds of a step of our CartPole from Python, best of 3. The arguments start our command."""
import random
import sys
from pathlib import Path
from time import perf_counter

sys.path.insert(0, str(Path(__file__).parents[2] / "packages/gymnasium/python"))
from bayesgym import NodeEnv

env = NodeEnv(command=[*sys.argv[1:], "serve", "CartPole-v1"])
actions = random.Random(0).choices((0, 1), k=5000)
times = []
for seed in range(3):
    env.reset(seed=seed)
    start = perf_counter()
    for action in actions:
        _, _, terminated, truncated, _ = env.step(action)
        if terminated or truncated:
            env.reset()
    times.append((perf_counter() - start) / len(actions) * 1e9)
env.close()
print(min(times))
