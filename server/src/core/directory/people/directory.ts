import type { Paging } from '@ajour/shared-domain/api';
import { ageOn, dateIn } from '@ajour/shared-domain/dates';
import type { LoginState, Person } from '@ajour/shared-domain/people';
import type { SelectQueryBuilder } from 'kysely';
import type { Context } from '#platform/calls';
import {
  COUNT,
  counted,
  type Db,
  isAmong,
  matchesSearch,
  type Sorting,
  sortedPage,
  type Tables,
} from '#platform/database';
import { hasLoginState, invitationStates } from './login-state';
import { inReach } from './reach';

const SORTING: Sorting = {
  columns: {
    displayName: 'people.sortKey',
    personId: 'people.id',
    externalId: 'people.externalId',
    birthDate: 'people.birthDate',
    email: 'people.email',
    clubName: 'clubs.nameKey',
  },
  byDefault: 'displayName',
  tieBreaker: 'people.id',
};

interface Filter extends Paging {
  teamIds: number[];
  /** The caller reaches everyone in every team. Reading the table through is quicker than going team by team. */
  isEveryTeam?: boolean;
  clubId?: number | undefined;
  loginState?: LoginState | undefined;
  /** The archived people, in place of the others. */
  isArchived?: boolean | undefined;
}

type Matching = SelectQueryBuilder<Tables, 'people', object>;

function matchingPeople(ctx: Context, filter: Filter): Matching {
  const { clubId, isArchived, loginState } = filter;
  let matching = ctx.db
    .selectFrom('people')
    .where(filter.isEveryTeam ? (where) => where('people.teamId', 'is not', null) : inReach(ctx, filter.teamIds))
    .where(matchesSearch(filter.search, ['people.searchText']))
    .where('people.isArchived', '=', isArchived ? 1 : 0);
  if (loginState) matching = matching.where(hasLoginState(ctx, loginState));
  return clubId ? matching.where('people.clubId', '=', clubId) : matching;
}

export async function findPeople(ctx: Context, filter: Filter): Promise<{ rows: Person[]; page: { total: number } }> {
  const matching = matchingPeople(ctx, filter);
  const [total, rows] = await Promise.all([counted(matching.select(COUNT)), describe(ctx, matching, filter)]);
  return { rows, page: { total } };
}

/** Someone whom the caller is known to reach. */
export async function describePerson(ctx: Context, { id }: { id: number }): Promise<Person> {
  return (await describe(ctx, ctx.db.selectFrom('people').where('people.id', '=', id), {}))[0] as Person;
}

async function describe(ctx: Context, matching: Matching, paging: Paging): Promise<Person[]> {
  const rows = await sortedPage(
    matching
      .leftJoin('clubs', 'clubs.id', 'people.clubId')
      .selectAll('people')
      // As joins, these would take PostgreSQL longer to plan than to run.
      .select(({ selectFrom }) => [
        'clubs.name as clubName',
        selectFrom('people as spouse')
          .select('spouse.displayName')
          .whereRef('spouse.id', '=', 'people.spouseId')
          .as('spouseDisplayName'),
        selectFrom('logins').select('logins.id').whereRef('logins.personId', '=', 'people.id').as('loginId'),
        selectFrom('teams').select('timeZone').whereRef('teams.id', '=', 'people.teamId').as('timeZone'),
      ]),
    paging,
    SORTING,
  ).execute();

  const ids = rows.map(({ id }) => id);
  const withoutLogin = rows.flatMap(({ id, loginId }) => (loginId === null ? id : []));
  const [guardians, invitations] = await Promise.all([guardiansOf(ctx.db, ids), invitationStates(ctx, withoutLogin)]);
  const todayIn = new Map(
    [...new Set(rows.map(({ timeZone }) => timeZone))].map((zone) => [zone, dateIn(zone ?? 'UTC', ctx.now)]),
  );
  return rows.map((row) => ({
    ...row,
    personId: row.id,
    userId: row.id,
    age: ageOn(todayIn.get(row.timeZone) ?? '', row.birthDate),
    hasLogin: row.loginId !== null,
    loginState: row.loginId === null ? (invitations.get(row.id) ?? 'none') : 'active',
    isArchived: row.isArchived === 1,
    guardians: guardians.get(row.id) ?? [],
    guardianIds: guardians.get(row.id)?.map((guardian) => guardian.personId) ?? [],
  }));
}

async function guardiansOf(db: Db, childIds: number[]): Promise<Map<number, Person['guardians']>> {
  const byChild = new Map<number, Person['guardians']>();
  const links = await db
    .selectFrom('guardians')
    .innerJoin('people', 'people.id', 'guardians.guardianId')
    .select(['childId', 'people.id as personId', 'displayName'])
    .where(isAmong(db, 'childId', childIds))
    .orderBy('people.id')
    .execute();
  for (const { childId, ...guardian } of links) byChild.set(childId, [...(byChild.get(childId) ?? []), guardian]);
  return byChild;
}
