export { readSnapshot, type Snapshot } from './snapshots/format.js';
export { checkSameOptions } from './snapshots/match.js';
export { loadStream } from './snapshots/stream.js';
export type { Upgrade } from './snapshots/upgrade.js';
export { checkMask } from './spaces/mask.js';
