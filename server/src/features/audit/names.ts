import { ROLE } from '@ajour/shared-domain/access';
import { NAMED_TABLES, type NamedTable } from '@ajour/shared-domain/audit';
import type { Expression, SqlBool } from 'kysely';
import { inReach } from '#core/directory';
import type { Context, Team } from '#platform/calls';
import { isAmong } from '#platform/database';

export interface Reference {
  table: NamedTable;
  id: number;
}

interface Named {
  id: number;
  name: string;
  /** For a person: whether the reader administers them. */
  isInReach?: boolean;
}

export type Names = (reference: Reference) => Named | undefined;

/** A reader learns the names of the people whom they administer, and of this team's administrators. */
async function peopleNamed(ctx: Context, team: Team, isNamed: Expression<SqlBool>): Promise<Named[]> {
  const reach = inReach(ctx, await ctx.callableTeamIds());
  const rows = await ctx.db
    .selectFrom('people')
    .select((select) => [
      'id',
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
  return rows.flatMap(({ id, name, isReached, isAdministrator }) => {
    const isInReach = ctx.actor.isGlobalAdmin || Boolean(isReached);
    return isInReach || isAdministrator ? [{ id, name, isInReach }] : [];
  });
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
