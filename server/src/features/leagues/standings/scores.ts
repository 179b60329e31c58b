import { type CalculationMode, score } from '@ajour/shared-domain/clubs';
import type { IsoDate } from '@ajour/shared-domain/dates';
import { FEWEST_COUNTED, leagueTeamMembers, type Placing } from '@ajour/shared-domain/leagues';
import { type ClubBook, loadClubBooks, type Season } from '#features/clubs';
import { type Context, sharedWork } from '#platform/calls';
import { clubIdsOf, type LineUp, loadLineUps } from './line-ups';

/** A league team on one date, whoever looks at it. */
export interface Score extends Pick<Placing, 'leagueTeamId' | 'name' | 'score' | 'counted' | 'members'> {
  /** The clubs of those who are counted, when they are so few that the score tells about each. */
  exposedClubIds: number[];
  /** Those who may call it their own. */
  personIds: number[];
}

export interface ScoredLeague {
  id: number;
  calculationMode: CalculationMode;
}

type Accounts = ReturnType<ClubBook['on']>;

const shared = sharedWork<Score[][]>();

/** The scores of a league's teams on each of the dates. A crowd that asks at once waits for one or two runs. */
export function loadScores(
  ctx: Context,
  { id, calculationMode }: ScoredLeague,
  season: Season,
  dates: readonly IsoDate[],
): Promise<Score[][]> {
  return shared(ctx, [id, calculationMode, season, dates], async () => {
    const lineUps = await loadLineUps(ctx.db, [id]);
    const books = await loadClubBooks(ctx.db, clubIdsOf(lineUps), season, dates);
    // A club's accounts are worked out for all dates together and not kept, so that an association is never in memory.
    const measured = lineUps.map((lineUp) =>
      dates.map((date) => measure(lineUp, calculationMode, (clubId) => books.get(clubId)?.on(date) ?? [])),
    );
    return dates.map((_, date) => measured.flatMap((onDates) => onDates[date] ?? []));
  });
}

/** A club's people are those of its own report, so a league team of one club has that club's figures. */
function measure(
  { leagueTeamId, name, clubIds, tags }: LineUp,
  mode: CalculationMode,
  accountsOf: (clubId: number) => Accounts,
): Score {
  // `flatMap` copies one item at a time, which shows on a large league.
  const accountsIn = (ids: readonly number[]): Accounts => ([] as Accounts).concat(...ids.map(accountsOf));
  const idsOf = (some: Accounts): number[] => some.map(({ personId }) => personId);
  const ofClubs = accountsIn(clubIds);
  const members = leagueTeamMembers(
    idsOf(ofClubs),
    tags.map(({ personIds }) => personIds),
  );
  // Without clubs, every member is in the first tag.
  const accounts = ofClubs.length > 0 ? ofClubs : accountsIn(tags[0]?.clubIds ?? []);
  // Someone who has moved has an account in both clubs, and is still one head.
  const heads = new Map<number, Accounts[number]>();
  for (const one of accounts) if (one.isCounted && members.has(one.personId)) heads.set(one.personId, one);
  const counted = [...heads.values()];
  const staying = ofClubs.filter((one) => (one.isCounted || one.isCurrentMember) && members.has(one.personId));

  return {
    leagueTeamId,
    name,
    score: score(counted, mode),
    counted: counted.length,
    members: members.size,
    exposedClubIds: counted.length < FEWEST_COUNTED ? counted.map(({ clubId }) => clubId) : [],
    personIds: ofClubs.length > 0 ? idsOf(staying) : [...members],
  };
}
