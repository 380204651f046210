import { SymmetricMatrix, Vector, Workspace } from '@bayesgym/linalg';

/** Σ wᵢ xᵢ xᵢᵀ over the first `size` entries of each row, row by row. */
export function weightedGram(rows: readonly Float64Array[], weights: Float64Array, size: number): Float64Array {
  const workspace = new Workspace();
  const negated = new SymmetricMatrix(workspace, size);
  const vector = new Vector(workspace, size);
  const head = new Float64Array(size);
  for (let row = 0; row < rows.length; row++) {
    if (weights[row] === 0) continue;
    const entries = rows[row]!;
    for (let at = 0; at < size; at++) head[at] = entries[at]!;
    negated.subtractOuter(weights[row]!, vector.set(head));
  }
  const gram = negated.toArray();
  for (let at = 0; at < gram.length; at++) gram[at] = -gram[at]!;
  return gram;
}
