import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runServer } from 'verdaccio';
import { emptyFolder } from './workspace.ts';

/** An empty registry on loopback. It has no uplink, so nothing that it is given can travel on. */
export async function startRegistry() {
  const folder = emptyFolder();
  const config = join(folder, 'config.yaml');
  const settings = {
    storage: join(folder, 'storage'),
    packages: { '@bayesgym/*': { access: '$all', publish: '$all' } },
    web: { enable: false },
    log: { type: 'stdout', level: 'error' },
  };
  writeFileSync(config, JSON.stringify(settings));
  const server = await runServer(config);
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const address = `//127.0.0.1:${server.address().port}/`;
  const url = `http:${address}`;
  return {
    url,
    /** Only our own packages come from here. */
    npmrc: `@bayesgym:registry=${url}\n${address}:_authToken=anonymous\n`,
    async versions(name) {
      const response = await fetch(url + name);
      return response.ok ? Object.keys((await response.json()).versions) : [];
    },
    stop: () => server.close(),
  };
}
