import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildIfStale } from '../build/build';
import { ROOT } from '../workspace';

/** Starts a fresh demo that lets the given origins in, for as long as this process lives. Resolves to its address. */
export async function startDemoApi(origins: readonly string[]): Promise<string> {
  await buildIfStale(join(ROOT, 'server'));
  const data = mkdtempSync(join(tmpdir(), 'ajour-demo-'));
  const flags = ['--demo', '--log-level', 'warn', '--port', '0', '--data', data, '--allowed-origins', origins.join()];
  const server = spawn(process.execPath, [join(ROOT, 'server/bin/ajour.js'), 'serve', ...flags], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });

  process.once('exit', () => {
    // Its folder goes, so there is nothing to close in good order.
    server.kill('SIGKILL');
    rmSync(data, { recursive: true, force: true, maxRetries: 5 });
  });
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit());

  return new Promise((resolve, reject) => {
    server.stdout.once('data', (line: Buffer) => resolve(/http\S+/.exec(line.toString())?.[0] ?? ''));
    server.once('exit', () => reject(new Error('The demo API did not start.')));
  });
}
