import type { Permission } from '@ajour/shared-domain/access';
import type { Download } from '@ajour/shared-domain/api';
import { money, toAmount } from '@ajour/shared-domain/money';
import {
  type AnyRow,
  findLoginOf,
  type Holding,
  holdingOf,
  isOwnedBy,
  personInReach,
  registryOf,
  untyped,
} from '#core/directory';
import { audit, type Context } from '#platform/calls';
import type { Db, Row } from '#platform/database';

/** The tables whose names make an id readable. */
const NAMED_IN: Record<string, string> = {
  teamId: 'teams',
  clubId: 'clubs',
  clubSeasonId: 'clubSeasons',
  clubTargetTypeId: 'clubTargetTypes',
  targetTypeId: 'targetTypes',
  activityId: 'activities',
  leagueTeamTagId: 'leagueTeamTags',
};

type MaySee = (permission: Permission, teamId: number | null) => boolean;

/** What is held on a person, as far as the caller's roles show it. */
export async function exportPerson(ctx: Context, { personId }: { personId: number }): Promise<Download> {
  return exportOf(ctx, await personInReach(ctx, personId), (permission, teamId) => ctx.can(permission, teamId));
}

/** All that is held on a person. The caller must be known to be that person or their guardian. */
export async function exportOwnData(ctx: Context, personId: number): Promise<Download> {
  const person = await ctx.db.selectFrom('people').selectAll().where('id', '=', personId).executeTakeFirstOrThrow();
  return exportOf(ctx, person, () => true);
}

async function exportOf(ctx: Context, person: Row<'people'>, maySee: MaySee): Promise<Download> {
  const { id: personId, teamId } = person;
  const owner = { personId, loginId: (await findLoginOf(ctx.db, personId))?.id };
  const named = namer(ctx.db);
  const records: Record<string, AnyRow[]> = {};
  // Told by the roles alone, so that it does not give away whether there is anything to see.
  const leftOut: string[] = [];

  for (const [table, holding] of registryOf(ctx)) {
    const { own, key = ['id'] } = holding;
    if (!own || own.export === 'never') continue;
    if (typeof own.export === 'string' && !maySee(own.export, teamId)) leftOut.push(table);
    const rows = untyped(ctx.db).selectFrom(table).selectAll().where(isOwnedBy(own, owner));
    for (const row of await key.reduce((query, column) => query.orderBy(column), rows).execute()) {
      const permission = typeof own.export === 'string' ? own.export : await own.export(row, ctx);
      if (!maySee(permission, 'teamId' in row ? (row.teamId as number | null) : teamId)) continue;
      records[table] ??= [];
      records[table].push({ ...(await named(readable(ctx, row, holding))), ...(await holding.explain?.(row, ctx.db)) });
    }
  }

  const entry = { record: 'people', recordId: personId, action: 'export', teamId, personId };
  await ctx.write((writing) => audit(writing, { ...entry, visibleTo: 'people.manage' }));
  const content = { personId, name: person.displayName, exportedAt: ctx.now.toISOString(), leftOut, records };
  return {
    name: `person-${personId}.json`,
    contentType: 'application/json; charset=utf-8',
    bytes: Buffer.from(JSON.stringify(content, null, 2)),
  };
}

function readable(ctx: Context, row: AnyRow, { secrets = [], derived = {}, amounts = [], json = [] }: Holding): AnyRow {
  const shown = (column: string, value: unknown): unknown => {
    if (typeof value === 'number' && amounts.includes(column)) return toAmount(money(value));
    if (typeof value !== 'string' || !json.includes(column)) return value;
    // An audit entry holds another table's row.
    const recorded = holdingOf(ctx, row.record);
    return recorded ? readable(ctx, JSON.parse(value) as AnyRow, recorded) : JSON.parse(value);
  };
  return Object.fromEntries(
    Object.entries(row)
      .filter(([column]) => column !== 'version' && !secrets.includes(column) && !(column in derived))
      .map(([column, value]) => [column, shown(column, value)]),
  );
}

/** Adds `clubName` beside `clubId`, and so on. */
function namer(db: Db): (row: AnyRow) => Promise<AnyRow> {
  const known = new Map<string, unknown>();
  return async (row) => {
    const names: AnyRow = {};
    for (const [column, table] of Object.entries(NAMED_IN).filter(([column]) => row[column])) {
      const key = `${table} ${row[column]}`;
      const query = untyped(db).selectFrom(table).select('name').where('id', '=', row[column]);
      if (!known.has(key)) known.set(key, (await query.executeTakeFirst())?.name);
      names[column.replace(/Id$/, 'Name')] = known.get(key);
    }
    return { ...row, ...names };
  };
}
