import type { Checked, OutputOf } from '@ajour/shared-domain/api';
import type { createLeagueOfAllClubs, LeagueSource } from '@ajour/shared-domain/leagues';
import { nameKey } from '@ajour/shared-domain/text';
import type { Context } from '#platform/calls';
import { groupBy } from '#platform/lists';
import { conflict } from '#platform/refusals';
import { criteriaOf, saveCriteria, sourceIdsOf } from './criteria';
import { saveLeague } from './leagues';
import { leagues, leagueTeams } from './owned-records';
import { ownerOf } from './owners';
import { listSources } from './sources';

/** Leaves room for a number within a name's 100 characters. */
const LONGEST_STEM = 95;

/** Gives each club a league team in the league of this name, which is created if need be. A repeat adds only new clubs. */
export async function leagueOfAllClubs(
  ctx: Context,
  input: Checked<typeof createLeagueOfAllClubs>,
): Promise<OutputOf<typeof createLeagueOfAllClubs>> {
  const owner = await ownerOf(ctx, input);
  const clubs = (await listSources(ctx, input)).clubs.filter(({ isArchived }) => !isArchived);
  if (clubs.length === 0) throw conflict({ code: 'leagueNeedsClubs' });
  const league =
    (await leagues.ownedBy(ctx.db, [owner])).find((one) => one.nameKey === nameKey(input.name)) ??
    (await saveLeague(ctx, { ...input, withMembers: false }));

  const existing = await leagueTeams.ownedBy(ctx.db, [owner]);
  const criteria = await criteriaOf(ctx.db, existing);
  const criteriaIn = (leagueId: number | null): { id: number; clubIds: number[]; tagIds: number[] }[] =>
    existing
      .filter((team) => team.leagueId === leagueId)
      .map(({ id }) => ({ id, ...sourceIdsOf(criteria.get(id) ?? []) }));
  const competing = new Set(criteriaIn(league.id).flatMap(({ clubIds }) => clubIds));
  // A deleted league leaves its league teams behind, and they hold the clubs' names.
  const free = criteriaIn(null).filter(({ clubIds, tagIds }) => clubIds.length === 1 && tagIds.length === 0);
  const nameFor = namer(clubs, league.name, existing);

  const missing = clubs.filter(({ id }) => !competing.has(id));
  for (const club of missing) {
    const freeId = free.find(({ clubIds }) => clubIds[0] === club.id)?.id;
    const reused = existing.find(({ id }) => id === freeId);
    if (reused) {
      await leagueTeams.update(ctx, reused, { leagueId: league.id });
      continue;
    }
    const name = nameFor(club);
    const { id } = await leagueTeams.insert(ctx, { teamId: owner, leagueId: league.id, name, nameKey: nameKey(name) });
    await saveCriteria(ctx, {
      leagueTeamCriteriaToAdd: [{ leagueTeamId: id, clubId: club.id }],
      leagueTeamCriteriaIdsToDelete: [],
    });
  }
  return { leagueId: league.id, added: missing.length };
}

/** A league team's name is unique for its owner. Clubs that share a name get their team's, and a taken name the league's. */
function namer(
  clubs: readonly LeagueSource[],
  leagueName: string,
  existing: readonly { nameKey: string }[],
): (club: LeagueSource) => string {
  const taken = new Set(existing.map((team) => team.nameKey));
  const namesakes = groupBy(clubs, ({ name }) => nameKey(name));
  const cut = (text: string): string => text.slice(0, LONGEST_STEM).replace(/\p{Surrogate}$/u, '');

  return (club) => {
    const isShared = (namesakes.get(nameKey(club.name))?.length ?? 0) > 1;
    const plain = isShared ? cut(`${club.name} (${club.teamName})`) : club.name;
    const stem = taken.has(nameKey(plain)) ? cut(`${plain} (${leagueName})`) : plain;
    let name = stem;
    for (let number = 2; taken.has(nameKey(name)); number++) name = `${stem} ${number}`;
    taken.add(nameKey(name));
    return name;
  };
}
