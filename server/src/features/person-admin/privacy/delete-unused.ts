import { type Holding, registryOf, untyped } from '#core/directory';
import { forgetImportedRows } from '#core/imports';
import type { Context } from '#platform/calls';
import { isAmong } from '#platform/database';
import { deletePerson } from './delete-person';

async function idsIn(
  ctx: Context,
  table: string,
  columns: readonly string[],
  ids: readonly number[],
  notOfImport?: number,
): Promise<number[]> {
  const found: number[][] = [];
  for (const column of columns) {
    const rows = await untyped(ctx.db)
      .selectFrom(table)
      .select(column)
      .distinct()
      .where(isAmong(ctx.db, column, ids))
      .$if(notOfImport !== undefined, (query) => query.where('importId', 'is distinct from', notOfImport))
      .execute();
    found.push(rows.map((row) => row[column] as number));
  }
  return found.flat();
}

/** These rows come with being a person at all. */
const PART_OF_PERSON = ['people', 'guardians', 'clubMemberships'];

const ownColumns = ({ own }: Holding): readonly string[] => (own && !own.isByLogin ? own.by : []);
const onlyNotes = ({ own }: Holding): boolean => own?.remove === 'detach';

/** Those of these people whom any record holds, but for what one import wrote to the tables that are named. */
export async function peopleInUse(
  ctx: Context,
  ids: readonly number[],
  imported: { importId: number; tables: readonly string[] },
): Promise<Set<number>> {
  const used: number[][] = [];
  for (const [table, holding] of registryOf(ctx)) {
    if (PART_OF_PERSON.includes(table) || onlyNotes(holding)) continue;
    const columns = [...ownColumns(holding), ...(holding.mentions ?? [])];
    used.push(await idsIn(ctx, table, columns, ids, imported.tables.includes(table) ? imported.importId : undefined));
  }
  return new Set(used.flat());
}

/** Deletes many people whom nothing uses, without an audit entry each. One who has left a trace goes as if by hand. */
export async function deleteUnused(ctx: Context, ids: readonly number[]): Promise<void> {
  const { db } = ctx;
  await forgetImportedRows(db, ids);
  const traced = new Set<number>();
  for (const [table, holding] of registryOf(ctx).filter(([, holding]) => onlyNotes(holding)))
    for (const id of await idsIn(ctx, table, ownColumns(holding), ids)) traced.add(id);
  for (const personId of traced) await deletePerson(ctx, { personId });

  await db
    .deleteFrom('guardians')
    .where((where) => where.or([isAmong(db, 'childId', ids), isAmong(db, 'guardianId', ids)]))
    .execute();
  await db
    .deleteFrom('clubMemberships')
    .where(isAmong(db, 'personId', ids))
    .execute();
  await db
    .updateTable('people')
    .set({ spouseId: null })
    .where(isAmong(db, 'spouseId', ids))
    .execute();
  await db
    .deleteFrom('people')
    .where(isAmong(db, 'id', ids))
    .execute();
}
