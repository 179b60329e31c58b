import { Command } from 'commander';
import { outageOf } from '#platform/database';
import { causeOf, Failure, Refusal } from '#platform/refusals';
import { addBackupCommands } from './cli/backup-commands';
import { addLoginCommands } from './cli/login-commands';
import { addRemoteCommands } from './cli/remote-commands';
import { addServeCommand } from './cli/serve';

try {
  const program = new Command('ajour').description(
    'Ajour, a contribution platform for church associations and youth clubs',
  );
  addServeCommand(program);
  addLoginCommands(program);
  addBackupCommands(program);
  addRemoteCommands(program);
  await program.parseAsync();
} catch (error) {
  if (error instanceof Failure || error instanceof Refusal) console.error(`error: ${error.message}`);
  else console.error(outageOf(error) ? `error: Cannot use the database: ${causeOf(error)}` : error);
  process.exit(1);
}
