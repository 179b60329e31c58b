import type { Checked } from '@ajour/shared-domain/api';
import { seasonPeriod } from '@ajour/shared-domain/clubs';
import type { Membership, updateOwnContact } from '@ajour/shared-domain/self-service';
import { people } from '#core/directory';
import { allSeasons, seasonOn } from '#features/clubs';
import type { Context } from '#platform/calls';
import { drawToAnnounce } from './gift-draw';
import { memberOf, ownTeam } from './member';

export async function ownMembership(ctx: Context): Promise<Membership> {
  const team = await ownTeam(ctx);
  const season = seasonOn(team.today, await allSeasons(ctx.db));
  return {
    team,
    season: season
      ? { name: season.name, ...seasonPeriod(season), endTargetDate: season.endTargetDateTimeLocal }
      : null,
    supportEmail: team.supportEmail,
    giftDraw: await drawToAnnounce(ctx, team.today),
  };
}

/** Only one's own: an invitation goes to a child's address, and their login outlasts the guardian's rights. */
export async function changeOwnContact(ctx: Context, input: Checked<typeof updateOwnContact>): Promise<void> {
  const { person } = await memberOf(ctx);
  const changes = Object.entries(input).map(([name, value]) => [name, value === '' ? null : value]);
  await people.update(ctx, person, Object.fromEntries(changes));
}
