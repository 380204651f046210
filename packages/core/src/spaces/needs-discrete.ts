/** How an agent refuses a box. An experiment answers it by putting a discretising wrapper around the task. */
export class NeedsDiscrete extends RangeError {
  constructor(
    readonly needsDiscrete: 'observation' | 'action',
    message: string,
  ) {
    super(message);
  }
}
