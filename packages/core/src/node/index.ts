export { type FileContents, saveFile } from './save-file.js';
