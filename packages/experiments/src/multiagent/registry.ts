import type { Described } from '@bayesgym/core';
import { coalitionFormation, implicitImitation, workshop } from '@bayesgym/multiagent';
import type { Listed } from '../catalogue.js';
import type { Protocol } from '../protocols/protocol.js';
import { coalitionRounds } from './coalitions.js';
import { mentoring } from './mentoring.js';
import { games, jointLearners, selfPlay } from './self-play.js';

export const multiagentProtocols: readonly Protocol[] = [mentoring, selfPlay, coalitionRounds];

const under = (heading: string, factories: readonly Described[]): Listed[] =>
  factories.map(({ id, description, options }) => ({ heading, id, description, options }));

export const multiagentListings: readonly Listed[] = [
  ...under('Games and other multi-agent tasks', [...games, workshop]),
  ...under('Multi-agent learners', [...jointLearners, implicitImitation, coalitionFormation]),
];
