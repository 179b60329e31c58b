import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
/** A folder in which the package is installed, to test its command instead of the checkout's. */
const INSTALLED_IN = process.env.AJOUR_INSTALLED_IN;
export const AJOUR = INSTALLED_IN ? join(INSTALLED_IN, 'node_modules/.bin/ajour') : join(ROOT, 'server/bin/ajour.js');
export const TOOLS = join(ROOT, 'tooling/bin/ajour-tools.js');

export function scratchFolder(): string {
  return mkdtempSync(join(tmpdir(), 'ajour-e2e-'));
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await promisify(server.close.bind(server))();
  return port;
}

/** Runs a script to its end. It rejects with `stderr` and `code` when the script fails. */
export async function run(script: string, args: string[], cwd: string = ROOT): Promise<string> {
  return (await promisify(execFile)(process.execPath, [script, ...args], { cwd })).stdout.trim();
}

export interface Running {
  /** The address that the script printed when it was ready. */
  link: string;
  pid: number;
  /** What it has written to standard error. */
  log(): string;
  /** Resolves to its exit code, which is null when the signal ended it. */
  stop(signal?: NodeJS.Signals): Promise<number | null>;
}

interface LaunchOptions {
  /** Logs as in production and shows none of it, for a test that causes faults on purpose. */
  isQuiet?: boolean;
  nodeFlags?: string[];
  env?: NodeJS.ProcessEnv;
}

export function launch(script: string, args: string[], options: LaunchOptions = {}): Promise<Running> {
  const { isQuiet, nodeFlags = [], env } = options;
  const child = spawn(process.execPath, [...nodeFlags, script, ...args], {
    cwd: INSTALLED_IN ?? ROOT,
    env: {
      AJOUR_LOG_LEVEL: isQuiet ? 'info' : 'warn',
      AJOUR_LOG_ERROR_MESSAGES: isQuiet ? '0' : '1',
      // Nothing listens there. A journey that pays names its own stand-in.
      AJOUR_STRIPE_URL: 'http://127.0.0.1:9',
      ...process.env,
      ...env,
    },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  let log = '';
  child.stderr.on('data', (chunk: Buffer) => {
    log += chunk;
    if (!isQuiet) process.stderr.write(chunk);
  });
  const exited = once(child, 'close');
  const stop = async (signal?: NodeJS.Signals): Promise<number | null> => {
    child.kill(signal);
    return (await exited)[0];
  };
  return new Promise((resolve, reject) => {
    child.stdout.on('data', (chunk: Buffer) => {
      const link = /is ready.*?(http\S+)/.exec(chunk.toString())?.[1];
      if (link) resolve({ link, pid: child.pid ?? 0, log: () => log, stop });
    });
    void exited.then(() => reject(new Error(`${args.join(' ')} ended before it was ready\n${log}`)));
  });
}

export interface Ajour extends Running {
  url: string;
  data: string;
  /** Runs another `ajour` command on the same store. */
  command(...args: string[]): Promise<string>;
}

/** The production build, on a store of its own and a free port. */
export async function startAjour(...flags: string[]): Promise<Ajour> {
  return startOn(scratchFolder(), flags);
}

const DEMO = ['--demo', '--today', '2025-05-15'];
let seeded: Promise<string> | undefined;

async function seedDemo(): Promise<string> {
  const data = scratchFolder();
  process.once('exit', () => rmSync(data, { recursive: true, force: true }));
  await (await launch(AJOUR, ['serve', '--port', '0', '--data', data, ...DEMO])).stop();
  return data;
}

/** A demo whose today is 2025-05-15. It is seeded once, and copied for each use. */
export async function startDemo(...flags: string[]): Promise<Ajour> {
  seeded ??= seedDemo();
  const data = scratchFolder();
  cpSync(await seeded, data, { recursive: true });
  return startOn(data, [...DEMO, ...flags]);
}

async function startOn(data: string, flags: string[]): Promise<Ajour> {
  const server = await launch(AJOUR, ['serve', '--port', '0', '--data', data, ...flags]);
  return {
    ...server,
    url: new URL(server.link).origin,
    data,
    command: (...args) => run(AJOUR, [...args, '--data', data]),
    async stop() {
      const code = await server.stop();
      rmSync(data, { recursive: true, force: true });
      return code;
    },
  };
}
