import { sql } from 'kysely';
import { type Pair, registryOf, untyped } from '#core/directory';
import type { Context } from '#platform/calls';

/** Points all that names the duplicate at the kept record. What belongs to a login follows the login. */
export async function moveRecords(ctx: Context, { kept, duplicate }: Pair): Promise<void> {
  const db = untyped(ctx.db);
  for (const [table, { own, mentions = [] }] of registryOf(ctx)) {
    const owners = !own || own.isByLogin || table === 'people' ? [] : own.by;
    for (const column of owners) {
      const doomed = db.deleteFrom(table);
      if (own?.merge === 'drop') await doomed.where(column, 'in', [kept.id, duplicate.id]).execute();
      if (typeof own?.merge !== 'object') continue;
      const same = [...owners.filter((other) => other !== column), ...own.merge.oncePer];
      const tests = [
        sql`${sql.ref(`twin.${column}`)} = ${kept.id}`,
        ...same.map((name) => sql`${sql.ref(`twin.${name}`)} = ${sql.ref(`${table}.${name}`)}`),
      ];
      await doomed
        .where(column, '=', duplicate.id)
        .where(sql<boolean>`exists (select 1 from ${sql.table(table)} as twin where ${sql.join(tests, sql` and `)})`)
        .execute();
    }
    for (const column of [...owners, ...mentions])
      await db.updateTable(table).set(column, kept.id).where(column, '=', duplicate.id).execute();
  }
}
