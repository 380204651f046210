title: LSPI on the chain walks and the pendulum of Lagoudakis and Parr (2003)
protocol: batch

envs:
  - id: ChainWalk4-v0
    steps: 50
    without: [lspi-polynomial]
    agents:
      lspi: { encoder: { id: polynomial, degree: 2 } }
  - id: ChainWalk20-v0
    steps: 5000
    without: [lspi-polynomial]
    agents:
      lspi: { encoder: { id: polynomial, degree: 4 } }
  - id: ChainWalk50-v0
    steps: 10000
    agents:
      lspi:
        encoder:
          id: concatenate
          encoders:
            - bias
            - id: rbf
              width: 4
              centers: # ten, evenly from 0 to 49
                - [0]
                - [5.444444444444445]
                - [10.88888888888889]
                - [16.333333333333332]
                - [21.77777777777778]
                - [27.22222222222222]
                - [32.666666666666664]
                - [38.111111111111114]
                - [43.55555555555556]
                - [49]
  - id: InvertedPendulum-Lagoudakis2003
    episodes: 1000
    without: [lspi-polynomial]
    agents:
      lspi:
        published: { steps per trial: 2850 }
        discount: 0.95
        encoder:
          id: concatenate
          encoders:
            - bias
            - id: rbf
              width: 1
              centers: # angles of 0 and ±π/4, by speeds of 0 and ±1
                - [-0.7853981633974483, -1]
                - [-0.7853981633974483, 0]
                - [-0.7853981633974483, 1]
                - [0, -1]
                - [0, 0]
                - [0, 1]
                - [0.7853981633974483, -1]
                - [0.7853981633974483, 0]
                - [0.7853981633974483, 1]

agents:
  - lspi
  - { id: lspi, label: lspi-polynomial, encoder: { id: polynomial, degree: 4 } }

# Next to no ridge, as in plain LSTDQ.
options: { discount: 0.9, ridge: 1e-6 }
seeds: 30
measure: steps

metrics: [optimal policy, states with the best action, steps per trial, iterations, samples]
figures:
  - { kind: dots, title: The fitted policy against the exact one, metric: states with the best action }
  - { kind: dots, title: "Balancing, out of 3,000 steps", metric: steps per trial }

notes:
  - >-
    The paper is Lagoudakis and Parr, "Least-Squares Policy Iteration", JMLR 4, 2003, sections 9.1 and 9.2. "Optimal
    policy" is the share of seeds whose fitted policy takes a best action in every state, by exact value iteration.
  - >-
    The features are the paper's: a polynomial of degree 2 on 4 states and of degree 4 on 20; a constant and ten
    Gaussians of width 4 on 50; a constant and nine Gaussians of width 1 on the pendulum.
  - >-
    The paper finds the policy usually optimal in 4 or 5 iterations on 4 states, and optimal after 8 on 20. On 50 states
    it finds Gaussians optimal or nearly so in under 10 iterations, and degree 4 ("lspi-polynomial") not optimal.
  - >-
    Our readings: a chain walk pays for the state that a step starts in, and its discount is 0.9 throughout. The
    pendulum starts within ±0.2 in angle and speed and takes one Runge–Kutta step per action. Random episodes are longer
    here than the paper's 6 steps or so, so a longer balance is not a win over it.
