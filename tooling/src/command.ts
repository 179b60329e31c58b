import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Command } from 'commander';
import { build, buildIfStale } from './build/build';
import { contractReport, REPORT_FILE } from './contract/report';
import { lintLayers } from './layers/lint-layers';
import { scaffold } from './scaffold/scaffold';
import type { ServeOptions } from './serve/serve-page';
import { ROOT, remoteFolders } from './workspace';

const program = new Command('ajour-tools').description('Builds, serves and scaffolds the packages of this workspace');

program
  .command('build [folders...]')
  .description('build what is stale, of these packages or of all')
  .option('--out <folder>', 'build afresh into this folder instead of dist')
  .action(async (folders: string[], { out }: { out?: string }) => {
    const all = [join(ROOT, 'server'), join(ROOT, 'shell'), ...remoteFolders()];
    for (const folder of folders.length > 0 ? folders.map((name) => resolve(name)) : all)
      await (out ? build(folder, resolve(out)) : buildIfStale(folder));
  });

for (const [name, description, serve] of [
  ['dev', 'serve a package alone from its sources, with hot reload', 'serveSources'],
  ['preview', 'serve a package alone from its built folder', 'serveBuild'],
] as const) {
  program
    .command(`${name} <folder>`)
    .description(description)
    .option('--port <port>', 'the port of the page', '3100')
    .option('--server <url>', 'use this running server instead of starting a demo')
    .action(async (folder: string, options: ServeOptions) =>
      (await import('./serve/serve-page'))[serve](resolve(folder), options),
    );
}

program
  .command('layers')
  .description("check the server's imports against its layers")
  .action(() => lintLayers(join(ROOT, 'server')));

program.command('new <name>').description('create a remote, such as mfe-library').action(scaffold);

program
  .command('contract')
  .description('write the report of what the shell supplies to remotes')
  .option('--print', 'print it instead')
  .action(({ print }: { print?: boolean }) =>
    print ? void process.stdout.write(contractReport()) : writeFileSync(REPORT_FILE, contractReport()),
  );

program
  .command('typecheck')
  .description('check the types of all source code')
  .action(
    () =>
      void execFileSync(process.execPath, [join(ROOT, 'tooling/node_modules/typescript/bin/tsc'), '-p', ROOT], {
        stdio: 'inherit',
      }),
  );

await program.parseAsync().catch((error: Error) => {
  console.error(error.message);
  process.exit(1);
});
