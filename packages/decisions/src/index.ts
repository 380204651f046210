export * from './deciding/index.js';
