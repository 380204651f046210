import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, preview } from 'vite';
import { shell, tools } from './workspace.ts';

/** What a package's README tells a user to install, and its example. */
export function readReadme({ folder }) {
  const text = readFileSync(join(folder, 'README.md'), 'utf8');
  return { install: /^npm install (.+)$/m.exec(text)[1].split(' '), example: /^```ts\n(.+?)^```/ms.exec(text)[1] };
}

/** Compiles the example under strict TypeScript to example.mjs and, with calls of `require`, to example.cjs. */
export async function compile(project, example) {
  const files = ['example.mts', 'example.cts'];
  for (const file of files) writeFileSync(join(project, file), example);
  await tools(project)`tsc --strict --module nodenext --target es2023 ${files}`;
}

export const runInNode = async (project, file) => (await shell(project)`node ${file}`).stdout;

/** Bundles example.mjs with Vite, and returns what it prints in a page and in a Web Worker. */
export async function runInBrowser(project, browser) {
  const files = {
    'capture.js': 'export const lines = []; console.log = (...parts) => lines.push(parts.join(" "));',
    'printed.js': 'import { lines } from "./capture.js"; import "./example.mjs"; export default lines.join("\\n");',
    'worker.js': 'import printed from "./printed.js"; postMessage(printed);',
    'main.js': `import page from "./printed.js";
      const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
      window.printed = new Promise((resolve, reject) => {
        worker.onmessage = ({ data }) => resolve({ page, worker: data });
        worker.onerror = ({ message }) => reject(new Error(message));
      });`,
    'index.html': '<script type="module" src="main.js"></script>',
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(project, name), text);
  const config = { root: project, configFile: false, logLevel: 'error', preview: { host: '127.0.0.1', port: 0 } };
  await build(config);
  const server = await preview(config);
  const page = await browser.newPage();
  try {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error));
    await page.goto(server.resolvedUrls.local[0]);
    if (errors.length > 0) throw errors[0];
    return await page.evaluate('window.printed');
  } finally {
    await page.close();
    await server.close();
  }
}
