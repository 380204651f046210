title: Forming coalitions while learning each other's types
protocol: coalition-rounds

envs: [Workshop-v0]

agents:
  - { id: coalition-formation, label: nm-fn }
  - { id: coalition-formation, label: m-fn, lookahead: 0 }
  - { id: coalition-formation, label: m-osp, lookahead: 0, proposals: 1 }
  - { id: coalition-formation, label: nm-osp, proposals: 1 }
  - { id: coalition-formation, label: no-learning, beliefs: prior }

steps: 200
seeds: 200

notes:
  - >-
    The method is Chalkiadakis and Boutilier's Bayesian coalition formation (2004). Workshop is this project's own
    domain, so these figures replicate nothing. Its best structure earns 112.2 a round.
  - >-
    "nm" agents are non-myopic: they value what a team's outcome would teach them. "m" agents are myopic. "fn" is full
    negotiation, until the structure is in the Bayesian core or 500 proposals are made; "osp" is one proposal a round.
    "no-learning" negotiates fully and keeps its prior.
