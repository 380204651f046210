import { RandomStream } from '../random/stream.js';
import type { StateReader } from './state.js';

/** The stream whose `save` wrote this state. */
export const loadStream = (saved: StateReader): RandomStream => RandomStream.load(saved);
