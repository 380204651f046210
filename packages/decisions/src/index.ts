export * from './deciding/index.js';
export * from './logs/index.js';
export * from './off-policy/index.js';
