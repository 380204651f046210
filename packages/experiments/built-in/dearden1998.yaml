title: Bayesian Q-learning, after Dearden, Friedman and Russell (1998)

envs:
  - id: Chain-v0
    steps: 1000
    agents:
      q-learning: { discount: 0.95, stepSize: 0.2, initialValue: 50 }
  - id: Loop-v0
    steps: 1000
    agents:
      q-learning: { discount: 0.95, stepSize: 0.7, initialValue: 5 }
  - id: FlagMaze-v0
    steps: 40000
    seeds: 20
    agents:
      bayesian-q: { discount: 0.99 }
      vpi-moment: { discount: 0.99 }
      sampling-mixture: { discount: 0.99 }
      sampling-moment: { discount: 0.99 }
      q-learning: { discount: 0.99, stepSize: 0.7, initialValue: 2.34 }

agents:
  - bayesian-q
  - { id: bayesian-q, label: vpi-moment, update: moment }
  - { id: bayesian-q, label: sampling-mixture, exploration: thompson }
  - { id: bayesian-q, label: sampling-moment, exploration: thompson, update: moment }
  # One-step and tabular, with a constant step size. The notes say how it was tuned for each environment.
  - id: q-learning
    lambda: 0
    stepDecay: 0
    exploration: { id: epsilon-greedy, epsilon: 0 }

options: { discount: 0.95 }
seeds: 100

figures:
  - { kind: dots, title: Totals, metric: total }
  - { kind: curves, title: Learning curves }

notes:
  - >-
    The paper is Dearden, Friedman and Russell, "Bayesian Q-learning", 1998. It pairs two ways to choose, myopic VPI and
    Q-value sampling, with two ways to update, by moments and by mixture. "bayesian-q" is the default: VPI with mixture.
  - >-
    The discount is 0.95, but 0.99 on the flag maze, where the policy that is optimal at 0.95 earns only 70% of the best
    total. The paper's own figures are not shown, since we could not check them against its text.
  - >-
    ε-greedy Q-learning was tuned for each environment and run length, for the greatest total on seeds from 5000: ε of
    0, 0.01, 0.03 or 0.1; a step size of 0.03, 0.1, 0.2, 0.4, 0.7 or 1; an initial value of 0, or from 1/256 to 1 times
    the largest reward over (1 − discount), by doubling; and on RiverSwim a discount of 0.95 or 0.99. The ten best were
    run again on ten times as many seeds. ε = 0 won everywhere, so it explores by its initial value alone. The other
    agents were not tuned: their priors are the defaults, which follow from what the environment declares.
