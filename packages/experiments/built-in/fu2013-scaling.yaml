title: The agents of Fu et al. (2013) on grids from 6×6 to 32×32

envs:
  # The optimum comes from value iteration on a 401 × 401 grid, averaged over 20,000 rollouts.
  - { id: MountainCar-Fu2013, optimum: 49.2 }

agents:
  - &gppapi
    label: gppapi-6x6
    id: gppapi
    method: recursive
    priorVariance: 1
    noiseVariance: 1
    encoder: &grid { id: rbf-grid, centers: 6, width: 0.9055385138137416, normalize: false } # width is √0.82
    exploration: vpi
  - { <<: *gppapi, label: gppapi-10x10, encoder: { <<: *grid, centers: 10 } }
  - { <<: *gppapi, label: gppapi-14x14, encoder: { <<: *grid, centers: 14 } }
  - { <<: *gppapi, label: gppapi-20x20, encoder: { <<: *grid, centers: 20 } }
  - { <<: *gppapi, label: gppapi-32x32, encoder: { <<: *grid, centers: 32 } }

  - &lspi
    label: lspi-6x6
    id: lspi
    encoder: *grid
    exploration: &dithering { id: epsilon-greedy, epsilon: 0.3 }
    ridge: 0.05
    refitSteps: 1000
    boundValues: false
  - { <<: *lspi, label: lspi-10x10, encoder: { <<: *grid, centers: 10 } }
  - { <<: *lspi, label: lspi-14x14, encoder: { <<: *grid, centers: 14 } }

  - &sarsa
    label: sarsa-6x6
    id: sarsa
    encoder: &normalized { <<: *grid, normalize: true }
    exploration: *dithering
    traces: accumulating
    lambda: 0.9
    stepSize: 0.1
    normalizeStep: false
    traceCutoff: 0
  - { <<: *sarsa, label: sarsa-10x10, encoder: { <<: *normalized, centers: 10 } }
  - { <<: *sarsa, label: sarsa-14x14, encoder: { <<: *normalized, centers: 14 } }
  - { <<: *sarsa, label: sarsa-20x20, encoder: { <<: *normalized, centers: 20 } }
  - { <<: *sarsa, label: sarsa-32x32, encoder: { <<: *normalized, centers: 32 } }

options: { discount: 0.99 }
episodes: 100
seeds: 20
measure: steps

figures:
  - kind: curves
    title: GPPAPI on each grid
    agents: [gppapi-6x6, gppapi-10x10, gppapi-14x14, gppapi-20x20, gppapi-32x32]
  - { kind: sweep, title: Time per sample, option: encoder.centers, metric: microsecondsPerSample }
  - { kind: sweep, title: Final steps, option: encoder.centers, metric: final }

notes:
  - >-
    The settings are those of the experiment fu2013. The width of a basis function is fixed in grid spacings, so a finer
    grid generalises less and needs more episodes.
  - >-
    The paper reports that LSPI becomes too slow past 10×10 centres while GPPAPI still converges. LSPI stops at 14×14
    here, since each of its solves costs the cube of the number of weights.
