import { range } from 'd3-array';
import type { VNode } from 'preact';

// Every scene is drawn in a box 200 wide and 120 high.

export interface SceneProps {
  readonly observation: readonly number[];
}

const degrees = (radians: number): number => (radians * 180) / Math.PI;

export function Hill({ observation: [position = 0] }: SceneProps): VNode {
  const place = (at: number): string => `${((at + 1.2) / 1.8) * 200},${70 - 38 * Math.sin(3 * at)}`;
  const slope = Math.atan((-114 * Math.cos(3 * position) * 1.8) / 200);
  return (
    <>
      <polygon
        class="ground"
        points={`0,120 ${range(61)
          .map((at) => place(-1.2 + 0.03 * at))
          .join(' ')} 200,120`}
      />
      <path class="prize flag" transform={`translate(${place(0.5)})`} d="M0 0V-20l10 4-10 4" />
      <g transform={`translate(${place(position)}) rotate(${degrees(slope)})`}>
        <path class="body" d="M-10-3v-5l4-1 2-4h7l3 4 4 1v5z" />
        <circle class="ink" cx="-5" cy="-2.5" r="2.5" />
        <circle class="ink" cx="5" cy="-2.5" r="2.5" />
      </g>
    </>
  );
}

function PoleOnCart({ across, angle }: { across: number; angle: number }): VNode {
  return (
    <>
      <rect class="ground" y="100" width="200" height="20" />
      <g transform={`translate(${across} 88)`}>
        <rect class="ink" x="-15" width="30" height="12" rx="2" />
        <line class="limb" y2="-64" transform={`rotate(${degrees(angle)})`} />
      </g>
    </>
  );
}

export function Cart({ observation: [position = 0, , angle = 0] }: SceneProps): VNode {
  return <PoleOnCart across={100 + 36 * position} angle={angle} />;
}

export function Pole({ observation: [angle = 0] }: SceneProps): VNode {
  return <PoleOnCart across={100} angle={angle} />;
}

export function Pendulum({ observation: [cos = 1, sin = 0] }: SceneProps): VNode {
  return (
    <g transform="translate(100 60)">
      <line class="guide" y2="-56" />
      <line class="limb" x2={-46 * sin} y2={-46 * cos} />
      <circle class="body" cx={-46 * sin} cy={-46 * cos} r="7" />
      <circle class="ink" r="3" />
    </g>
  );
}

export function Acrobot({ observation: [cos1 = 1, sin1 = 0, cos2 = 1, sin2 = 0] }: SceneProps): VNode {
  return (
    <g transform="translate(100 60)">
      <line class="guide" x1="-100" x2="100" y1="-27" y2="-27" />
      <g transform={`rotate(${-degrees(Math.atan2(sin1, cos1))})`}>
        <line class="limb" y2="27" />
        <line class="limb" y2="27" transform={`translate(0 27) rotate(${-degrees(Math.atan2(sin2, cos2))})`} />
        <circle class="ink" cy="27" r="3" />
      </g>
      <circle class="ink" r="3" />
    </g>
  );
}

export function Puddles({ observation: [x = 0, y = 0] }: SceneProps): VNode {
  return (
    <g transform="translate(42 118) scale(1.16 -1.16)">
      <rect class="ground" width="100" height="100" />
      <path class="puddle" d="M10 75H45M45 40V80" />
      <path class="prize" d="M90 100h10V90z" />
      <circle class="body" cx={100 * x} cy={100 * y} r="3" />
    </g>
  );
}

export function Numbers({ observation }: SceneProps): VNode {
  return (
    <text class="ink" x="100" y="64" text-anchor="middle" font-size="10">
      observes {observation.join(', ')}
    </text>
  );
}
