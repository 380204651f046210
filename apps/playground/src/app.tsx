import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { RecipeControl } from './controls/option-controls.js';
import { ShareButton } from './controls/sharing.js';
import { TaskForm } from './controls/task-form.js';
import { Transport } from './controls/transport.js';
import { asExperiment, asProgram } from './setup/code.js';
import { type Linked, LONGEST_LINK, readLink, writeLink } from './setup/link.js';
import { presets } from './setup/presets.js';
import type { Setup } from './setup/setup.js';
import { SPEEDS } from './simulation/speeds.js';
import { useRun } from './simulation/use-run.js';
import { Curves } from './views/curves.js';
import { LaneView } from './views/lane-view.js';

type Chosen = Linked & { readonly complaint?: string };

function fromAddress(): Chosen {
  const fragment = location.hash.slice(1);
  try {
    return fragment ? readLink(fragment) : presets[0]!;
  } catch (error) {
    return {
      ...presets[0]!,
      complaint: `That link cannot be opened: ${(error as Error).message}. This is the first example instead.`,
    };
  }
}

const isSame = (one: Setup, other: Setup): boolean => JSON.stringify(one) === JSON.stringify(other);

export function App(): VNode {
  const [{ setup, speed, complaint }, setChosen] = useState(fromAddress);
  const [isPlaying, setPlaying] = useState(true);
  const { lanes, error, step } = useRun(setup, isPlaying ? SPEEDS[speed]! : 0);
  const isReady = lanes.length > 0;
  const isDone = isReady && lanes.every(({ frame }) => frame.isDone);
  const preset = presets.find((known) => isSame(known.setup, setup));
  const link = writeLink({ setup, speed });

  function choose(chosen: Linked): void {
    setChosen({ setup: chosen.setup, speed: chosen.speed });
    history.replaceState(null, '', `#${writeLink(chosen)}`);
  }
  const change = (changed: Setup): void => choose({ setup: changed, speed });

  useEffect(() => {
    const follow = (): void => setChosen(fromAddress());
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);

  return (
    <main>
      <header>
        <h1>
          bayesgym <span>playground</span>
        </h1>
        <nav aria-label="Examples">
          {presets.map((known) => (
            <button
              key={known.title}
              type="button"
              aria-pressed={known === preset}
              onClick={() => {
                choose({ ...known, setup: { ...known.setup } });
                setPlaying(true);
              }}
            >
              {known.title}
            </button>
          ))}
        </nav>
      </header>
      <p class="story">
        {preset?.story ??
          'Two agents meet the same task with the same seed. Pause and step to see the beliefs behind each choice.'}
      </p>
      <div class="toolbar">
        <Transport
          {...{ isPlaying, isDone, speed }}
          onPlay={setPlaying}
          onStep={() => {
            setPlaying(false);
            step();
          }}
          onRestart={() => change({ ...setup })}
          onSpeed={(chosen) => choose({ setup, speed: chosen })}
        />
        <ShareButton
          label="Link"
          disabled={!isReady || link.length > LONGEST_LINK}
          excerpts={() => [
            { title: 'This link replays the run from its start', text: new URL(`#${link}`, location.href).href },
          ]}
        />
        <ShareButton
          label="Code"
          disabled={!isReady}
          excerpts={() => [
            {
              title: 'The same run as a program',
              text: asProgram(
                setup,
                lanes.map(({ facts }) => facts),
              ),
            },
            { title: 'And over 20 seeds: save as run.json, for bayesgym run run.json', text: asExperiment(setup) },
          ]}
        />
      </div>
      {[complaint, error].map(
        (message) =>
          message && (
            <p key={message} class="alert" role="alert">
              {message}
            </p>
          ),
      )}
      <div class="columns">
        <TaskForm setup={setup} onChange={change} />
        {setup.agents.map((agent, side) => (
          <section
            key={side}
            class="card lane"
            aria-label={`Agent ${'AB'[side]}`}
            style={{ '--agent': `var(--agent-${side})` }}
          >
            <RecipeControl
              label={`Agent ${'AB'[side]}`}
              kind="agent"
              value={agent}
              onChange={(chosen) => change({ ...setup, agents: setup.agents.with(side, chosen!) })}
            />
            {lanes[side] ? (
              <LaneView lane={lanes[side]} />
            ) : (
              <p class="absent">{error ? 'Not running.' : 'Starting…'}</p>
            )}
          </section>
        ))}
        <section class="card learning" aria-label="Learning curves">
          <h2>
            Learning curves
            {setup.agents.map(({ id }, side) => (
              <span key={side} class="key" style={{ '--colour': `var(--agent-${side})` }}>
                {'AB'[side]}: {id}
              </span>
            ))}
          </h2>
          {isReady && <Curves lanes={lanes} />}
        </section>
      </div>
      <p class="note">
        <b>Value</b> is the reward that the agent expects from a state on, under its best action. <b>Uncertainty</b> is
        the largest standard deviation among the actions. <b>VPI</b>, the value of perfect information, is what it would
        gain by learning one action's true value. <b>Tries</b> count how often it took each action in this cell of the
        maps.
      </p>
    </main>
  );
}
