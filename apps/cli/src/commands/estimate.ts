import { readFile } from 'node:fs/promises';
import { discreteActions, loadAgent, unknownName } from '@bayesgym/core';
import { estimatePolicy, type Log, readLabels } from '@bayesgym/decisions';
import { readLogFile } from '@bayesgym/decisions/node';
import { catalogue, toJson } from '@bayesgym/experiments';
import { type LogFlags, toLogOptions } from '../arguments/log-flags.js';
import { asUsage } from '../arguments/usage.js';
import { formatEstimates, type NamedEstimates } from '../terminal/estimates.js';
import { formatIgnored } from '../terminal/fit.js';

export interface EstimateFlags extends LogFlags {
  action?: string;
  policy?: string;
  greedy?: boolean;
}

/** Each action in turn costs a pass over the log, so past this many the user must choose. */
const MOST_LISTED = 50;

export async function estimate(path: string, flags: EstimateFlags): Promise<void> {
  const { log, policies } = await asUsage(() => {
    if (flags.policy === undefined && flags.greedy) throw new RangeError('--greedy needs --policy');
    if (flags.policy === undefined) return ofActions(path, flags);
    if (flags.action !== undefined) throw new RangeError('give --action or --policy, not both');
    return ofSnapshot(path, flags.policy, flags);
  });
  process.stderr.write(formatIgnored(log));
  process.stdout.write(flags.json ? toJson({ policies }) : formatEstimates(policies));
}

type Estimated = Promise<{ log: Log; policies: NamedEstimates[] }>;

async function ofActions(path: string, flags: EstimateFlags): Estimated {
  const log = await readLogFile(path, toLogOptions(flags));
  const { n } = discreteActions('estimate', log.spec);
  const { action } = flags;
  if (action === undefined && n > MOST_LISTED) throw new RangeError(`there are ${n} actions; choose one with --action`);
  const names =
    action === undefined ? (log.actionLabels ?? Array.from({ length: n }, (_, at) => String(at))) : [action];
  const policies = names.map((name) => ({ policy: `always ${name}`, ...estimatePolicy(log, numberOf(name, log)) }));
  return { log, policies };
}

/** A number that the log lacks is still an action, which the estimates flag; an unknown word is more likely a slip. */
function numberOf(name: string, { actionLabels: labels }: Log): number {
  if (labels?.includes(name)) return labels.indexOf(name);
  if (/^\d+$/.test(name) && (labels ?? []).every((label) => /^\d+$/.test(label))) return labels?.length ?? Number(name);
  throw new RangeError(
    labels ? unknownName('action', name, labels) : "--action must be a number, as in the log's rows",
  );
}

async function ofSnapshot(path: string, file: string, flags: EstimateFlags): Estimated {
  const bytes = await readFile(file);
  const agent = loadAgent(bytes, catalogue);
  const log = await readLogFile(path, { ...toLogOptions(flags), ...readLabels(bytes), spec: agent.spec });
  const policy = `${flags.greedy ? 'greedy ' : ''}${agent.recipe.id}`;
  return { log, policies: [{ policy, ...estimatePolicy(log, agent, { greedy: flags.greedy }) }] };
}
