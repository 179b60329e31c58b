import { Command } from 'commander';
import { addBackupCommands } from './backup-commands';
import { addLoginCommands } from './login-commands';
import { addRemoteCommands } from './remote-commands';
import { addServeCommand } from './serve';

export function createProgram(): Command {
  const program = new Command('ajour').description(
    'Ajour, a contribution platform for church associations and youth clubs',
  );
  addServeCommand(program);
  addLoginCommands(program);
  addBackupCommands(program);
  addRemoteCommands(program);
  return program;
}
