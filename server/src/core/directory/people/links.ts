import type { IsoDate } from '@ajour/shared-domain/dates';
import { sql } from 'kysely';
import type { Context } from '#platform/calls';
import { batches, type Db, insertAll, isAmong } from '#platform/database';
import { announceMove } from '../personal-data/registry';
import { changedGuardians, type Details } from './roster';

export interface PersonChange {
  before: Details;
  after: Details;
}

/** The other side of each marriage changes too, and so gets a new version. */
async function storeMarriages(db: Db, remarried: readonly PersonChange[]): Promise<void> {
  const spouses = new Map<number, number | null>();
  for (const { before } of remarried) if (before.spouseId) spouses.set(before.spouseId, null);
  for (const { after } of remarried) {
    spouses.set(after.id, after.spouseId);
    if (after.spouseId) spouses.set(after.spouseId, after.id);
  }
  const otherSides = new Set(remarried.flatMap(({ before, after }) => [before.spouseId, after.spouseId]));
  for (const batch of batches([...spouses])) {
    const values = batch.map(
      ([id, spouseId]) => sql`(${sql.lit(id)}, ${sql.lit(spouseId ?? 0)}, ${sql.lit(Number(otherSides.has(id)))})`,
    );
    const isInBatch = isAmong(
      db,
      'id',
      batch.map(([id]) => id),
    );
    await sql`
      with marriages ("personId", spouse, step) as (values ${sql.join(values)})
      update people set "spouseId" = nullif(spouse, 0), version = version + step
      from marriages where id = "personId" and ${isInBatch}
    `.execute(db);
  }
}

/** Stores what follows from changed people's rows: the other side of a marriage, guardians, and club history. */
export async function storeLinks(ctx: Context, changes: readonly PersonChange[], today: IsoDate): Promise<void> {
  const { db } = ctx;
  await storeMarriages(
    db,
    changes.filter(({ before, after }) => before.spouseId !== after.spouseId),
  );

  const children = changes
    .filter(({ before, after }) => changedGuardians(before, after).length > 0)
    .map(({ after }) => after);
  const childIds = children.map(({ id }) => id);
  await db
    .deleteFrom('guardians')
    .where(isAmong(db, 'childId', childIds))
    .execute();
  await insertAll(
    db,
    'guardians',
    children.flatMap(({ id, guardianIds }) => guardianIds.map((guardianId) => ({ childId: id, guardianId }))),
  );

  const movers = changes.filter(({ before, after }) => before.clubId !== after.clubId).map(({ after }) => after);
  const moverIds = movers.map(({ id }) => id);
  await db
    .updateTable('clubMemberships')
    .set({ leftOn: today })
    .where(isAmong(db, 'personId', moverIds))
    .where('leftOn', 'is', null)
    .execute();
  await insertAll(
    db,
    'clubMemberships',
    movers.flatMap(({ id, clubId }) => (clubId ? [{ personId: id, clubId, joinedOn: today }] : [])),
  );
  await announceMove(ctx, moverIds);
}
