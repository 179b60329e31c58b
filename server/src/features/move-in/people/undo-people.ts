import { type Details, loadRoster, type PersonChange, storeLinks } from '#core/directory';
import type { Undo } from '#core/imports';
import { allLedgers } from '#core/ledger';
import { deleteUnused, peopleInUse, updatePeople } from '#features/person-admin';
import type { Context, Team } from '#platform/calls';
import { detailsHasher } from './earlier-moves';

/** The people whom a move-in added go, and those whom it changed get their details back. Their figures must go first. */
export async function undoPeople(ctx: Context, team: Team, importId: number): Promise<Undo> {
  const { db } = ctx;
  const { people } = await loadRoster(ctx, team);
  const noted = await db
    .selectFrom('movedInPeople')
    .selectAll()
    .where('importId', '=', importId)
    .where('afterHash', 'is not', null)
    .execute();
  const addedIds = noted.filter(({ before }) => before === null).map(({ personId }) => personId);
  const tables = allLedgers(ctx).flatMap(({ entryTable, targets }) => [entryTable, targets.table]);
  const used = await peopleInUse(ctx, addedIds, { importId, tables: [...tables, 'movedInPeople'] });

  const [added, inMove] = [new Set(addedIds), new Set(noted.map(({ personId }) => personId))];
  for (const { id, guardianIds } of people.values())
    for (const guardianId of inMove.has(id) ? [] : guardianIds) if (added.has(guardianId)) used.add(guardianId);

  const hashOf = detailsHasher(ctx, team.id);
  const blocked: Undo['blocked'] = [];
  const changes: PersonChange[] = [];
  for (const { line, personId, before, afterHash } of noted) {
    const now = people.get(personId);
    if (!now || hashOf(now) !== afterHash || used.has(personId)) blocked.push({ line, obstacle: 'importRowsUsed' });
    else if (before !== null)
      changes.push({ before: now, after: { ...now, ...(JSON.parse(before) as Partial<Details>) } });
  }

  return {
    blocked,
    async remove() {
      await db.deleteFrom('movedInPeople').where('importId', '=', importId).execute();
      // The added people go first, since one of them may have a member number that another gets back.
      await deleteUnused(ctx, addedIds);
      await updatePeople(ctx, changes);
      await storeLinks(ctx, changes, team.today);
    },
  };
}
