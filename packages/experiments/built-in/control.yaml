title: Every agent at its defaults on the control tasks
protocol: solve

envs:
  - { id: MountainCar-v0, threshold: -110, window: 5 }
  - { id: MountainCarContinuous-v0, threshold: 90, window: 5 }
  - { id: CartPole-v1, threshold: 475, window: 5 }
  - { id: Acrobot-v1, threshold: -100, window: 5 }
  - { id: Pendulum-v1, threshold: -200, window: 5 }
  # Starts are anywhere in the square, so five lucky ones would pass for skill.
  - { id: PuddleWorld-v0, threshold: -25, window: 20 }
  - { id: InvertedPendulum-Lagoudakis2003, threshold: 0, window: 2 }

agents:
  - bayes-planner
  - gppapi
  - gp-sarsa
  - rlsvi
  - lspi
  - sarsa
  - expected-sarsa
  - q-learning
  - bayesian-q
  - psrl
  - model-based-vpi
  - beb
  - boss
  - ucrl2

steps: 20000
seeds: 20
firstSeed: 101

metrics: [stepsToThreshold, solved, final, seconds]
figures:
  - { kind: dots, title: Steps to solve, metric: stepsToThreshold }

notes:
  - >-
    No agent is tuned. One that needs discrete observations or actions gets the default discretising wrapper, and is
    judged together with it.
  - >-
    Four agents are left out. "lstd" values a policy and does not improve it; "bernoulli-thompson" and
    "linear-thompson" are for one-step problems; and "bamcp" searches for tens of milliseconds at each step, which would
    make this a day's work.
