export type { ColumnNames } from './columns.js';
export { type FitOptions, fitLog, type LogFit } from './fit-log.js';
export { readLabels, type SpaceLabels, withLabels } from './labelled-snapshot.js';
export type { Log, LoggedTransition } from './log.js';
export { type LogRow, type LogWriter, type LogWriterOptions, logWriter } from './log-writer.js';
export type { LogOptions } from './options.js';
export { LogError } from './place.js';
export { readLog, readLogStream } from './read-log.js';
export { type Recording, type RecordOptions, recordTransitions } from './record.js';
