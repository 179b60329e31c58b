import { CALCULATION_MODE } from '@ajour/shared-domain/clubs';
import { addDays } from '@ajour/shared-domain/dates';
import { ADULT_AGE, type Person } from '@ajour/shared-domain/people';
import {
  createDisplayLink,
  saveCriteria,
  saveInvisibility,
  saveLeague,
  saveLeagueTeam,
  saveTag,
  saveTagMembers,
} from '#features/leagues';
import type { Context } from '#platform/calls';
import type { DemoTeam, DemoWorld } from '../world';

export async function seedLeagues({ teams, seasons }: DemoWorld): Promise<void> {
  const [home] = teams as [DemoTeam];
  const { ctx } = home;
  const leagueId = await seedLocalLeague(home);
  await createDisplayLink(ctx, { leagueId, clubSeasonId: seasons.running.id, days: 30 });

  const national = await saveLeague(ctx, {
    name: 'National league',
    calculationMode: CALCULATION_MODE.shareOnTrack,
    isAssociationWide: true,
  });
  for (const club of teams.flatMap(({ clubs }) => clubs)) await addLeagueTeam(ctx, club.name, national.id, [club]);

  // Ready for the season's last weeks, and not switched on.
  const end = seasons.running.endTargetDateTimeLocal;
  await saveInvisibility(ctx, {
    isActive: false,
    from: addDays(end, -14),
    to: `${addDays(end, 7)}T19:00`,
    isScoreLimited: true,
    message: 'The winners are announced at the season party.',
  });
}

/** With league teams of a club, of clubs and a tag, of too few to show a member, of nobody, and in no league. */
async function seedLocalLeague({ ctx, clubs, people }: DemoTeam): Promise<number> {
  const members = people.filter(({ clubId }) => clubId !== null);
  const isJunior = ({ age }: Person): boolean => age !== null && age < ADULT_AGE;
  const adults = members.filter((person) => !isJunior(person));
  const juniors = await addTag(ctx, 'Under 18', members.filter(isJunior));
  const couples = await addTag(
    ctx,
    'Married',
    members.filter(({ spouseId }) => spouseId !== null),
  );
  const leaders = await addTag(ctx, 'Leaders', adults.slice(1, 4));
  const choir = await addTag(ctx, 'Choir', []);

  const { id } = await saveLeague(ctx, { name: 'Solvik Cup' });
  for (const club of clubs) await addLeagueTeam(ctx, club.name, id, [club]);
  await addLeagueTeam(ctx, 'Juniors', id, clubs, juniors);
  await addLeagueTeam(ctx, 'The leaders', id, [], leaders);
  await addLeagueTeam(ctx, 'The choir', id, [], choir);
  await addLeagueTeam(ctx, 'Couples', null, clubs, couples);
  return id;
}

async function addTag(ctx: Context, name: string, people: readonly Person[]): Promise<number> {
  const { id } = await saveTag(ctx, { name });
  await saveTagMembers(ctx, {
    clubMemberLeagueTeamTagsToAdd: people.map(({ personId }) => ({ leagueTeamTagId: id, clubMemberId: personId })),
    clubMemberLeagueTeamTagsIdsToDelete: [],
  });
  return id;
}

async function addLeagueTeam(
  ctx: Context,
  name: string,
  leagueId: number | null,
  clubs: readonly { id: number }[],
  leagueTeamTagId?: number,
): Promise<void> {
  const { id: leagueTeamId } = await saveLeagueTeam(ctx, { name, leagueId });
  const sources = [...clubs.map(({ id }) => ({ clubId: id })), ...(leagueTeamTagId ? [{ leagueTeamTagId }] : [])];
  await saveCriteria(ctx, {
    leagueTeamCriteriaToAdd: sources.map((source) => ({ leagueTeamId, ...source })),
    leagueTeamCriteriaIdsToDelete: [],
  });
}
