import * as bayesian from '@bayesgym/agents-bayesian';
import * as classical from '@bayesgym/agents-classical';
import * as core from '@bayesgym/core';
import * as encoders from '@bayesgym/encoders';
import * as envs from '@bayesgym/envs';
import { catalogue, multiagentListings, wrapperListings } from '@bayesgym/experiments';
import * as multiagent from '@bayesgym/multiagent';

const libraries = { core, envs, encoders, 'agents-bayesian': bayesian, 'agents-classical': classical, multiagent };

function exportOf({ id }) {
  for (const [library, exported] of Object.entries(libraries)) {
    const name = Object.keys(exported).find((key) => exported[key]?.id === id);
    if (name) return { library, name };
  }
  throw new Error(`no library exports "${id}"`);
}

const ofKind = (kind, listings) => listings.map((listing) => ({ ...listing, kind }));

/** All that `bayesgym list` shows with options, each with the `library` that exports it and its `name` there. */
export const parts = [
  ...catalogue.map((factory) => ({ ...factory, make: factory })),
  ...ofKind('wrapper', wrapperListings),
  ...ofKind('multi-agent', multiagentListings),
]
  .map((part) => ({ ...part, ...exportOf(part) }))
  .sort((a, b) => a.id.localeCompare(b.id, 'en', { numeric: true }));

/** Each word is an id or a kind. */
export const selectParts = (words) =>
  words.flatMap((word) => {
    const found = parts.filter(({ id, kind }) => id === word || kind === word);
    if (found.length === 0) throw new Error(`"${word}" is neither an id nor a kind`);
    return found;
  });
