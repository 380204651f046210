// Writes the API reference into the built site, from the type declarations that users get.
import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { Application, Comment, ReflectionKind } from 'typedoc';
import { code, plain } from './markdown.js';
import { optionsTable } from './options.js';
import { ROOT } from './pages.js';
import { parts } from './parts.js';

const entries = readdirSync(join(ROOT, 'packages')).flatMap((library) => {
  const { name, exports } = JSON.parse(readFileSync(join(ROOT, 'packages', library, 'package.json'), 'utf8'));
  return Object.entries(exports)
    .filter(([, target]) => target.types)
    .map(([subpath, { types }]) => ({ name: posix.join(name, subpath), file: posix.join(library, types) }));
});

const app = await Application.bootstrap({
  name: 'bayesgym API',
  entryPoints: entries.map(({ file }) => `../packages/${file}`),
  tsconfig: 'tools/reference.tsconfig.json',
  readme: 'none',
  disableSources: true,
  excludeExternals: true,
  skipErrorChecking: true,
  navigation: { includeFolders: false },
  navigationLinks: { Manual: process.env.SITE_BASE || '/' },
  logLevel: 'Warn',
});
const project = await app.convert();

// TypeDoc names a module after its file.
for (const module of project.getChildrenByKind(ReflectionKind.Module)) {
  module.name = entries.find(({ file }) => file === `${module.name}/index.d.ts`).name;
}

// The type of a factory does not say what its options mean.
for (const part of parts) {
  const factory = project.getChildByName([`@bayesgym/${part.library}`, part.name]);
  factory.comment ??= new Comment([{ kind: 'text', text: plain(part.description) }]);
  factory.comment.summary.push({ kind: 'text', text: `\n\nIts id is ${code(part.id)}.\n\n${optionsTable([part])}` });
}

await app.generateDocs(project, '.vitepress/dist/reference');
if (app.logger.hasErrors()) process.exitCode = 1;
