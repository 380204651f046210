// The playground is not published, so the command carries its built site.
import { cpSync, rmSync } from 'node:fs';

rmSync('dist/playground', { recursive: true, force: true });
cpSync('node_modules/@bayesgym/playground/dist', 'dist/playground', { recursive: true, dereference: true });
