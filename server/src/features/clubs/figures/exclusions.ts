import type { Checked } from '@ajour/shared-domain/api';
import type { setMemberExclusion } from '@ajour/shared-domain/clubs';
import { personInBooks } from '#core/directory';
import { type Context, records } from '#platform/calls';
import { invalid } from '#platform/refusals';
import { getClubSeason } from '../seasons/club-season';
import { assertUnsettled } from '../transactions/locks';

const exclusions = records('clubExclusions', {
  visibleTo: 'clubs.manage',
  audited: ['clubId', 'clubSeasonId', 'personId'],
});

export async function setExclusion(
  ctx: Context,
  { personId, isExcluded, ...inSeason }: Checked<typeof setMemberExclusion>,
): Promise<void> {
  const { place } = await getClubSeason(ctx, inSeason);
  const person = await personInBooks(ctx, place.teamId, personId, 'personId');
  await assertUnsettled(ctx, [place]);
  const stored = await ctx.db
    .selectFrom('clubExclusions')
    .selectAll()
    .where((where) => where.and({ ...place, personId }))
    .executeTakeFirst();
  if (stored && !isExcluded) await exclusions.remove(ctx, stored);
  if (stored || !isExcluded) return;
  if (person.clubId !== place.clubId) throw invalid({ code: 'notInClub', field: 'personId' });
  await exclusions.insert(ctx, { ...place, personId });
}
