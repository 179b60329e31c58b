import { createReadStream } from 'node:fs';
import type { Command } from 'commander';
import { backUpTo, checkBackup, restoreFrom, type Summary } from '#features/backup';
import { type StoreOptions, withStoreOptions } from './options';

const describe = ({ rows, createdAt }: Summary): string =>
  `${rows.toLocaleString('en')} rows as of ${createdAt.slice(0, 16).replace('T', ' ')} UTC`;

export function addBackupCommands(program: Command): void {
  withStoreOptions(program.command('backup <file>'))
    .description('write everything to one file that restores into either database; the server may be running')
    .action(async (file: string, options: StoreOptions) => {
      console.log(`Backed up ${describe(await backUpTo(file, options))} to ${file}`);
    });

  withStoreOptions(program.command('restore <file>'))
    .description('load a backup into an empty store, while no server runs on it')
    // These have no environment twins, which would change every later restore unseen.
    .option('--replace', 'overwrite a store that is not empty')
    .option('--check', 'only check that the file is sound')
    .action(async (file: string, options: StoreOptions & { replace?: true; check?: true }) => {
      if (options.check) console.log(`The backup is sound: ${describe(await checkBackup(createReadStream(file)))}.`);
      else
        console.log(`Restored ${describe(await restoreFrom(file, options, { replace: options.replace ?? false }))}.`);
    });
}
