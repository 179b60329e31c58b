// First, since loading the rest would grow the heap.
import './threads/heap-growth';
import { Command } from 'commander';
import { Refusal } from './calls/refusal';
import { addAccountCommands } from './cli/account-commands';
import { addBackupCommands } from './cli/backup-commands';
import { addRemoteCommands } from './cli/remote-commands';
import { addServeCommand } from './cli/serve';
import { outageOf } from './database/outage';
import { causeOf, Failure } from './failure';

try {
  const program = new Command('ajour').description(
    'Ajour, a contribution platform for church associations and youth clubs',
  );
  addServeCommand(program);
  addAccountCommands(program);
  addBackupCommands(program);
  addRemoteCommands(program);
  await program.parseAsync();
} catch (error) {
  if (error instanceof Failure || error instanceof Refusal) console.error(`error: ${error.message}`);
  else console.error(outageOf(error) ? `error: Cannot use the database: ${causeOf(error)}` : error);
  process.exit(1);
}
