import { Context } from '#platform/calls';
import { seedDemo } from '../app/demo/seed';
import { startFilledServer } from './test-server';

/** A server with the demo, and who and what is in it. */
export async function sampleDemo() {
  const { server, made: world } = await startFilledServer('demo', async ({ services }) => {
    const { teams, seasons, personas } = await Context.system(services).write(seedDemo);
    return { seasons, personas, teams: teams.map(({ people, clubs }) => ({ people, clubs })) };
  });
  return { server, world };
}
