import { type CalculationMode, type Household, score } from '@ajour/shared-domain/clubs';
import type { IsoDate } from '@ajour/shared-domain/dates';
import { FEWEST_COUNTED, leagueTeamMembers, type Placing } from '@ajour/shared-domain/leagues';
import { type ClubBook, type Figure, figureCache, type Season } from '#features/clubs';
import type { Context } from '#platform/calls';
import { groupBy } from '#platform/lists';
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

/** A league team with its score on each of some dates. Its people are those of the latest date. */
type Scores = Omit<Score, 'score'> & { scores: Score['score'][] };

const BYTES_PER_NUMBER = 10;
const cached = figureCache<Scores>(
  16,
  ({ personIds, scores }) => 200 + (personIds.length + scores.length) * BYTES_PER_NUMBER,
);

/** The scores of a league's teams on each of the dates. Only those whose clubs or line-up have changed are worked out. */
export async function loadScores(
  ctx: Context,
  { id, calculationMode }: ScoredLeague,
  season: Season,
  dates: readonly IsoDate[],
): Promise<Score[][]> {
  const figures = (await loadLineUps(ctx.db, [id])).map((lineUp): Figure<Scores> => {
    const tags = lineUp.tags.map(({ personIds, clubIds }) => [[...personIds], clubIds]);
    return {
      clubIds: clubIdsOf(lineUp),
      dates,
      key: hashOf(JSON.stringify([calculationMode, { ...lineUp, tags }])),
      from: (bookOf) => measure(lineUp, calculationMode, dates, bookOf),
    };
  });
  const teams = await cached(ctx, season, figures);
  return dates.map((_, index) => teams.map(({ scores, ...team }) => ({ ...team, score: scores[index] ?? null })));
}

/** A club's people are those of its own report, so a league team of one club has that club's figures. */
function measure(
  { leagueTeamId, name, clubIds, tags }: LineUp,
  mode: CalculationMode,
  dates: readonly IsoDate[],
  bookOf: (clubId: number) => ClubBook,
): Scores {
  const latest = dates.toSorted().at(-1) as IsoDate;
  // `flatMap` copies one item at a time, which shows on a large league.
  const accountsIn = (ids: readonly number[]): Accounts =>
    ([] as Accounts).concat(...ids.map((id) => bookOf(id).on(latest)));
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
  // Who is counted does not depend on the date.
  const byClub = [...groupBy(counted, ({ clubId }) => clubId)].map(([id, people]) => bookOf(id).follow(people, dates));
  const householdsOn = (index: number): Household[] =>
    ([] as Household[]).concat(...byClub.map((on) => on[index] ?? []));

  return {
    leagueTeamId,
    name,
    scores: dates.map((_, index) => score(householdsOn(index), mode)),
    counted: counted.length,
    members: members.size,
    exposedClubIds: counted.length < FEWEST_COUNTED ? counted.map(({ clubId }) => clubId) : [],
    personIds: ofClubs.length > 0 ? idsOf(staying) : [...members],
  };
}
