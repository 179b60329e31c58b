import { existsSync } from 'node:fs';
import { readdir, readFile, stat } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import {
  createDeployToken,
  listRemotes,
  MAX_RELEASE_BYTES,
  publishRemote,
  type RemoteReleases,
  rollBackRemote,
} from '@ajour/shared-domain/federation';
import type { Command } from 'commander';
import { causeOf, Failure, invalid } from '#platform/refusals';
import { type CallOptions, makeCall } from './make-call';
import { origin, setting, wholeNumber, withStoreOptions } from './options';
import { printTable } from './print-table';

async function readFolder(folder: string): Promise<{ path: string; data: string }[]> {
  if (existsSync(join(folder, 'package.json')) && !existsSync(join(folder, 'mf-manifest.json')))
    throw new Failure(`${folder} holds a remote's sources. Build it, and publish ${join(folder, 'dist')}.`);
  const entries = await readdir(folder, { recursive: true, withFileTypes: true }).catch((error: unknown) => {
    throw new Failure(`Cannot read the folder ${folder}: ${causeOf(error)}`);
  });
  const files = [];
  let size = 0;
  for (const entry of entries.filter((candidate) => !candidate.isDirectory() && !candidate.name.startsWith('.'))) {
    const file = join(entry.parentPath, entry.name);
    const path = relative(folder, file).replaceAll(sep, '/');
    // A link could lead anywhere on this machine.
    if (!entry.isFile()) throw invalid({ code: 'releasePathOutside', params: { path } });
    size += (await stat(file)).size;
    if (size > MAX_RELEASE_BYTES)
      throw invalid({ code: 'releaseTooLarge', params: { max: MAX_RELEASE_BYTES / 1024 / 1024 } });
    files.push({ path, data: (await readFile(file)).toString('base64') });
  }
  return files;
}

function printRunning({ name, releases }: RemoteReleases): void {
  const running = releases.find(({ isRunning }) => isRunning);
  console.log(
    running ? `${name} now runs ${running.version} (release ${running.id ?? 'bundled'}).` : `${name} no longer runs.`,
  );
}

export function addRemoteCommands(program: Command): void {
  const remote = program.command('remote').description('list, publish and roll back remotes');
  const command = (usage: string, description: string): Command =>
    withStoreOptions(remote.command(usage).description(description))
      .addOption(setting('--server <url>', 'act on this running server instead of a store', origin))
      .addOption(
        setting('--token <token>', 'with --server: a deploy token, or an API token of a global administrator'),
      );

  command('list', "list each remote's releases").action(async (options: CallOptions) => {
    const remotes = await makeCall(options, listRemotes, {});
    const rows = remotes.flatMap(({ name, releases }) =>
      releases.map((release) => [
        name,
        String(release.id ?? 'bundled'),
        release.version,
        release.isRunning ? 'running' : '',
        release.publishedAt ?? '',
        release.publishedBy ?? '',
      ]),
    );
    printTable(['REMOTE', 'RELEASE', 'VERSION', 'STATE', 'PUBLISHED', 'BY'], rows);
    for (const { name, warning } of remotes) if (warning) console.warn(`${name}: ${warning}`);
  });

  command('publish <folder-or-url>', 'publish a built folder, or one that an allowed origin serves').action(
    async (source: string, options: CallOptions) => {
      printRunning(
        await makeCall(
          options,
          publishRemote,
          /^https?:\/\//.test(source) ? { url: source } : { files: await readFolder(source) },
        ),
      );
    },
  );

  command('rollback <name>', 'run the release that ran before the current one').action(
    async (name: string, options: CallOptions) => {
      printRunning(await makeCall(options, rollBackRemote, { name }));
    },
  );

  command('token <name>', 'print a token that may publish and roll back that one remote')
    .addOption(setting('--days <days>', 'how long it works (default: 90)', wholeNumber(730)))
    .action(async (name: string, options: CallOptions & { days?: number }) => {
      console.log((await makeCall(options, createDeployToken, { name, days: options.days })).token);
    });
}
