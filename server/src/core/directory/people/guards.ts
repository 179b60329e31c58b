import type { Permission } from '@ajour/shared-domain/access';
import type { SelectQueryBuilder } from 'kysely';
import type { Context } from '#platform/calls';
import type { Db, Row, Tables } from '#platform/database';
import { forbidden } from '#platform/refusals';
import { registryOf } from '../personal-data/registry';
import { peopleIn } from './in-team';

/** The tables of people's money, each with the permission that shows it. Their columns are alike as far as used here. */
function moneyTables(ctx: Context): { table: 'contributions'; permission: Permission }[] {
  return registryOf(ctx).flatMap(([table, { own }]) =>
    own?.isMoneyOf ? { table: table as 'contributions', permission: own.isMoneyOf } : [],
  );
}

/** Those of the team's people, or of `among`, who have records in a ledger that the caller may not see. */
export async function peopleWithHiddenMoney(
  ctx: Context,
  teamId: number | null,
  among?: readonly number[],
): Promise<Set<number>> {
  const asked = peopleIn(ctx.db, teamId, among).select('id');
  const hidden = await hiddenInOtherTeams(ctx, asked);
  const tables = moneyTables(ctx).flatMap(({ table, permission }) => (ctx.can(permission, teamId) ? [] : table));
  if (tables.length === 0) return new Set(hidden);
  const rows = await asked
    .where(({ or, exists, selectFrom }) =>
      or(tables.map((table) => exists(selectFrom(table).select('personId').whereRef('personId', '=', 'people.id')))),
    )
    .execute();
  return new Set([...hidden, ...rows.map(({ id }) => id)]);
}

/** A login also opens what its person left in an earlier team. */
async function hiddenInOtherTeams(
  ctx: Context,
  asked: SelectQueryBuilder<Tables, 'people', { id: number }>,
): Promise<number[]> {
  const movers = ctx.db.selectFrom('teamMoves').select('personId').where('personId', 'in', asked);
  if (!(await movers.limit(1).executeTakeFirst())) return [];
  const hidden: number[] = [];
  for (const { table, permission } of moneyTables(ctx)) {
    const held = ctx.db.selectFrom(table).select(['personId', 'teamId']).distinct().where('personId', 'in', movers);
    for (const { personId, teamId } of await held.execute()) if (!ctx.can(permission, teamId)) hidden.push(personId);
  }
  return hidden;
}

/** Guards the changes that look harmless and would open these people's money to someone. */
export async function assertSeesLedgersOf(
  ctx: Context,
  teamId: number | null,
  personIds: readonly number[],
): Promise<void> {
  if ((await peopleWithHiddenMoney(ctx, teamId, personIds)).size > 0) throw forbidden({ code: 'opensHiddenMoney' });
}

/** The person, and those whose figures their login would show: the spouse and the children. */
export async function familyOf(db: Db, person: Row<'people'>): Promise<number[]> {
  const children = await db.selectFrom('guardians').select('childId').where('guardianId', '=', person.id).execute();
  return [person.id, ...(person.spouseId ? [person.spouseId] : []), ...children.map(({ childId }) => childId)];
}
