import { dot, line, plot, ruleY } from '@observablehq/plot';
import { mean, range } from 'd3-array';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { LaneState } from '../simulation/driver.js';
import { brief } from './format.js';

const MOST_POINTS = 200;
const REDRAW_MILLISECONDS = 200;

function draw(lanes: readonly LaneState[], width: number): Element {
  const { layout, length, stepsPerScore = 1 } = lanes[0]!.facts;
  const end = length.episodes ?? length.steps!;
  const marks = lanes.flatMap(({ scores }, side) => {
    const group = Math.ceil(end / stepsPerScore / MOST_POINTS);
    const points = range(group, scores.length + 1, group).map((to): [number, number] => [
      to * stepsPerScore,
      mean(scores.slice(to - group, to))!,
    ]);
    const colour = `var(--agent-${side})`;
    return [
      line(points, { stroke: colour, strokeWidth: 2, strokeDasharray: side === 0 ? undefined : '5 3' }),
      dot(points.slice(-1), { fill: colour, r: 4 }),
    ];
  });
  return plot({
    width,
    height: 260,
    marginLeft: 54,
    marginBottom: 34,
    style: { fontSize: '12px' },
    ariaLabel: 'The learning curve of each agent',
    x: { domain: [0, end], ticks: 4, label: length.episodes ? 'episode' : 'step' },
    y: { tickFormat: brief, grid: true, nice: true, ticks: 4, label: length.episodes ? 'return' : 'reward per step' },
    // Without the treasure on the scale, the tiny costs of Deep Sea would fill it.
    marks: [...marks, ruleY(layout.scene === 'sea' && length.episodes ? [1] : [], { strokeOpacity: 0.2 })],
  });
}

export function Curves({ lanes }: { lanes: readonly LaneState[] }): VNode {
  const holder = useRef<HTMLDivElement>(null);
  const latest = useRef(lanes);
  latest.current = lanes;
  useLayoutEffect(() => {
    let drawn = '';
    const redraw = (): void => {
      const width = holder.current!.clientWidth;
      const wanted = [width, ...latest.current.map(({ scores }) => scores.length)].join();
      if (wanted !== drawn) holder.current!.replaceChildren(draw(latest.current, width));
      drawn = wanted;
    };
    redraw();
    const timer = setInterval(redraw, REDRAW_MILLISECONDS);
    return () => clearInterval(timer);
  }, [lanes[0]!.scores]);
  return <div ref={holder} class="curves" />;
}
