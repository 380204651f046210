// Writes the API reference into the built site, from the type declarations that users get.
import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { Application, Comment, CommentTag, Converter, ReflectionKind } from 'typedoc';
import { code, plain } from './markdown.js';
import { allOptionsTable } from './options.js';
import { ROOT } from './pages.js';
import { parts } from './parts.js';

const GROUPS = {
  agent: 'Agents',
  env: 'Environments',
  wrapper: 'Wrappers',
  encoder: 'Encoders',
  exploration: 'Exploration rules',
  'multi-agent': 'Games and learners',
};

const entries = readdirSync(join(ROOT, 'packages')).flatMap((library) => {
  const { exports } = JSON.parse(readFileSync(join(ROOT, 'packages', library, 'package.json'), 'utf8'));
  return Object.entries(exports)
    .filter(([, target]) => target.types)
    .map(([subpath, { types }]) => ({ name: posix.join(library, subpath), file: posix.join(library, types) }));
});

const text = (text) => ({ kind: 'text', text });

/** The type of a factory does not say what it makes, or what its options mean. */
function describe(factory, { id, kind, description, options }) {
  factory.comment ??= new Comment();
  factory.comment.summary.unshift(text(`${plain(description)}\n\n`));
  factory.comment.summary.push(text(`\n\nIts id is ${code(id)}.\n\n${allOptionsTable(options)}`));
  factory.comment.blockTags.push(new CommentTag('@group', [text(GROUPS[kind])]));
}

const app = await Application.bootstrap({
  name: 'bayesgym API',
  entryPoints: entries.map(({ file }) => `../packages/${file}`),
  tsconfig: 'tools/reference.tsconfig.json',
  readme: 'none',
  disableSources: true,
  excludeExternals: true,
  skipErrorChecking: true,
  groupOrder: [...Object.values(GROUPS), 'Functions', '*'],
  navigation: { includeFolders: false, includeGroups: true },
  navigationLinks: { Manual: process.env.SITE_BASE || '/' },
  logLevel: 'Warn',
});
app.converter.on(Converter.EVENT_RESOLVE_BEGIN, ({ project }) => {
  // TypeDoc names a module after its file.
  for (const module of project.getChildrenByKind(ReflectionKind.Module)) {
    module.name = entries.find(({ file }) => file === `${module.name}/index.d.ts`).name;
  }
  for (const part of parts) describe(project.getChildByName([part.library, part.name]), part);
});

await app.generateDocs(await app.convert(), '.vitepress/dist/reference');
if (app.logger.hasErrors()) process.exitCode = 1;
