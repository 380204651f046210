import { extent, range } from 'd3-array';
import type { VNode } from 'preact';
import type { Frame, LaneFacts } from '../simulation/messages.js';
import { actionColour, brief, count } from './format.js';

const REACH_IN_SDS = 3;

/** A bell of fixed height, in a box 100 wide and 20 high. */
function bell(centre: number, width: number): string {
  const offsets = range(-REACH_IN_SDS, REACH_IN_SDS + 0.1, 0.25);
  return offsets.map((z) => `${centre + z * width},${20 - 18 * Math.exp((-z * z) / 2)}`).join(' ');
}

/** Each action's value at the current state, on one scale. */
export function Posteriors({ facts, frame: { choice, isDone } }: { facts: LaneFacts; frame: Frame }): VNode {
  const isBox = facts.actions.length === 0;
  const names = isBox ? ['best action'] : facts.actions;
  const reaches = Array.from(choice?.mean ?? [], (mean, action) =>
    [-1, 1].map((side) => mean + side * REACH_IN_SDS * (choice?.sd?.[action] ?? 0)),
  );
  const [low = 0, high = 0] = extent(reaches.flat().filter(Number.isFinite));
  const scale = high > low ? 92 / (high - low) : 0;
  const cell = (value: number | undefined): VNode => (
    <td>{value === undefined || Number.isNaN(value) ? '–' : brief(value)}</td>
  );
  const chosen = choice && (isBox ? brief(choice.action) : names[choice.action]);
  return (
    <table class="posteriors">
      <caption>
        {choice ? (
          <>
            Here it chooses <b>{chosen}</b>
          </>
        ) : (
          `The ${isDone ? 'run' : 'episode'} is over`
        )}
      </caption>
      <thead>
        <tr>
          {['action', 'belief', 'mean', 'sd', 'VPI', 'tries'].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {names.map((name, action) => {
          const [mean, sd, tries] = [choice?.mean[action], choice?.sd?.[action], choice?.tries[action]];
          const centre = 50 + (mean! - (low + high) / 2) * scale;
          return (
            <tr
              key={name}
              class={!isBox && action === choice?.action ? 'chosen' : ''}
              style={{ '--colour': actionColour(action) }}
            >
              <th scope="row">{name}</th>
              <td>
                <svg viewBox="0 0 100 20" preserveAspectRatio="none" aria-hidden="true">
                  {Number.isFinite(centre) && Number.isFinite(sd) && <polygon points={bell(centre, sd! * scale)} />}
                  {Number.isFinite(centre) && <line x1={centre} x2={centre} y1="2" y2="20" />}
                </svg>
              </td>
              {cell(mean)}
              {cell(sd)}
              {cell(choice?.vpi?.[action])}
              <td>{tries === undefined ? '–' : count(tries)}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
