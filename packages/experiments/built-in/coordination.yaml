title: Learning to coordinate in self-play
protocol: self-play

envs:
  - id: TeamChain-v0
    steps: 1000
    agents:
      bol: { discount: 0.95, priorCount: 10 }
      greedy:
        discount: 0.95
        priorCount: 10
        exploration: { id: epsilon-greedy, epsilon: 0.3, finalEpsilon: 0, decaySteps: 100, schedule: exponential }
      jal:
        discount: 0.99
        initialValue: 500
        stepSize: 0.5
        exploration: { id: softmax, temperature: 1, finalTemperature: 0.05, decaySteps: 100, schedule: exponential }
      wolf-phc: { discount: 0.95, initialValue: 100, stepSize: 0.8, winningRate: 0.25, losingRate: 0.5, epsilon: 0 }
  - id: Climbing-v0
    label: climbing
    steps: 100
    agents:
      greedy:
        priorCount: 0.1
        exploration: { id: epsilon-greedy, epsilon: 1, finalEpsilon: 0, decaySteps: 3, schedule: exponential }
      jal:
        discount: 0
        initialValue: 10
        stepSize: 0.5
        exploration: { id: softmax, temperature: 0.1, finalTemperature: 0.05, decaySteps: 10, schedule: exponential }
      wolf-phc: { discount: 0.9, initialValue: 100, stepSize: 1, winningRate: 0.5, losingRate: 1, epsilon: 0 }
  - id: Penalty-v0
    label: penalty
    steps: 100
    agents:
      greedy:
        priorCount: 0.1
        exploration: { id: epsilon-greedy, epsilon: 1, finalEpsilon: 0, decaySteps: 3, schedule: exponential }
      jal:
        discount: 0
        initialValue: 5
        stepSize: 0.1
        exploration: { id: softmax, temperature: 0.1, finalTemperature: 0.05, decaySteps: 30, schedule: exponential }
      wolf-phc: { discount: 0.9, initialValue: 50, stepSize: 1, winningRate: 0.1, losingRate: 0.2, epsilon: 0 }

agents:
  - bvpi
  - bol
  - { id: fictitious-play, label: greedy }
  - jal
  - wolf-phc

seeds: 80

notes:
  - >-
    "bvpi" and "bol" are the Bayesian learners of Chalkiadakis and Boutilier (2003), and "greedy" is fictitious play on
    the same beliefs. The climbing and penalty games are from Claus and Boutilier (1998), with a penalty of −20. Team
    Chain and the set-up are this project's own, so these figures replicate nothing.
  - >-
    The three baselines were tuned for each game on seeds from 5000, and "greedy" was allowed a fading ε. "bvpi" has its
    default options everywhere, and so has "bol" but on Team Chain.
