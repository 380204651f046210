title: Deep Sea at sizes 10 to 50, scored as in bsuite
protocol: deep-sea

envs:
  - id: DeepSea-v0
    sweep:
      size: { from: 10, to: 50, step: 2 }

agents:
  - psrl
  # One-step and tabular, with a constant step size. The notes say how it was tuned.
  - id: q-learning
    lambda: 0
    stepDecay: 0
    exploration: { id: epsilon-greedy, epsilon: 0 }
    discount: 0.99
    stepSize: 1
    initialValue: 0.25

episodes: 10000
seeds: 20

family: { option: size, metric: episodes to solve }

notes:
  - >-
    The task and its score are those of Osband et al., "Behaviour Suite for Reinforcement Learning", 2020. Each seed has
    its own mapping of actions. A random policy finds the prize once in 2^size episodes.
  - >-
    ε-greedy Q-learning was tuned for the fewest episodes at sizes 10, 20 and 30, on seeds 5000 and 5001: ε of 0, 0.01,
    0.03 or 0.1; a step size of 0.1, 0.4, 0.7 or 1; an initial value of 0, 1/64, 1/4, 1 or 4. The winner has ε = 0, step
    size 1 and a positive initial value, which tries each action in turn. That works because nothing here is left to
    chance.
