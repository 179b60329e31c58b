import { type Expression, type SqlBool, sql } from 'kysely';
import {
  type AnyRow,
  cutJson,
  cutText,
  type Holding,
  holdingOf,
  type Identity,
  isOwnedBy,
  registryOf,
  type Term,
  termsOf,
  untyped,
} from '#core/directory';
import type { Context } from '#platform/calls';
import { type Db, type SchemaColumn, schemaColumns } from '#platform/database';
import { loadSought, type Sought } from './sought';

type Rewrite = (row: AnyRow, column: string, text: string) => string | null;

function columnsOf(ctx: Context): Promise<SchemaColumn[]> {
  return schemaColumns(ctx.db, ctx.services.store.dialect);
}

/** Empties or deletes the person's own rows, in every table but `people`. */
export async function forgetOwnRows(ctx: Context, identity: Identity): Promise<void> {
  const { person, login, namings } = identity;
  for (const [, { beforeForget }] of registryOf(ctx)) await beforeForget?.(ctx, identity);
  const columns = await columnsOf(ctx);
  const terms = termsOf(namings);
  for (const [table, holding] of registryOf(ctx)) {
    if (!holding.own || table === 'people') continue;
    const theirs = isOwnedBy(holding.own, { personId: person.id, loginId: login?.id });
    if (holding.own.erase === 'delete') await untyped(ctx.db).deleteFrom(table).where(theirs).execute();
    else {
      await rewrite(ctx.db, table, holding, theirs, (row, column, text) => {
        if (holding.json?.includes(column)) return JSON.stringify(emptied(ctx, JSON.parse(text), row, terms));
        return columns.some((one) => one.table === table && one.column === column && one.isNullable) ? null : '';
      });
    }
  }
}

/** An audit entry holds another table's row, and keeps all of it but the words. */
function emptied(ctx: Context, value: unknown, { record }: AnyRow, terms: readonly Term[]): unknown {
  if (Array.isArray(value)) return [];
  const { words = [], json = [] } = holdingOf(ctx, record) ?? {};
  const kept = Object.entries(record ? (value as AnyRow) : {}).filter(([name]) => ![...words, ...json].includes(name));
  return cutJson(Object.fromEntries(kept), terms);
}

/** Cuts the person's name, email and phone out of what others wrote. */
export async function forgetMentions(ctx: Context, identity: Identity): Promise<void> {
  const columns = await columnsOf(ctx);
  const sought = await loadSought(ctx.db, identity);
  for (const [table, holding] of registryOf(ctx)) {
    if (table === 'people') continue;
    const hasTeam = columns.some((one) => one.table === table && one.column === 'teamId');
    const inTeams = hasTeam ? sql`"teamId" in (${sql.join([0, ...identity.teamIds])})` : sql`1 = 1`;
    const ownerColumn = holding.own?.isByLogin ? undefined : holding.own?.by[0];
    const candidates = sql<SqlBool>`${inTeams} and ${mayMention(holding, ownerColumn, sought)}`;
    await rewrite(ctx.db, table, holding, candidates, (row, column, text) => {
      const terms = sought.inRowOf(ownerColumn && row[ownerColumn]);
      return holding.json?.includes(column) ? JSON.stringify(cutJson(JSON.parse(text), terms)) : cutText(text, terms);
    });
  }
}

function mayMention(
  { words = [], json = [] }: Holding,
  owner: string | undefined,
  sought: Sought,
): Expression<SqlBool> {
  const tests = [...words, ...json].flatMap((column) =>
    sought.likes.map((like) => sql`lower(${sql.ref(column)}) like ${like}`),
  );
  const isFamily = owner ? sql`${sql.ref(owner)} in (${sql.join([0, ...sought.familyIds])})` : sql`1 = 0`;
  return sql`(${sql.join([isFamily, ...tests], sql` or `)})`;
}

/** Versions stay as they are: a new one would count as an edit, and keep an import from being undone. */
async function rewrite(
  db: Db,
  table: string,
  { words = [], json = [], derived = {}, key = ['id'] }: Holding,
  which: Expression<SqlBool>,
  rewritten: Rewrite,
): Promise<void> {
  if (words.length + json.length === 0) return;
  for (const row of await untyped(db).selectFrom(table).selectAll().where(which).execute()) {
    const changes: AnyRow = {};
    for (const column of [...words, ...json]) {
      const text = row[column];
      const next = typeof text === 'string' ? rewritten(row, column, text) : text;
      if (next !== text) changes[column] = next;
    }
    if (Object.keys(changes).length === 0) continue;
    for (const [column, make] of Object.entries(derived)) changes[column] = make?.({ ...row, ...changes });
    await untyped(db)
      .updateTable(table)
      .set(changes)
      .where((where) => where.and(key.map((column) => where(column, '=', row[column]))))
      .execute();
  }
}
