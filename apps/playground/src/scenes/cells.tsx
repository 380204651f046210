import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Layout, Mark } from '../tasks/layout.js';

const STAR = 'M.5.1.62.38.92.4.69.6.76.9.5.74.24.9.31.6.08.4.38.38z';

/** A finite task, with the way that the agent has come. */
export function Cells({ layout, trail }: { layout: Layout; trail: readonly number[] }): VNode {
  const { scene, columns, rows, marks = [] } = layout;
  const corner = (cell: number): [number, number] => [cell % columns, Math.floor(cell / columns)];
  const centre = (cell: number): number[] => corner(cell).map((edge) => edge + 0.5);
  const board = useMemo(() => {
    const cells = (...kinds: Mark[]): number[] => marks.flatMap((mark, cell) => (kinds.includes(mark) ? cell : []));
    const squares = (...kinds: Mark[]): string =>
      cells(...kinds)
        .map((cell) => `M${corner(cell)}m.03.03h.94v.94h-.94z`)
        .join('');
    return (
      <>
        <path class={scene === 'sea' ? 'water' : 'ground'} d={squares('free', 'prize')} />
        <path class="pit" d={squares('pit')} />
        {cells('prize').map((cell) => (
          <path key={cell} class="prize" d={STAR} transform={`translate(${corner(cell)})`} />
        ))}
      </>
    );
  }, [layout]);
  const size = Math.min(192 / columns, 114 / rows, 40);
  const [x, y] = centre(trail.at(-1)!);
  return (
    <g transform={`translate(${100 - (size * columns) / 2} ${60 - (size * rows) / 2}) scale(${size})`}>
      {board}
      <polyline class="trail" points={trail.map(centre).join(' ')} />
      <circle class="body" cx={x} cy={y} r="0.3" />
    </g>
  );
}
