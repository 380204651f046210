import { Resvg } from '@resvg/resvg-js';

/** A figure then has 1,920 pixels across: 550 to the inch in a journal's column. */
const ZOOM = 4;
const LETTER =
  '<svg xmlns="http://www.w3.org/2000/svg" width="20" height="20"><text y="15" font-family="sans-serif">M</text></svg>';

export function toPng(svg: string): Uint8Array {
  return new Resvg(svg, { fitTo: { mode: 'zoom', value: ZOOM } }).render().asPng();
}

/** Without a font the renderer would leave all text out, and say nothing. */
export function checkFonts(): void {
  if (new Resvg(LETTER).render().pixels.some(Boolean)) return;
  throw new RangeError(
    'PNG needs a font, and this system has none; install one, such as Liberation Sans, or export SVG',
  );
}
