import { ROLE } from '@ajour/shared-domain/access';
import { NAMED_TABLES, type NamedTable } from '@ajour/shared-domain/audit';
import { type Expression, type SqlBool, sql } from 'kysely';
import { inReach } from '#core/directory';
import type { Context, Team } from '#platform/calls';
import { isAmong } from '#platform/database';
import { readsAllBooks, visibleIn } from './visibility';

export interface Reference {
  table: NamedTable;
  id: number;
}

interface Named {
  id: number;
  name: string;
  /** For a person: whether the reader administers or audits them. */
  isInReach?: boolean;
}

export type Names = (reference: Reference) => Named | undefined;

/** Those of these people who once held a role in the team's church, or who made an entry that the reader sees. */
async function knownFromLog(ctx: Context, team: Team, ids: readonly number[]): Promise<Set<number>> {
  if (ids.length === 0) return new Set();
  const entries = ctx.db.selectFrom('auditEntries').select('auditEntries.id');
  const churchTeams = ctx.db.selectFrom('teams').select('id').where('organizationId', '=', team.organizationId);
  const grants = entries.where('record', '=', 'roleGrants').where('teamId', 'in', churchTeams);
  const rows = await ctx.db
    .selectFrom('people as named')
    .leftJoin('logins as own', 'own.personId', 'named.id')
    .select('named.id')
    .where(isAmong(ctx.db, 'named.id', ids))
    .where(({ or, exists }) =>
      or([
        exists(grants.where('auditEntries.personId', '=', sql.ref<number>('named.id'))),
        exists(entries.where('loginId', '=', sql.ref<number>('own.id')).where(visibleIn(ctx, team))),
      ]),
    )
    .execute();
  return new Set(rows.map(({ id }) => id));
}

/** A reader learns the names of the people whom they administer or audit, of the team's administrators, and of authors. */
async function peopleNamed(ctx: Context, team: Team, isNamed: Expression<SqlBool>): Promise<Named[]> {
  const administered = (await ctx.callableTeamIds()).filter((teamId) => ctx.can('people.manage', teamId));
  const reach = inReach(ctx, administered);
  const isAuditing = readsAllBooks(ctx, team);
  const rows = await ctx.db
    .selectFrom('people')
    .select((select) => [
      'id',
      'teamId',
      'displayName as name',
      select.case().when(reach(select)).then(1).else(0).end().as('isReached'),
      select
        .exists(
          select
            .selectFrom('roleGrants')
            .select('roleId')
            .whereRef('personId', '=', 'people.id')
            .where((where) => where('organizationId', '=', team.organizationId).or('roleId', '=', ROLE.GlobalAdmin)),
        )
        .as('isAdministrator'),
    ])
    .where(isNamed)
    .execute();
  const found = rows.map((row) => ({
    ...row,
    isInReach: ctx.actor.isGlobalAdmin || Boolean(row.isReached) || (isAuditing && row.teamId === team.id),
  }));
  const others = found.filter(({ isInReach, isAdministrator }) => !isInReach && !isAdministrator).map(({ id }) => id);
  const known = await knownFromLog(ctx, team, others);
  return found.filter(({ id, isInReach, isAdministrator }) => isInReach || isAdministrator || known.has(id));
}

/** Today's names of all that a page of entries refers to, in one query per table. */
export async function namesOf(ctx: Context, team: Team, references: readonly Reference[]): Promise<Names> {
  const found = new Map<string, Named>();
  for (const table of NAMED_TABLES) {
    const ids = new Set(references.filter((reference) => reference.table === table).map(({ id }) => id));
    if (ids.size === 0) continue;
    const isNamed = isAmong(ctx.db, `${table}.id`, ids);
    const rows = await (table === 'people'
      ? peopleNamed(ctx, team, isNamed)
      : ctx.db.selectFrom(table).select(['id', 'name']).where(isNamed).execute());
    for (const row of rows) found.set(`${table} ${row.id}`, row);
  }
  return ({ table, id }) => found.get(`${table} ${id}`);
}
