import { ADMINISTRATION, MOST_HITS, personPath } from '@ajour/shared-domain/search';
import { fold } from '@ajour/shared-domain/text';
import { type Expression, type SqlBool, sql } from 'kysely';
import { isReached } from '#core/directory';
import type { Finder, Hit, Sought } from '#core/search';
import type { Context } from '#platform/calls';
import { isAmong, matchesSearch, withoutIndex } from '#platform/database';
import { inLedgersOf } from '../in-ledgers';

/** Only these are compared, so that a number is found with its country code or leading zero, and without. */
const PHONE_DIGITS = 8;
const FEWEST_DIGITS = 4;

function hasPhone(text: string): Expression<SqlBool> {
  const digits = /^[\d\s()+./-]+$/.test(text) ? text.replace(/\D/g, '').slice(-PHONE_DIGITS) : '';
  if (digits.length < FEWEST_DIGITS) return sql`1 = 0`;
  const bare = [...' \u00a0()./-'].reduce((phone, mark) => sql`replace(${phone}, ${mark}, '')`, sql`"cellPhone"`);
  // The first test is quick, and spares nearly every row the second.
  return sql`("cellPhone" like ${`%${[...digits].join('%')}%`} and ${bare} like ${`%${digits}%`})`;
}

async function findPeople(ctx: Context, { text, teamIds }: Sought): Promise<Hit[]> {
  const { db } = ctx;
  const isAdministered = isReached(
    ctx,
    teamIds.filter((teamId) => ctx.can('people.manage', teamId)),
  );
  const audited = teamIds.filter((teamId) => ctx.can('church.read', teamId) && !ctx.can('people.all', teamId));
  const folded = fold(text);
  const hasName = matchesSearch(text, ['people.searchText']);
  const hasDetails = matchesSearch(text, ['people.searchText', 'middleText', 'emailText']);
  const isExact = sql<SqlBool>`coalesce("externalId" = ${text} or "emailText" = ${folded}, false)`;

  const inTeams = isAmong(db, 'people.teamId', teamIds);

  const withLowerCase = db
    .selectFrom('people')
    .selectAll()
    .select([sql`lower("middleName")`.as('middleText'), sql`lower(email)`.as('emailText')]);
  const rows = await (db.selectFrom(withLowerCase.as('people')) as unknown as typeof withLowerCase)
    .select(['id', 'teamId', 'displayName', 'externalId', 'isArchived'])
    .select(({ selectFrom }) => selectFrom('clubs').select('name').whereRef('clubs.id', '=', 'clubId').as('clubName'))
    .where((where) =>
      where.or([
        where.or([hasDetails, hasPhone(text)]).and(isAdministered(where)),
        // The ledgers tell an auditor a name and a number, and no phone or email.
        ...audited.map((teamId) => where.and([where('teamId', '=', teamId), hasName, inLedgersOf(ctx, teamId)])),
      ]),
    )
    .where(teamIds.length > 1 ? withoutIndex(inTeams) : inTeams)
    .where('erasedAt', 'is', null)
    .orderBy(isExact, 'desc')
    .orderBy('isArchived')
    .orderBy(sql`substr("searchText", 1, ${folded.length}) = ${folded}`, 'desc')
    .orderBy(hasName, 'desc')
    .orderBy(sql`"teamId" = ${ctx.caller.selectedTeamId ?? 0}`, 'desc')
    .orderBy('sortKey')
    .orderBy('id')
    .limit(MOST_HITS)
    .execute();
  return rows.map(({ id, teamId, displayName, externalId, clubName, isArchived }) => ({
    kind: 'person',
    id,
    teamId: teamId as number,
    title: displayName,
    details: [clubName, externalId],
    mark: isArchived ? 'archived' : null,
    path: personPath(id),
    isExact: externalId === text,
  }));
}

export const peopleFinder: Finder = { permission: 'people.read', remote: ADMINISTRATION, find: findPeople };
