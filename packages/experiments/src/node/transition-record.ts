import { closeSync, mkdirSync, openSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Agent, AnyFactory } from '@bayesgym/core';
import { logWriter, type Recording, recordTransitions } from '@bayesgym/decisions';

const BUFFER_CHARACTERS = 2 ** 16;

/** Gives `use` factories whose agents write what they learn to a log, which appears at `path` once it is whole. */
export function withRecord<Result>(
  path: string,
  factories: readonly AnyFactory[],
  use: (factories: readonly AnyFactory[]) => Result,
): Result {
  const partial = `${path}.partial`;
  mkdirSync(dirname(path), { recursive: true });
  const file = openSync(partial, 'w');
  let buffer = '';
  let isEmpty = true;
  const output = (text: string): void => {
    isEmpty = false;
    buffer += text;
    if (buffer.length < BUFFER_CHARACTERS) return;
    writeFileSync(file, buffer);
    buffer = '';
  };
  let recording: Recording | undefined;
  const recorded = (factory: AnyFactory): AnyFactory => {
    const make = (options: never): Agent => {
      const agent = factory(options) as Agent;
      if (recording) throw new RangeError('--record: a log holds one agent, but this run has several');
      const recorder = recordTransitions(agent, logWriter({ spec: agent.spec }, output));
      recording = recorder;
      return recorder;
    };
    return Object.assign(make, factory);
  };
  try {
    let result: Result;
    try {
      result = use(factories.map((factory) => (factory.kind === 'agent' ? recorded(factory) : factory)));
      recording?.finish();
      writeFileSync(file, buffer);
    } finally {
      closeSync(file);
    }
    if (!isEmpty) renameSync(partial, path);
    return result;
  } finally {
    rmSync(partial, { force: true });
  }
}
