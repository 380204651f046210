import { bayesPlanner } from '@bayesgym/agents-bayesian';
import { describe } from 'vitest';
import { agentContract, boxTask } from '../../../test/support/agent-contract.js';

describe('bayes-planner', () =>
  agentContract(bayesPlanner, boxTask, { options: { states: 100, maxSamples: 150 }, longRun: 3000 }));
