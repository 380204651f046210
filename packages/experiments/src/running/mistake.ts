/** Whose fault it is: an entry, by the label that the experiment lists, or one of the experiment's own keys. */
export type Culprit = { readonly env?: string; readonly agent?: string; readonly on?: string; readonly key?: string };

/** A fault that planning found, with enough to find its line if the experiment came from a file. */
export class Mistake extends RangeError {
  constructor(
    cause: unknown,
    readonly culprit: Culprit,
  ) {
    super(cause instanceof Error ? cause.message : String(cause), { cause });
  }
}

/** Runs a check, and lays whatever it throws at this door. */
export function blaming<Result>(culprit: Culprit, check: () => Result): Result {
  try {
    return check();
  } catch (error) {
    throw error instanceof Mistake ? error : new Mistake(error, culprit);
  }
}
