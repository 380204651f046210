import { extent, quantile, range } from 'd3-array';
import { interpolateCividis, interpolateMagma, interpolatePuOr, interpolateViridis } from 'd3-scale-chromatic';
import type { VNode } from 'preact';
import { type Frame, type LaneFacts, TIED } from '../simulation/messages.js';
import { actionColour, brief } from './format.js';
import { CellMap, type MapProps } from './map.js';

const ARROWS: Record<string, string> = { left: '←', right: '→', up: '↑', down: '↓', forward: '→', back: '←' };
const TIED_COLOUR = '#8885';

interface ShadedProps extends Pick<MapProps, 'title' | 'layout' | 'current'> {
  readonly cells?: Float32Array;
  readonly fromZero?: boolean;
  shade(share: number): string;
}

function Shaded({ cells, shade, fromZero, ...rest }: ShadedProps): VNode {
  if (!cells) {
    return (
      <figure class="map">
        <figcaption>{rest.title}</figcaption>
        <p class="absent">None: this agent keeps no posterior.</p>
      </figure>
    );
  }
  const [lowest = 0, highest = 0] = extent(cells);
  // A few wild cells would leave the rest one colour.
  const [low, high] = fromZero ? [0, quantile(cells, 0.98) || highest] : [lowest, highest];
  const ramp = `linear-gradient(to right, ${range(6).map((at) => shade(at / 5))})`;
  return (
    <CellMap {...rest} cells={cells} colour={(value) => shade(high > low ? (value - low) / (high - low) : 0)}>
      <span class="ramp" style={{ background: ramp }} />
      <span>{brief(low)}</span>
      <span>{brief(high)}</span>
    </CellMap>
  );
}

export function Maps({
  facts: { layout, actions },
  frame: { maps, trail },
}: {
  facts: LaneFacts;
  frame: Frame;
}): VNode {
  const shared = { layout, current: trail.at(-1)! };
  return (
    <div class="maps">
      <Shaded {...shared} title="Value" cells={maps.value} shade={interpolateViridis} />
      <Shaded {...shared} title="Uncertainty" cells={maps.sd} shade={interpolateMagma} fromZero />
      <Shaded {...shared} title="VPI" cells={maps.vpi} shade={interpolateCividis} fromZero />
      {actions.length === 0 ? (
        <Shaded {...shared} title="Policy" cells={maps.policy} shade={interpolatePuOr} />
      ) : (
        <CellMap
          {...shared}
          title="Policy"
          cells={maps.policy}
          colour={(action) => (action === TIED ? TIED_COLOUR : actionColour(action))}
          symbol={(action) => ARROWS[actions[action] ?? '']}
        >
          {actions.map((name, action) => (
            <span key={name} class="key" style={{ '--colour': actionColour(action) }}>
              {name}
            </span>
          ))}
        </CellMap>
      )}
      {layout.axes && <p class="note">Maps show {layout.axes}.</p>}
    </div>
  );
}
