import { type Data, isRecord, type Recipe, type State } from '@bayesgym/core';

export function isRecipe(value: unknown): value is Recipe {
  return isRecord(value) && typeof value.id === 'string';
}

/** As on the command line: `sarsa,lambda=0.8,encoder=rbf-grid,encoder.centers=8`. */
export function inWords({ id, options = {} }: Recipe): string {
  return [id, ...settingsInWords(options)].join(',');
}

export function settingsInWords(options: State, prefix = ''): string[] {
  return Object.entries(options).flatMap(([name, value]) =>
    isRecipe(value)
      ? [`${prefix}${name}=${value.id}`, ...settingsInWords(value.options ?? {}, `${prefix}${name}.`)]
      : `${prefix}${name}=${valueInWords(value)}`,
  );
}

function valueInWords(value: Data): string {
  return typeof value === 'object' ? JSON.stringify(value) : String(value);
}
