import { markdownTable } from 'markdown-table';

export const code = (text) => `\`${text}\``;

/** Keeps a description from being read as Markdown or HTML. Its own code spans stay as they are. */
export const plain = (text) =>
  text.replace(/`.*?`|[*_]|<(?=\S)/g, (found) => (found.length > 1 ? found : `\\${found}`));

/** Rows are objects whose keys are the headings. A column that is empty throughout is left out. */
export function table(rows) {
  if (rows.length === 0) return '';
  const headings = Object.keys(rows[0]).filter((heading) => rows.some((row) => row[heading]));
  const body = rows.map((row) => headings.map((heading) => row[heading]?.replaceAll('|', '\\|')));
  return markdownTable([headings, ...body]);
}
