import * as Plot from '@observablehq/plot';
import { escape as escapeMarkup } from 'html-escaper';
import { parseHTML } from 'linkedom';

/** With this type size, a figure reads well in one column of a paper, and on a phone. */
export const WIDTH = 480;
const FONT_SIZE = 12;
const FONTS = "Helvetica, Arial, 'Liberation Sans', 'DejaVu Sans', sans-serif";
const CHARACTER_WIDTH = 0.56 * FONT_SIZE;
const WIDE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{Extended_Pictographic}]/gu;

/** Text as HTML or XML, which allows no control characters. */
export function text(words: string): string {
  return escapeMarkup(words.replace(/[^\P{Cc}\n\t]|[\ufffe\uffff]/gu, ' '));
}

/** An estimate, since no font is at hand to measure with. */
export function textWidth(words: string): number {
  return CHARACTER_WIDTH * words.replace(WIDE, '..').length;
}

/** One line that fits. The middle is left out, since swept labels differ at their ends. */
export function fitted(label: string, width: number): string {
  const line = label.replace(/[\s\p{Cc}]+/gu, ' ');
  if (textWidth(line) <= width) return line;
  const characters = [...line];
  const room = Math.floor((characters.length * width) / textWidth(line)) - 1;
  const head = Math.floor(room / 3);
  return `${characters.slice(0, head).join('')}…${characters.slice(head - room).join('')}`;
}

export function tickText(tick: number): string {
  const size = Math.abs(tick);
  const isExtreme = size !== 0 && (size < 1e-4 || size >= 1e7);
  const words = isExtreme
    ? Number(tick.toPrecision(6)).toExponential().replace('e+', 'e')
    : tick.toLocaleString('en', { maximumSignificantDigits: 8 });
  return words.replace(/^-(?!0$)/, '−');
}

export interface Frame extends Plot.PlotOptions {
  readonly width: number;
  readonly height: number;
}

/** A plot as an SVG that stands alone, on a page or in a file. `overlay` is markup to lay over it, such as a legend. */
export function draw(title: string, frame: Frame, overlay: string): string {
  const plot = Plot.plot({ ...frame, document: parseHTML('<html></html>').document as unknown as Document });
  plot.querySelector('style')?.remove();
  // A tenth of a pixel is finer than print shows, and halves the size of a curve.
  for (const path of plot.querySelectorAll('path')) {
    path.setAttribute(
      'd',
      (path.getAttribute('d') ?? '').replace(/\d+\.\d{2,}(?![\de])/g, (long) => String(+(+long).toFixed(1))),
    );
  }
  const { width, height } = frame;
  const size = `width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"`;
  const font = `font-family="${FONTS}" font-size="${FONT_SIZE}" text-anchor="middle"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} ${font} color="#1a1a1a" fill="currentColor" role="img" aria-label="${text(title)}"><rect width="${width}" height="${height}" fill="#fff"/>${plot.innerHTML}${overlay}</svg>`;
}

/** Labels under the x axis and along the y axis, as journals set them. */
export function axisLabels(
  { width, height, marginLeft = 0, marginRight = 0, marginTop = 0, marginBottom = 0 }: Frame,
  x: string,
  y?: string,
): string {
  const across = (marginLeft + width - marginRight) / 2;
  const down = (marginTop + height - marginBottom) / 2;
  const below = `<text x="${across}" y="${height - 6}">${text(fitted(x, width - marginLeft))}</text>`;
  return y === undefined
    ? below
    : `${below}<text transform="translate(13 ${down}) rotate(-90)">${text(fitted(y, height - marginTop))}</text>`;
}

/** The left margin that has room for these ticks and for the label beside them. */
export function marginFor(ticks: readonly number[]): number {
  return Math.ceil(30 + Math.max(...ticks.map((tick) => textWidth(tickText(tick)))));
}
