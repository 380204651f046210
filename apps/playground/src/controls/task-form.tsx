import type { VNode } from 'preact';
import { type Setup, setupOptions, takesEncoder } from '../setup/setup.js';
import { OptionControl, RecipeControl } from './option-controls.js';

export function TaskForm({ setup, onChange }: { setup: Setup; onChange(setup: Setup): void }): VNode {
  const unused = setup.agents.some(takesEncoder) ? '' : ' Neither of these agents takes one.';
  return (
    <section class="card task" aria-label="The task">
      <RecipeControl
        label="Environment"
        kind="env"
        value={setup.env}
        // A length in episodes means nothing to a task that never ends.
        onChange={(env) =>
          onChange(
            env!.id === setup.env.id
              ? { ...setup, env: env! }
              : { ...setup, env: env!, episodes: undefined, steps: undefined },
          )
        }
      />
      <RecipeControl
        label="Encoder"
        kind="encoder"
        fallback={`Each agent's own.${unused}`}
        value={setup.encoder}
        onChange={(encoder) => onChange({ ...setup, encoder })}
      />
      <div class="run">
        {(['seed', 'episodes', 'steps'] as const).map((name) => (
          <OptionControl
            key={name}
            name={name}
            declared={setupOptions[name]}
            value={setup[name]}
            onChange={(value) => onChange({ ...setup, [name]: value })}
          />
        ))}
      </div>
    </section>
  );
}
