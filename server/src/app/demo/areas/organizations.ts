import { addClub, addTeam, changeClub, changeTeam } from '#core/directory';
import type { DemoTeam, DemoWorld } from '../world';

/** A club and a team that are no longer run. */
export async function seedArchived({ teams }: DemoWorld): Promise<void> {
  const [home, granli] = teams as [DemoTeam, DemoTeam];
  const club = await addClub(home.ctx, home.id, 'Solvik Speidere');
  await changeClub(home.ctx, { id: club.id, isArchived: 1 });

  const { organizationId, timeZone, currency } = await granli.ctx.currentTeam();
  const team = await addTeam(granli.ctx, { organizationId, timeZone, currency, name: 'Granli utpost' });
  await changeTeam(granli.ctx, { id: team.id, isArchived: 1 });
}
