import { randomInt } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { FolderLock } from '@bayesgym/core/node';
import type { Plan } from '../../running/plan.js';
import { type Module, modulesOf } from '../modules/fingerprint.js';
import { describeOther, identityOf } from './identity.js';
import { FILES, readManifest } from './manifest.js';

/** Two runs that start together may each see the other and step back, so each tries again. */
const ATTEMPTS = 5;
/** What a `saveFile` that was killed leaves behind. */
const TEMPORARY = /^\.[\da-f-]{36}\.tmp$/;

/** A folder that is empty of results or holds this plan's, and that no other run can write until the lock is released. */
export interface Claim {
  readonly folder: string;
  readonly lock: FolderLock;
  readonly identity: string;
  readonly modules: readonly Module[];
}

/** Without a folder given, takes the first of results/ID, results/ID-2 and so on that holds nothing else. */
export async function claimFolder(plan: Plan, given?: string): Promise<Claim> {
  const modules = await modulesOf(plan);
  const identity = identityOf(plan, modules);
  const obstacleIn = (folder: string): string | undefined => {
    if (statSync(folder, { throwIfNoEntry: false })?.isDirectory() === false) return 'is a file';
    const found = readManifest(folder);
    if (found) return found.identity === identity ? undefined : `holds ${describeOther(found, plan, modules)}`;
    const file = Object.values(FILES).find((name) => existsSync(join(folder, name)));
    return file && `already has its own ${file}`;
  };
  for (let number = 1; ; number++) {
    const folder = given ?? join('results', plan.experiment.id + (number > 1 ? `-${number}` : ''));
    const taken = await lockIfClear(folder, obstacleIn);
    if (taken instanceof FolderLock) return { folder, lock: taken, identity, modules };
    if (given !== undefined) throw new RangeError(`${JSON.stringify(given)} ${taken}; choose another folder`);
  }
}

async function lockIfClear(
  folder: string,
  obstacleIn: (folder: string) => string | undefined,
): Promise<FolderLock | string> {
  for (let attempt = 1; ; attempt++) {
    const obstacle = obstacleIn(folder);
    if (obstacle) return obstacle;
    mkdirSync(folder, { recursive: true });
    const lock = await FolderLock.take(folder);
    if (lock instanceof FolderLock) {
      // Another run may have come and gone since the first look.
      if (obstacleIn(folder)) {
        lock.release();
        continue;
      }
      const litter = lock.followsCrash ? readdirSync(folder).filter((name) => TEMPORARY.test(name)) : [];
      for (const name of litter) rmSync(join(folder, name), { force: true });
      return lock;
    }
    if (attempt === ATTEMPTS) throw new RangeError(`${JSON.stringify(folder)} is in use by another run (see ${lock})`);
    await sleep(randomInt(50, 200));
  }
}
