export { FolderLock } from './folder-lock.js';
export { type FileContents, saveFile } from './save-file.js';
