import { show } from '@bayesgym/core';

/** A fault in a log. Lines count from 1, as in an editor. */
export class LogError extends RangeError {
  constructor(
    source: string,
    problem: string,
    readonly line?: number,
    readonly column?: string,
  ) {
    const where = [line && `line ${line}`, column !== undefined && `column ${show(column)}`].filter(Boolean).join(', ');
    super([source, where, problem].filter(Boolean).join(': '));
  }
}

/** Where the reader is. */
export class Place {
  line = 0;
  column: string | undefined = undefined;

  constructor(readonly source: string) {}

  /** A copy that stays here, for a fault that only later rows reveal. */
  keep(): Place {
    return Object.assign(new Place(this.source), this);
  }

  cellError(problem: string): LogError {
    return new LogError(this.source, problem, this.line, this.column);
  }

  lineError(problem: string, line: number = this.line): LogError {
    return new LogError(this.source, problem, line);
  }
}
