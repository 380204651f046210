import { readManual, readPage } from '../../tools/pages.js';

export const pages = [readPage('README.md'), readPage('apps/cli/README.md'), ...readManual()];

const FENCED = /^```(\w*)\n(.*?)^```/gms;

/** A block whose first line is a comment such as `// maze.ts` is also that `file`, for the commands on its page. */
export const blocksOf = ({ name, text }) =>
  Array.from(text.matchAll(FENCED), ({ 1: language, 2: source, index }) => ({
    place: `${name}:${text.slice(0, index).split('\n').length}`,
    language,
    source,
    file: /^(?:\/\/|#) ([\w-]+\.\w+)\n/.exec(source)?.[1],
  }));

export const proseOf = ({ text }) => text.replace(FENCED, '');
