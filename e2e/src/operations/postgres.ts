import { execFile } from 'node:child_process';
import { chownSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { freePort, scratchFolder } from '../processes';

const exec = promisify(execFile);
const VERSIONS = '/usr/lib/postgresql';

export interface Postgres {
  url: string;
  query(statement: string): Promise<string>;
  /** Ends it without a checkpoint, as a crash does. */
  crash(): Promise<void>;
  start(): Promise<void>;
  /** Copies its files to a new folder, which another server can start from. */
  copyTo(folder: string): Promise<void>;
  stop(): Promise<void>;
}

/** PostgreSQL refuses to run as root. */
async function owner(): Promise<{ uid: number; gid: number } | undefined> {
  if (process.getuid?.() !== 0) return undefined;
  const id = async (flag: string): Promise<number> => Number((await exec('id', [flag, 'postgres'])).stdout);
  return { uid: await id('-u'), gid: await id('-g') };
}

/** A throwaway server of Debian's PostgreSQL, with a database whose owner is no superuser. */
export async function startPostgres(copyOf?: string): Promise<Postgres> {
  const newest = Math.max(...readdirSync(VERSIONS).map(Number));
  const [cwd, port, user] = [scratchFolder(), await freePort(), await owner()];
  if (user) chownSync(cwd, user.uid, user.gid);
  const tool = async (name: string, ...args: string[]): Promise<string> =>
    (await exec(join(VERSIONS, String(newest), 'bin', name), args, { cwd, ...user })).stdout.trim();
  const address = (name: string): string => `postgres://${name}@127.0.0.1:${port}/${name}`;
  const start = async (): Promise<void> =>
    void (await tool('pg_ctl', '-D', 'data', '-l', 'log', '-w', '-o', `-h 127.0.0.1 -p ${port} -k ${cwd}`, 'start'));
  const crash = async (): Promise<void> => void (await tool('pg_ctl', '-D', 'data', '-m', 'immediate', 'stop'));

  const copy = (from: string, to: string): Promise<unknown> => exec('cp', ['--archive', from, to]);

  if (copyOf) await copy(copyOf, join(cwd, 'data'));
  else
    await tool('initdb', '-D', 'data', '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--locale=C.UTF-8', '--no-sync');
  await start();
  if (!copyOf)
    await tool('psql', address('postgres'), '-c', 'create user ajour', '-c', 'create database ajour owner ajour');
  return {
    url: address('ajour'),
    query: (statement) => tool('psql', address('ajour'), '-Atc', statement),
    crash,
    start,
    async copyTo(folder) {
      await tool('pg_ctl', '-D', 'data', '-t', '600', 'stop');
      await copy(join(cwd, 'data'), folder);
      await start();
    },
    stop: () => crash().finally(() => rmSync(cwd, { recursive: true, force: true })),
  };
}
