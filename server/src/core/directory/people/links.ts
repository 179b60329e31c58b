import type { IsoDate } from '@ajour/shared-domain/dates';
import type { Context } from '#platform/calls';
import { insertAll, isAmong } from '#platform/database';
import { announceMove } from '../personal-data/registry';
import { changedGuardians, type Details } from './roster';

export interface PersonChange {
  before: Details;
  after: Details;
}

/** Stores what follows from changed people's rows: the other side of a marriage, guardians, and club history. */
export async function storeLinks(ctx: Context, changes: readonly PersonChange[], today: IsoDate): Promise<void> {
  const { db } = ctx;
  const setSpouse = (id: number, spouseId: number | null): Promise<unknown> =>
    db
      .updateTable('people')
      .set((set) => ({ spouseId, version: set('version', '+', 1) }))
      .where('id', '=', id)
      .execute();
  const remarried = changes.filter(({ before, after }) => before.spouseId !== after.spouseId);
  for (const { before } of remarried) if (before.spouseId) await setSpouse(before.spouseId, null);
  for (const { after } of remarried) {
    await db.updateTable('people').set({ spouseId: after.spouseId }).where('id', '=', after.id).execute();
    if (after.spouseId) await setSpouse(after.spouseId, after.id);
  }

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
