import { type CalculationMode, score } from '@ajour/shared-domain/clubs';
import type { IsoDate } from '@ajour/shared-domain/dates';
import { FEWEST_COUNTED, leagueTeamMembers, type Placing } from '@ajour/shared-domain/leagues';
import { type ClubBook, type Figure, figureCache, type Season } from '#features/clubs';
import type { Context } from '#platform/calls';
import { hashOf } from '#platform/secrets';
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

const BYTES_PER_PERSON = 10;
const cached = figureCache<Score>(16, ({ personIds }) => 200 + personIds.length * BYTES_PER_PERSON);

/** The scores of a league's teams on each of the dates. Only those whose clubs or line-up have changed are worked out. */
export async function loadScores(
  ctx: Context,
  { id, calculationMode }: ScoredLeague,
  season: Season,
  dates: readonly IsoDate[],
): Promise<Score[][]> {
  // A league team's dates come together, so that its clubs' tallies are unpacked once.
  const figures = (await loadLineUps(ctx.db, [id])).flatMap((lineUp) => {
    const tags = lineUp.tags.map(({ personIds, clubIds }) => [[...personIds], clubIds]);
    const key = hashOf(JSON.stringify([calculationMode, { ...lineUp, tags }]));
    const clubIds = clubIdsOf(lineUp);
    return dates.map(
      (date): Figure<Score> => ({
        clubIds,
        date,
        key,
        from: (bookOf) => measure(lineUp, calculationMode, (clubId) => bookOf(clubId).on(date)),
      }),
    );
  });
  const scores = await cached(ctx, season, figures);
  return dates.map((_, date) => scores.filter((_, index) => index % dates.length === date));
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
