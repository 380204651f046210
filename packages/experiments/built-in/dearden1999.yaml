title: Model-based Bayesian exploration, after Dearden, Friedman and Andre (1999)

envs:
  - id: Chain-v0
    steps: 1000
    agents:
      q-learning: { discount: 0.95, stepSize: 0.2, initialValue: 50 }
  - id: Loop-v0
    steps: 1000
    agents:
      q-learning: { discount: 0.95, stepSize: 0.7, initialValue: 5 }

agents:
  - model-based-vpi
  - { id: model-based-vpi, label: naive, sampling: naive }
  - { id: model-based-vpi, label: importance, sampling: importance }
  - { id: model-based-vpi, label: local, sampling: local }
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
    The paper is Dearden, Friedman and Andre, "Model based Bayesian exploration", 1999. Its four ways to sample action
    values are compared; "model-based-vpi" is the default, global sampling with repair. The flag maze is left out, since
    keeping 20 samples of it solved would take minutes.
  - >-
    The discount is 0.95, but 0.99 on the flag maze, where the policy that is optimal at 0.95 earns only 70% of the best
    total. The paper's own figures are not shown, since we could not check them against its text.
  - >-
    ε-greedy Q-learning was tuned for each environment and run length, for the greatest total on seeds from 5000: ε of
    0, 0.01, 0.03 or 0.1; a step size of 0.03, 0.1, 0.2, 0.4, 0.7 or 1; an initial value of 0, or from 1/256 to 1 times
    the largest reward over (1 − discount), by doubling; and on RiverSwim a discount of 0.95 or 0.99. The ten best were
    run again on ten times as many seeds. ε = 0 won everywhere, so it explores by its initial value alone. The other
    agents were not tuned: their priors are the defaults, which follow from what the environment declares.
