export { NeedsDiscrete } from './spaces/needs-discrete.js';
