import type { VNode } from 'preact';
import { Stage } from '../scenes/stage.js';
import type { LaneState } from '../simulation/driver.js';
import { brief, count } from './format.js';
import { Maps } from './maps.js';
import { Posteriors } from './posteriors.js';

export function LaneView({ lane: { facts, frame } }: { lane: LaneState }): VNode {
  return (
    <>
      <dl class="counts">
        <dt>episode</dt>
        <dd>{count(frame.episode)}</dd>
        <dt>steps</dt>
        <dd data-steps={frame.steps}>{count(frame.steps)}</dd>
        <dt>reward</dt>
        <dd data-total={frame.total}>{brief(frame.total)}</dd>
      </dl>
      <Stage layout={facts.layout} frame={frame} />
      {facts.layout.scene !== 'numbers' && <Maps facts={facts} frame={frame} />}
      <Posteriors facts={facts} frame={frame} />
      {facts.remarks.map((remark) => (
        <p key={remark} class="note">
          It is {remark}.
        </p>
      ))}
    </>
  );
}
