import type { SingleBar } from 'cli-progress';

const CLEAR_LINE = '\r\x1b[K';

/** A line on stderr, in the place of the bar if one is there. */
export function printNotice(notice: string): void {
  process.stderr.write(`${process.stderr.isTTY ? CLEAR_LINE : ''}bayesgym: ${notice}\n`);
}

/** Shows a bar on stderr while `work` runs, if that is a terminal. */
export async function withProgress<Result>(
  work: (report: (done: number, total: number) => void) => Promise<Result>,
): Promise<Result> {
  const bar = process.stderr.isTTY ? await startBar() : undefined;
  try {
    return await work((done, total) => {
      bar?.setTotal(total);
      bar?.update(done);
    });
  } finally {
    bar?.stop();
  }
}

async function startBar(): Promise<SingleBar> {
  const { Presets, SingleBar } = await import('cli-progress');
  const format = '{bar} {value}/{total} runs, {duration_formatted}';
  // With `linewrap` the bar leaves the terminal's modes alone, so a killed run cannot leave them changed.
  const bar = new SingleBar(
    { stream: process.stderr, format, clearOnComplete: true, linewrap: true },
    Presets.shades_classic,
  );
  bar.start(1, 0);
  return bar;
}
