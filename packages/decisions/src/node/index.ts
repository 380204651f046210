export { readLogFile } from './log-file.js';
