import { join } from 'node:path';
import { Command } from 'commander';
import { addRemoteCommands } from './remote-commands';

test("publishing a remote's sources names the folder that was meant", async () => {
  const program = new Command();
  addRemoteCommands(program);
  const folder = join(__dirname, '../../../../mfe-clubs');
  await expect(program.parseAsync(['remote', 'publish', folder], { from: 'user' })).rejects.toThrow(
    `Build it, and publish ${join(folder, 'dist')}.`,
  );
});
