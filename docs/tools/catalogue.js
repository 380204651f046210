import { box, discrete, greedy, thompson, ucb } from '@bayesgym/core';
import { code, plain, table } from './markdown.js';

const describeSpace = (space) => (space.kind === 'discrete' ? String(space.n) : `box of ${space.low.length}`);

function describeTask({ make, options }) {
  if (Object.values(options).some(({ required }) => required)) return {};
  const { spec, endless } = make();
  const limit = spec.horizon ? `horizon ${spec.horizon}` : String(spec.maxSteps ?? (endless ? 'endless' : 'none'));
  return { observations: describeSpace(spec.observation), actions: describeSpace(spec.action), 'time limit': limit };
}

const SPACES = { discrete: discrete(1), box: box({ low: [0], high: [1] }) };
const RULES = { means: greedy(), marginals: ucb(), draws: thompson() };

/** Found by trying: an agent refuses at once what it cannot take. */
function describeAgent({ make, options }) {
  const spec = { observation: discrete(1), action: discrete(2) };
  const takes = (given) => {
    try {
      return Boolean(make(given));
    } catch {
      return false;
    }
  };
  const those = (candidates, toOptions) =>
    Object.keys(candidates)
      .filter((name) => takes(toOptions(candidates[name])))
      .join(', ');
  return {
    observations: those(SPACES, (observation) => ({ spec: { ...spec, observation } })),
    actions: takes({ spec: { observation: SPACES.box, action: SPACES.box } }) ? 'discrete, box' : 'discrete',
    encoder: options.encoder ? 'yes' : '',
    offers: those(RULES, (exploration) => ({ spec, exploration })),
  };
}

export const mixesTable = (agents) =>
  table(agents.map((agent) => ({ agent: code(agent.name), ...describeAgent(agent) })));

const USUAL_LIBRARY = {
  env: 'envs',
  wrapper: 'envs',
  encoder: 'encoders',
  exploration: 'core',
  'multi-agent': 'multiagent',
};

const describeLibrary = ({ library, kind }) => (library === USUAL_LIBRARY[kind] ? '' : ` in ${library}`);

export function catalogueTable(parts) {
  return table(
    parts.map((part) => ({
      'id and factory': `${code(part.id)}<br>${code(`${part.name}()`)}${describeLibrary(part)}`,
      what: plain(part.description),
      ...(part.kind === 'env' && describeTask(part)),
      needs: part.needs,
    })),
  );
}
