title: The Mountain Car study of Fu et al. (2013)

envs:
  # The optimum comes from value iteration on a 401 × 401 grid, averaged over 20,000 rollouts.
  - { id: MountainCar-Fu2013, optimum: 49.2 }

agents:
  - &gppapi
    id: gppapi
    method: recursive
    priorVariance: 1
    noiseVariance: 1
    encoder: &grid { id: rbf-grid, centers: 6, width: 0.9055385138137416, normalize: false } # width is √0.82
    exploration: vpi
    published: { final: 83, episodesToConverge: 47, samplesToConverge: 10293, microsecondsPerSample: 2000 }
  - <<: *gppapi
    label: gppapi-epsilon-greedy
    exploration: &dithering { id: epsilon-greedy, epsilon: 0.3 }
    published: { episodesToConverge: 86 }
  - id: lspi
    encoder: *grid
    exploration: *dithering
    ridge: 0.05
    refitSteps: 1000
    boundValues: false
    published: { final: 87, episodesToConverge: 73, samplesToConverge: 8660, microsecondsPerSample: 5000 }
  - &sarsa
    id: sarsa
    encoder: { <<: *grid, normalize: true }
    exploration: *dithering
    traces: accumulating
    lambda: 0.9
    stepSize: 0.1
    normalizeStep: false
    traceCutoff: 0
    published: { final: 135, episodesToConverge: 97, samplesToConverge: 37985, microsecondsPerSample: 50 }
  - <<: *sarsa
    label: sarsa-raw-features
    encoder: *grid

options: { discount: 0.99 }
episodes: 100
seeds: 30
measure: steps

figures:
  - kind: curves
    title: GPPAPI, LSPI and Sarsa(λ)
    agents: [gppapi, lspi, sarsa, sarsa-raw-features]
  - kind: curves
    title: GPPAPI exploring by VPI and by ε-greedy
    agents: [gppapi, gppapi-epsilon-greedy]

notes:
  - >-
    The paper is Fu, Liu, Fu, Zhou and Yu, "Parametric approximation policy iteration algorithm based on Gaussian
    process", Journal of Software 24(11), 2013. It leaves several settings open, so its figures may rest on other
    readings than ours, and a lower figure here is not a win over it. Its times come from another machine.
  - >-
    Our readings: the discount is 0.99; τ² = 0.82 is in grid spacings, with centres at both ends of each range; the left
    wall stops the car; a step pays −1, and 0 at the goal. The paper does not define convergence. Ours is relative to
    each agent's own final level, so an agent that settles early on a poor level counts as quick.
  - >-
    The paper does not say whether features are normalised. "sarsa" normalises them to sum to 1 and is the baseline.
    "sarsa-raw-features" does not, and the step size of 0.1 is then too large for it to learn well.
  - >-
    LSPI has no step size, so the paper's α = 0.05 is read as the ridge on its linear system. It refits after an episode
    once 5% of its samples are new. Agents that explore by ε-greedy keep ε = 0.3 to the end, which costs them steps.
