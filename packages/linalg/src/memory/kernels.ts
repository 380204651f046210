import { KERNEL_BINARY } from '../generated/kernel-binary.js';

/** Every argument is a number: a byte address, a count or a scale. assembly/ names and explains them. */
type Kernel<Result> = (...args: number[]) => Result;

export interface Kernels {
  addOuterSum: Kernel<void>;
  addScaled: Kernel<void>;
  blockDots: Kernel<void>;
  choleskyFactor: Kernel<number>;
  denseAddOuter: Kernel<void>;
  denseMultiply: Kernel<void>;
  luFactor: Kernel<number>;
  luSolve: Kernel<void>;
  queueCorrect: Kernel<void>;
  queueOverlaps: Kernel<number>;
  sparseAddTo: Kernel<void>;
  sparseDot: Kernel<number>;
  symmetricFlush: Kernel<void>;
  symmetricMultiply: Kernel<void>;
  symmetricQuadraticForm: Kernel<number>;
  symmetricQueue: Kernel<void>;
}

const PAGE_BYTES = 65_536;
let compiled: WebAssembly.Module | undefined;

/** One WebAssembly memory, with the kernels bound to it. */
export class Heap {
  readonly kernels: Kernels;
  numbers: Float64Array;
  integers: Int32Array;
  private readonly memory: WebAssembly.Memory;

  constructor(bytes: number) {
    compiled ??= new WebAssembly.Module(Uint8Array.from(atob(KERNEL_BINARY), (letter) => letter.charCodeAt(0)));
    this.memory = new WebAssembly.Memory({ initial: Math.ceil(bytes / PAGE_BYTES) });
    this.kernels = new WebAssembly.Instance(compiled, { env: { memory: this.memory } }).exports as unknown as Kernels;
    this.numbers = new Float64Array(this.memory.buffer);
    this.integers = new Int32Array(this.memory.buffer);
  }

  growTo(bytes: number): void {
    if (bytes <= this.numbers.byteLength) return;
    this.memory.grow(Math.ceil((bytes - this.numbers.byteLength) / PAGE_BYTES));
    this.numbers = new Float64Array(this.memory.buffer);
    this.integers = new Int32Array(this.memory.buffer);
  }
}
