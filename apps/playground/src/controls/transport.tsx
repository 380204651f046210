import type { VNode } from 'preact';
import { SPEEDS } from '../simulation/speeds.js';
import { count } from '../views/format.js';

interface TransportProps {
  readonly isPlaying: boolean;
  readonly isDone: boolean;
  readonly speed: number;
  onPlay(isPlaying: boolean): void;
  onStep(): void;
  onRestart(): void;
  onSpeed(speed: number): void;
}

export function Transport({ isPlaying, isDone, speed, onPlay, onStep, onRestart, onSpeed }: TransportProps): VNode {
  const pace = Number.isFinite(SPEEDS[speed]) ? `${count(SPEEDS[speed]!)} steps/s` : 'full speed';
  return (
    <>
      <button type="button" class="primary" onClick={() => (isDone ? onRestart() : onPlay(!isPlaying))}>
        {isDone ? 'Replay' : isPlaying ? 'Pause' : 'Play'}
      </button>
      <button type="button" onClick={onStep}>
        Step
      </button>
      <button type="button" onClick={onRestart}>
        Restart
      </button>
      <label class="speed">
        <input
          type="range"
          max={SPEEDS.length - 1}
          value={speed}
          aria-label="Speed"
          aria-valuetext={pace}
          onInput={({ currentTarget }) => onSpeed(currentTarget.valueAsNumber)}
        />
        <span>{pace}</span>
      </label>
    </>
  );
}
