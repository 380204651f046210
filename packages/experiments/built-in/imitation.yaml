title: Learning from a mentor whose actions are hidden
protocol: mentoring

envs:
  - { id: Detour-v0, steps: 3000, settings: { width: 10, otherGoal: 70 } }
  - { id: Grid10-v0, steps: 1000, settings: { width: 10, otherGoal: 70 } }

agents:
  - { id: implicit-imitation, label: alone, mentor: none }
  - { id: implicit-imitation, label: with-mentor, mentor: optimal }
  - { id: implicit-imitation, label: irrelevant-mentor, mentor: irrelevant }

seeds: 60

notes:
  - >-
    The method is Price and Boutilier's Bayesian implicit imitation (2003). The set-up and Detour are this project's
    own, so these figures replicate nothing. Detour is built to mislead: its room opens only away from the goal, and an
    observer alone keeps pushing at the walls nearest the goal. Grid10 has no walls.
  - >-
    The observer knows that a step leads to a neighbouring cell and that the goal leads to the start, but not where
    walls are or what its actions do. The good mentor is optimal for the same goal, and the irrelevant one for row 7,
    column 0. All three observers have the default options, by which a mentor is planned with only once it has been seen
    in a state that would pay the observer. The irrelevant one therefore changes little or nothing.
