import { inFull, LIMITS } from '../limits.js';
import type { Place } from '../place.js';

const TOO_LONG = `the line is longer than the limit of ${inFull(LIMITS.line)} characters`;

/** Cuts text, which may come in pieces of any size, at LF, CRLF or CR. */
export class LineSplitter {
  private rest = '';
  private lines = 0;
  private endedInReturn = false;

  constructor(
    private readonly place: Place,
    private readonly onLine: (line: string) => void,
  ) {}

  write(piece: string): void {
    if (piece === '') return;
    let text = this.endedInReturn && piece[0] === '\n' ? piece.slice(1) : piece;
    this.endedInReturn = piece.endsWith('\r');
    if (text.includes('\r')) text = text.replace(/\r\n?/g, '\n');
    let start = 0;
    for (let end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', start)) {
      this.emit(this.rest + text.slice(start, end));
      start = end + 1;
    }
    this.rest += text.slice(start);
    if (this.rest.length > LIMITS.line) this.emit(this.rest);
  }

  end(): void {
    if (this.rest !== '') this.emit(this.rest);
  }

  private emit(line: string): void {
    this.rest = '';
    this.place.line = ++this.lines;
    if (line.length > LIMITS.line) throw this.place.lineError(TOO_LONG);
    // Files that were joined end to end have a byte-order mark on later lines too.
    this.onLine(line.charCodeAt(0) === 0xfeff ? line.slice(1) : line);
  }
}
