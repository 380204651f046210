title: Posterior sampling on RiverSwim, after Osband, Russo and Van Roy (2013)

envs:
  - id: RiverSwimEpisodic-v0
    agents:
      psrl: { published: { regret: 68.8 } }
      ucrl2-original: { published: { regret: 1260 } }
      q-learning: { discount: 0.95, stepSize: 0.1, initialValue: 0.312 }
  - id: RiverSwim-v0
    agents:
      psrl: { published: { regret: 106 } }
      ucrl2-original: { published: { regret: 3640 } }
      q-learning: { discount: 0.99, stepSize: 0.7, initialValue: 12.5 }

agents:
  - psrl
  - ucrl2
  - { id: ucrl2, label: ucrl2-original, confidenceScale: 1 }
  - beb
  - boss
  # One-step and tabular, with a constant step size. The notes say how it was tuned for each environment.
  - id: q-learning
    lambda: 0
    stepDecay: 0
    exploration: { id: epsilon-greedy, epsilon: 0 }

steps: 10000
seeds: 100

metrics: [regret, total, lateRate, microsecondsPerSample]
figures:
  - { kind: regret, title: Regret }
  - { kind: regret, title: The same without UCRL2, agents: [psrl, beb, boss, q-learning] }

notes:
  - >-
    The paper is Osband, Russo and Van Roy, "(More) efficient reinforcement learning via posterior sampling", 2013. Its
    figures are those of its Table 1, over 20 runs. The episodic form resets every 20 steps.
  - >-
    Swimming right in the last state pays 1 whatever happens next. If it paid only for staying there, the optimum would
    lie below the paper's own regret for UCRL2.
  - >-
    "ucrl2-original" has the confidence bounds of Jaksch, Ortner and Auer (2010); "ucrl2" has our narrower default ones.
    Our PSRL has its default priors, which need not be the paper's.
  - >-
    ε-greedy Q-learning was tuned for each environment and run length, for the greatest total on seeds from 5000: ε of
    0, 0.01, 0.03 or 0.1; a step size of 0.03, 0.1, 0.2, 0.4, 0.7 or 1; an initial value of 0, or from 1/256 to 1 times
    the largest reward over (1 − discount), by doubling; and on RiverSwim a discount of 0.95 or 0.99. The ten best were
    run again on ten times as many seeds. ε = 0 won everywhere, so it explores by its initial value alone. The other
    agents were not tuned: their priors are the defaults, which follow from what the environment declares.
