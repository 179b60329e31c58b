import { addClub, isChanged, type PersonChange, searchColumns, storeLinks } from '#core/directory';
import type { Context } from '#platform/calls';
import { insertAll, rowsOf } from '#platform/database';
import type { PeopleFile } from './read-people';

/** Stores an import's people, and swaps the negative ids of new people and clubs for their real ones. Returns the new clubs' ids. */
export async function storePeople(
  ctx: Context,
  { roster: { team }, rows: all, newClubs }: PeopleFile,
): Promise<number[]> {
  const rows = all.filter(({ before, after }) => isChanged(before, after));
  const clubIds = new Map<number | null, number>();
  for (const [id, name] of newClubs) clubIds.set(id, (await addClub(ctx, team.id, name)).id);
  for (const { after } of rows) after.clubId = clubIds.get(after.clubId) ?? after.clubId;

  const added = rows.map(({ after }) => after).filter(({ id }) => id < 0);
  const common = { teamId: team.id, createdByLoginId: ctx.actor.loginId };
  await insertAll(
    ctx.db,
    'people',
    rowsOf(added, ({ id: _id, guardianIds: _guardians, spouseId: _spouse, ...details }) => ({
      ...details,
      ...searchColumns(details),
      ...common,
    })),
  );
  // Everyone who is added has a member number, which is unique in the team.
  const stored = await ctx.db.selectFrom('people').select(['id', 'externalId']).where('teamId', '=', team.id).execute();
  const idByNumber = new Map(stored.map(({ id, externalId }) => [externalId, id]));
  const personIds = new Map(added.map(({ id, externalId }) => [id, idByNumber.get(externalId)]));

  const real = (id: number): number => personIds.get(id) ?? id;
  for (const row of rows) {
    const { id, spouseId, guardianIds, ...details } = row.after;
    row.after = { ...details, id: real(id), spouseId: spouseId && real(spouseId), guardianIds: guardianIds.map(real) };
    row.line.personId = row.after.id;
  }
  await updatePeople(
    ctx,
    rows.filter(({ before }) => before.id > 0),
  );
  await storeLinks(ctx, rows, team.today);
  return [...clubIds.values()];
}

/** Stores all but the links. */
export async function updatePeople(ctx: Context, changes: readonly PersonChange[]): Promise<void> {
  for (const { after } of changes) {
    const { id, spouseId: _spouse, guardianIds: _guardians, ...details } = after;
    await ctx.db
      .updateTable('people')
      .set((set) => ({ ...details, ...searchColumns(details), version: set('version', '+', 1) }))
      .where('id', '=', id)
      .execute();
  }
}
