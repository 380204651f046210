import { toCsv } from './csv.js';
import { toLatex } from './latex.js';
import { toMarkdown } from './markdown.js';

/** By the ending of the file. */
export const TABLE_FORMATS = {
  csv: { name: 'CSV', write: toCsv },
  md: { name: 'Markdown', write: toMarkdown },
  tex: { name: 'LaTeX', write: toLatex },
} as const;
