import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { StoreLocation } from '@ajour/server/platform/database';
import { AJOUR, launch, type Running } from '../processes';
import type { DataSet, User } from './data-set';
import type { Ask } from './http';

export interface Filled extends DataSet {
  location: StoreLocation;
}

/** The production build, running on a data set. */
export interface Site extends Filled, Running {
  readyMs: number;
  get(user: Pick<User, 'token'> & Partial<User>, path: string, query?: object): Ask;
  post(user: User, path: string, body?: object): Ask;
}

export function addressOf(origin: string, path: string, query: object = {}): string {
  return `${origin}${path}?${new URLSearchParams(query as Record<string, string>)}`;
}

export async function startSite(filled: Filled, command: string = AJOUR): Promise<Site> {
  const { data, databaseUrl } = filled.location;
  const store = databaseUrl ? ['--database-url', databaseUrl] : ['--data', data];
  const started = performance.now();
  const server = await launch(command, ['serve', '--port', '0', '--rate-limit', '0', ...store]);
  const get: Site['get'] = ({ token, teamId = 0 }, path, query) => ({
    token,
    teamId,
    url: addressOf(server.link, path, query),
  });
  return {
    ...filled,
    ...server,
    readyMs: performance.now() - started,
    get,
    post: (user, path, body = {}) => ({ ...get(user, path), url: server.link + path, body: JSON.stringify(body) }),
  };
}

export function startFloor({ location }: Filled): Promise<Running> {
  const script = fileURLToPath(new URL('floor-server.ts', import.meta.url));
  const tsx = fileURLToPath(import.meta.resolve('tsx/cli'));
  return launch(tsx, [script, location.databaseUrl ?? join(location.data, 'ajour.sqlite')]);
}

/** The most memory that the server and its threads have held at once since it started, as Linux counts it. */
export function peakMegabytes({ pid }: Running): number {
  return (Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) * 1024) / 1e6;
}
