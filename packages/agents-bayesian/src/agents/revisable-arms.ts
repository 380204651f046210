import {
  type AgentParts,
  checkKeys,
  checkSameOptions,
  type Declarations,
  type Discrete,
  discrete,
  isList,
  type Spec,
  StateReader,
  type ValueLearner,
} from '@bayesgym/core';
import { checkKeep } from '../posteriors/revision.js';
import type { Arms } from '../value-models/arms.js';

/** An agent, or its snapshot. */
export type Replica = Uint8Array | { snapshot(): Uint8Array };

/** What a bandit agent can do because its posterior is a prior plus sums over the data. */
export interface RevisableAgent<PriorOption extends string> {
  /** Counts every reward so far as `keep` of one, from 0 to 1. At 0 the agent is back at its prior. */
  forget(keep: number): void;
  /**
   * Adds what a replica has learned, but not its prior. It may have fewer actions. If the two share a past, `since` is
   * their snapshot from when they parted, or the replica's from the last merge, so that nothing counts twice.
   */
  merge(replica: Replica, options?: { readonly since?: Replica }): void;
  /** Adds an action to the spec, and returns its number. The others' posteriors stay as they are. */
  addAction(prior?: Partial<Record<PriorOption, number>>): number;
}

/** The `methods` of such an agent. `priors` declares its options that take one number per action. */
export function revisableArms<Priors extends Declarations>(priors: Priors) {
  return (parts: AgentParts<ValueLearner<Arms>, Discrete>): RevisableAgent<keyof Priors & string> => {
    const { id } = parts.recipe();

    /** Data can be pooled if they describe the same features. The priors and the exploration may differ. */
    function read(replica: Replica): StateReader {
      const { options, state } = parts.readSnapshot(ArrayBuffer.isView(replica) ? replica : replica?.snapshot?.());
      const features = ({ spec, encoder }: typeof options) => ({
        spec: { observation: (spec as Spec)?.observation },
        encoder,
      });
      checkSameOptions(features(options), { kind: 'agent', options: features(parts.recipe().options) });
      return new StateReader(state).child('learner').child('model');
    }

    function grownOptions(prior: Readonly<Record<string, number | undefined>>) {
      checkKeys(id, prior, Object.keys(priors));
      const { options } = parts.recipe();
      const spec = options.spec as Spec<never, Discrete>;
      const { n } = spec.action;
      const changes: Record<string, unknown> = { spec: { ...spec, action: discrete(n + 1) } };
      for (const [name, declared] of Object.entries(priors)) {
        const [present, given] = [options[name], prior[name]];
        if (given === undefined && !isList(present)) continue;
        const added = given ?? declared.default;
        if (present === undefined || added === undefined) {
          throw new RangeError(`${id}: ${name} must be set for every action, the new one included, or for none`);
        }
        changes[name] = [...(isList(present) ? Array.from(present) : new Array(n).fill(present)), added];
      }
      return { changes, action: n };
    }

    return {
      forget(keep) {
        checkKeep(id, keep);
        parts.learner().model.forget(keep);
      },
      merge(replica, options = {}) {
        checkKeys(id, options, ['since']);
        const shared = options.since === undefined ? [] : [{ saved: read(options.since), weight: -1 as const }];
        parts.learner().model.merge([{ saved: read(replica), weight: 1 }, ...shared]);
      },
      addAction(prior = {}) {
        const { changes, action } = grownOptions(prior);
        parts.reconfigure(changes, (old, fresh) => {
          const model = old.model.save();
          const arms = [...model.arms, fresh.model.save().arms[action]!];
          fresh.load(new StateReader({ ...old.save(), model: { ...model, arms } }));
        });
        return action;
      },
    };
  };
}
