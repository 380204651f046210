import type { Experiment, Family, Figure } from '../experiment.js';
import type { Context } from './entries.js';
import type { Field } from './field.js';
import { familyKeys, figureKeys } from './keys.js';
import { readKeys, readName } from './values.js';

const NEEDS: { readonly [kind: string]: readonly string[] } = { dots: ['metric'], sweep: ['option', 'metric'] };

/** What a file says of its report. `labels` are those of its agents. */
export function readPresentation(
  { metrics, figures, family, notes }: Readonly<Record<string, Field | undefined>>,
  labels: readonly string[],
  { readMetric, isRecord }: Context,
): Pick<Experiment, 'metrics' | 'figures' | 'family' | 'notes'> {
  function metricOf(field: Field): { metric?: string } {
    const metric = field.members('').get('metric');
    return metric ? { metric: readMetric(metric) } : {};
  }

  /** A sweep's labels are the agent's, with the options after a comma. */
  function readLabel(field: Field): string {
    const given = field.text('a label');
    const isSwept = labels.some((label) => given.startsWith(`${label},`));
    return isRecord || isSwept ? given : readName(field, 'agent label', labels);
  }

  function readFigure(field: Field): Figure {
    const { kind } = readKeys(field, 'a figure', figureKeys, ['kind']);
    const values = readKeys(field, 'a figure', figureKeys, ['title', ...(NEEDS[kind as string] ?? [])]);
    const agents = field.members('').get('agents');
    return { ...values, ...metricOf(field), ...(agents && { agents: agents.items().map(readLabel) }) } as Figure;
  }

  return {
    ...(metrics && { metrics: metrics.items().map((item) => readMetric(item)) }),
    ...(figures && { figures: figures.items().map(readFigure) }),
    ...(family && {
      family: { ...readKeys(family, 'family', familyKeys, ['option', 'metric']), ...metricOf(family) } as Family,
    }),
    ...(notes && { notes: notes.items().map((item) => item.text('a note')) }),
  };
}
