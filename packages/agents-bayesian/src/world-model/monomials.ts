import type { Frame } from '@bayesgym/planning';

/** Term 0 is the constant. Every other is an earlier term times one input: a coordinate, or else an action feature. */
export interface Term {
  readonly parent: number;
  readonly input: number;
  /** In the coordinates alone. */
  readonly degree: number;
  /** The degree, plus one if the action enters. */
  readonly order: number;
}

const MAX_DEGREE = 7;
const TERMS_PER_DIMENSION = 36;
const MAX_ACTION_DEGREE = 3;
const ACTION_TERMS = 100;

/** Beyond this many half-ranges from the centre of the data, only the linear terms go on growing. */
const TRUSTED = 1.4;

/** All monomials of the coordinates up to a degree that keeps them few, and the lower ones times each action feature. */
export function dictionary(dimensions: number, actionFeatures: number): Term[] {
  const terms: Term[] = [{ parent: 0, input: 0, degree: 0, order: 0 }];
  let layer = [0];
  let monomials = 1;
  for (let degree = 0; ; degree++) {
    if (degree <= 1 || (degree <= MAX_ACTION_DEGREE && monomials * actionFeatures <= ACTION_TERMS)) {
      for (const parent of layer) {
        for (let feature = 0; feature < actionFeatures; feature++) {
          terms.push({ parent, input: dimensions + feature, degree, order: degree + 1 });
        }
      }
    }
    const next = layer.flatMap((parent) => {
      const { input: first } = terms[parent]!;
      const order = degree + 1;
      return Array.from({ length: dimensions - first }, (_, i) => ({ parent, input: first + i, degree: order, order }));
    });
    monomials += next.length;
    if (degree === MAX_DEGREE || monomials > TERMS_PER_DIMENSION * dimensions) return terms;
    layer = next.map((term) => terms.push(term) - 1);
  }
}

/** Evaluates some terms of a dictionary, at one multiplication each. */
export class Monomials {
  /** By the terms' places in the dictionary. */
  readonly values: Float64Array;
  private readonly inputs: Float64Array;
  private readonly scaled: Float64Array;
  /** Triples of term, parent and input. */
  private readonly products: Int32Array;
  /** The place of each coordinate's linear term. */
  private readonly linear: Int32Array;

  constructor(
    private readonly frame: Frame,
    terms: readonly Term[],
    wanted: Iterable<number> = terms.keys(),
  ) {
    const needed = new Set<number>();
    for (let term of wanted) for (; term > 0; term = terms[term]!.parent) needed.add(term);
    const places = [...needed].sort((a, b) => a - b);
    this.products = Int32Array.from(places.flatMap((term) => [term, terms[term]!.parent, terms[term]!.input]));
    this.values = new Float64Array(terms.length).fill(1);
    this.inputs = new Float64Array(Math.max(...terms.map(({ input }) => input)) + 1);
    this.scaled = new Float64Array(frame.width.length);
    this.linear = Int32Array.from(this.scaled, (_, axis) =>
      terms.findIndex(({ degree, input }) => degree === 1 && input === axis),
    );
  }

  evaluate(state: Float64Array, features: Float64Array): Float64Array {
    const { values, inputs, scaled, products, linear } = this;
    const { center, width } = this.frame;
    const dimensions = scaled.length;
    for (let axis = 0; axis < dimensions; axis++) {
      const value = (2 * (state[axis]! - center[axis]!)) / width[axis]!;
      scaled[axis] = value;
      inputs[axis] = Math.max(-TRUSTED, Math.min(TRUSTED, value));
    }
    for (let i = 0; i < features.length; i++) inputs[dimensions + i] = features[i]!;
    for (let at = 0; at < products.length; at += 3) {
      values[products[at]!] = values[products[at + 1]!]! * inputs[products[at + 2]!]!;
    }
    for (let axis = 0; axis < dimensions; axis++) values[linear[axis]!] = scaled[axis]!;
    return values;
  }
}
