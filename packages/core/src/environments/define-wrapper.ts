import { invalid } from '../messages/show.js';
import type { Declarations } from '../options/declarations.js';
import { type Described, HAND_WRITTEN } from '../options/factory.js';
import { type GivenOptions, type ResolvedOptions, resolveOptions } from '../options/resolve.js';
import type { Space } from '../spaces/space.js';
import { copySpec } from '../spaces/spec.js';
import type { Env } from './env.js';
import { type Changes, WrappedEnv } from './wrapped-env.js';

/** The kinds of space that a wrapper gives, where they are not those of the inner environment. */
type NewSpaces = { observation?: Space; action?: Space };
type SpaceOf<Given, Inner extends Space> = Given extends Space ? Given : Inner;

/** A function that changes what an environment shows or takes, and that describes itself. */
export type Wrapper<D extends Declarations, New extends NewSpaces = object> = Described<D> &
  (<O extends Space, A extends Space>(
    env: Env<O, A>,
    options?: GivenOptions<D>,
  ) => Env<SpaceOf<New['observation'], O>, SpaceOf<New['action'], A>>);

/** Adds seeding, forks, clones and snapshots to a wrapper's changes. If there are none, the environment is returned. */
export function defineWrapper<D extends Declarations, New extends NewSpaces = object>(
  { id, description, options }: Described<D>,
  change: (env: Env, options: ResolvedOptions<D>, id: string) => Changes | undefined,
): Wrapper<D, New> {
  const wrapper = (env: Env, given: unknown = {}): Env => {
    if (typeof env?.step !== 'function') throw invalid(id, 'the first argument', 'an environment', env);
    const resolved = resolveOptions(id, options, given);
    const changes = change(env, resolved, id);
    if (!changes) return env;
    const { model, hiddenModel, memory, action, observe, reward } = changes;
    const spec = copySpec(id, 'spec', { ...env.spec, ...changes.spec });
    const recorded = Object.entries(resolved).map(([name, value]) => [
      name,
      typeof value === 'function' ? HAND_WRITTEN : value,
    ]);
    const settings = { ...Object.fromEntries(recorded), ...changes.resolved, spec };
    return new WrappedEnv(env, { id, settings, spec, model, hiddenModel, memory, action, observe, reward });
  };
  return Object.assign(wrapper, { id, description, options }) as Wrapper<D, New>;
}
