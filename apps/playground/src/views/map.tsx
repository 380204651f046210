import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Layout } from '../tasks/layout.js';

export interface MapProps {
  readonly title: string;
  readonly layout: Layout;
  readonly cells: Float32Array;
  readonly current: number;
  colour(value: number): string;
  /** Drawn in a cell that has room for it. */
  symbol?(value: number): string | undefined;
  /** The legend. */
  readonly children: ComponentChildren;
}

const PIXELS = 280;
const SMALLEST_SYMBOL = 14;

export function CellMap({
  title,
  layout: { columns, rows },
  cells,
  current,
  colour,
  symbol,
  children,
}: MapProps): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const size = Math.ceil(PIXELS / Math.max(columns, rows));
  useLayoutEffect(() => {
    const pen = canvas.current!.getContext('2d')!;
    const corner = (cell: number): [number, number] => [(cell % columns) * size, Math.floor(cell / columns) * size];
    pen.reset();
    Object.assign(pen, { font: `bold ${0.7 * size}px sans-serif`, textAlign: 'center', textBaseline: 'middle' });
    cells.forEach((value, cell) => {
      if (Number.isNaN(value)) return;
      const [x, y] = corner(cell);
      const text = size >= SMALLEST_SYMBOL && symbol?.(value);
      pen.fillStyle = colour(value);
      pen.fillRect(x, y, size, size);
      if (!text) return;
      pen.fillStyle = '#fff';
      pen.fillText(text, x + size / 2, y + size / 2);
    });
    // Two rings, so that one shows on any colour.
    for (const ring of [
      { strokeStyle: '#000', lineWidth: 5 },
      { strokeStyle: '#fff', lineWidth: 2 },
    ]) {
      Object.assign(pen, ring).strokeRect(...corner(current), size, size);
    }
  });
  return (
    <figure class="map">
      <figcaption>{title}</figcaption>
      <canvas ref={canvas} width={columns * size} height={rows * size} role="img" aria-label={`Map: ${title}`} />
      <div class="legend">{children}</div>
    </figure>
  );
}
