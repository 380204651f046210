import { type Declarations, type Option, unknownName } from '@bayesgym/core';
import {
  builtInExperiments,
  catalogue,
  isModulePath,
  multiagentListings,
  SUPPLIED,
  toJson,
  wrapperListings,
} from '@bayesgym/experiments';
import { UsageError } from '../arguments/usage.js';
import { formatColumns } from '../terminal/tables.js';

const HEADINGS: Record<string, string> = {
  experiment: 'Experiments',
  env: 'Environments',
  agent: 'Agents',
  encoder: 'Encoders',
  exploration: 'Exploration rules',
};

interface Listing {
  /** A key of `HEADINGS`, or else a heading itself. */
  readonly kind: string;
  readonly id: string;
  readonly description: string;
  readonly options: Declarations;
}

export function list(wanted: string | undefined, { json }: { json?: boolean }): void {
  const all: Listing[] = [
    ...builtInExperiments().map(
      ({ id, title }): Listing => ({ kind: 'experiment', id, description: title, options: {} }),
    ),
    ...catalogue.map(({ kind, id, description, options }) => ({ kind, id, description, options })),
    ...[...wrapperListings, ...multiagentListings].map(({ heading, id, description, options }) => ({
      kind: heading,
      id,
      description,
      options,
    })),
  ];
  const chosen = all.filter(({ id }) => wanted === undefined || id.toLowerCase() === wanted.toLowerCase());
  if (wanted !== undefined && chosen.length === 0) {
    if (isModulePath(wanted)) throw new UsageError('list knows only what is built in; for a file, use bayesgym check');
    throw new UsageError(
      unknownName(
        'id',
        wanted,
        all.map(({ id }) => id),
      ),
    );
  }
  if (json) process.stdout.write(toJson(chosen.map((entry) => ({ ...entry, options: optionRows(entry) }))));
  else process.stdout.write(wanted === undefined ? overview(all) : chosen.map(details).join('\n'));
}

function overview(all: readonly Listing[]): string {
  const kinds = new Set([...Object.keys(HEADINGS), ...all.map(({ kind }) => kind)]);
  const rows = [...kinds].flatMap((kind) => [
    [HEADINGS[kind] ?? kind, ''],
    ...all.filter((entry) => entry.kind === kind).map(({ id, description }) => [`  ${id}`, description]),
    ['', ''],
  ]);
  return `${formatColumns(rows)}\nFor the options of one of them: bayesgym list ID\n`;
}

function details(entry: Listing): string {
  const rows = optionRows(entry).map(({ name, default: fallback, allowed, description }) => [
    `  ${name}=${fallback ?? ''}`,
    `${description}\nMust be ${allowed}.`,
  ]);
  return `${entry.id}: ${entry.description}\n${rows.length > 0 ? `\n${formatColumns(rows)}\n` : ''}`;
}

function optionRows({
  options,
}: Listing): (Pick<Option, 'type' | 'default' | 'allowed' | 'description'> & { name: string })[] {
  return Object.entries(options)
    .filter(([name]) => !SUPPLIED.includes(name))
    .map(([name, declared]) => ({
      name,
      type: declared.type,
      default: declared.derivedDefault?.description ?? declared.default,
      allowed: declared.allowed ?? declared.type,
      description: declared.description,
    }));
}
