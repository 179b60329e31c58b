import type { Context } from '#platform/calls';
import { secondsAfter } from '#platform/clock';
import type { Db, Row } from '#platform/database';

export type Lease = Row<'deliveryLeases'>;

/** Takes or renews the lease, unless another server holds it. */
export async function takeLease(
  outer: Context,
  { name, holder }: Pick<Lease, 'name' | 'holder'>,
  seconds: number,
): Promise<Lease | undefined> {
  const now = outer.now.toISOString();
  const held = await outer.db.selectFrom('deliveryLeases').selectAll().where('name', '=', name).executeTakeFirst();
  if (held && held.holder !== holder && held.until > now) return undefined;

  const until = secondsAfter(outer.now, seconds);
  return outer.write(({ db }) =>
    db
      .insertInto('deliveryLeases')
      .values({ name, holder, until })
      .onConflict((existing) =>
        existing
          .column('name')
          .doUpdateSet({ holder, until })
          .where((where) => where('deliveryLeases.holder', '=', holder).or('deliveryLeases.until', '<=', now)),
      )
      .returningAll()
      .executeTakeFirst(),
  );
}

export async function releaseLeases(db: Db, holder: string): Promise<void> {
  await db.updateTable('deliveryLeases').set({ until: '' }).where('holder', '=', holder).execute();
}
