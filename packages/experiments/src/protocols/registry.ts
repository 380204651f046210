import { unknownName } from '@bayesgym/core';
import type { Experiment } from '../experiment.js';
import { multiagentProtocols } from '../multiagent/registry.js';
import { batch } from './batch.js';
import { deepSeaScoring } from './deep-sea.js';
import type { Protocol } from './protocol.js';
import { solving } from './solving.js';
import { training } from './training.js';

export const protocols: readonly Protocol[] = [training, solving, batch, deepSeaScoring, ...multiagentProtocols];

export function findProtocol(id: string = training.id): Protocol {
  const found = protocols.find((protocol) => protocol.id === id.toLowerCase());
  if (found) return found;
  const ids = protocols.map((protocol) => protocol.id);
  throw new RangeError(unknownName('protocol', id, ids));
}

export function stepName({ protocol }: Experiment): string {
  return findProtocol(protocol).stepName ?? 'step';
}
