export type Unit = 'ns' | 'µs' | 'ms' | 's' | 'MB';

/** Less is better in every unit. */
export interface Figures {
  readonly value: number;
  /** The same at a tenth of the usual size, and at ten times. */
  readonly small?: number;
  readonly large?: number;
  /** The whole job's time at ten times the usual size, over its time at the usual size. */
  readonly growth?: number;
  /** At the usual size, and at ten times. */
  readonly megabytes?: readonly [usual: number, large: number];
  readonly peer?: Peer | undefined;
}

export interface Peer {
  readonly name: string;
  readonly value: number;
}

export type Target =
  | { readonly under: number }
  | { readonly underMegabytes: number }
  | { readonly speedUp: number }
  /** At most this many times the peer's time. */
  | { readonly within: number };

export interface Heading {
  readonly name: string;
  readonly unit: Unit;
  readonly target?: Target | undefined;
}

export interface Measurement extends Heading {
  measure(): Figures | Promise<Figures>;
}

/** Each measurement is made before the next is asked for, so a suite may set up before a `yield` and tidy up after. */
export type Suite = () => Iterable<Measurement> | AsyncIterable<Measurement>;

export type Row = Heading & ({ readonly figures: Figures } | { readonly failure: string } | { readonly lacks: string });

/** Thrown for want of an outside program, which is no failure. */
export class Missing extends Error {}

/** The quickest of those that could be measured. */
export function bestPeer(times: Readonly<Record<string, number | undefined>>): Peer | undefined {
  const peers = Object.entries(times).flatMap(([name, value]) => (value ? [{ name, value }] : []));
  return peers.sort((one, other) => one.value - other.value)[0];
}

/** Undefined where the target needs a figure that is not there. */
export function isMet(target: Target, { value, megabytes, peer }: Figures): boolean | undefined {
  if ('under' in target) return value < target.under;
  if ('underMegabytes' in target) return megabytes && Math.max(...megabytes) < target.underMegabytes;
  return peer && peer.value / value >= ('speedUp' in target ? target.speedUp : 1 / target.within);
}
