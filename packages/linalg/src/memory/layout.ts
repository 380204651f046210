import type { Workspace } from './workspace.js';

/** Kernels work on groups of this many numbers. */
export const GROUP = 4;
export const GROUP_BYTES = GROUP * 8;

export function groupsIn(size: number): number {
  return (size + GROUP - 1) >> 2;
}

/** How far apart blocks of `size` numbers lie in a vector or matrix: `size` rounded up to a multiple of four. */
export function blockStride(size: number): number {
  return groupsIn(size) * GROUP;
}

export function checkSize(owner: string, size: number): void {
  if (!Number.isInteger(size) || size < 1 || size > 2 ** 30) {
    throw new RangeError(`${owner}: a size must be an integer from 1 to 2^30, got ${size}`);
  }
}

export function checkEntry(row: number, column: number, rows: number, columns: number): void {
  if (row >>> 0 === row && column >>> 0 === column && row < rows && column < columns) return;
  throw new RangeError(`linalg: no entry (${row}, ${column}) in a ${rows}×${columns} matrix`);
}

interface Operand {
  readonly workspace: Workspace;
  readonly size: number;
}

/** Kernels check nothing, so every operand is checked here: it shares the workspace and has `size` entries. */
export function checkOperand(workspace: Workspace, operand: Operand, size: number): void {
  if (operand.workspace !== workspace || operand.size !== size) refuse(workspace, operand, `size ${size}`);
}

/** Likewise for an operand that stands for block number `block` of `size` entries. */
export function checkBlock(workspace: Workspace, operand: Operand, block: number, size: number): void {
  const fits = block >>> 0 === block && block * blockStride(operand.size) + operand.size <= size;
  if (operand.workspace !== workspace || !fits) refuse(workspace, operand, `block ${block} within size ${size}`);
}

function refuse(workspace: Workspace, operand: Operand, wanted: string): never {
  if (operand.workspace !== workspace) throw new RangeError('linalg: the operands belong to different workspaces');
  throw new RangeError(`linalg: an operand of size ${operand.size} does not fit ${wanted}`);
}
