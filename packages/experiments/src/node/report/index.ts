export { EXPORT_FORMATS, type ExportFormat, exportReport } from './exports.js';
export { checkPagePath, writeReport } from './page-file.js';
