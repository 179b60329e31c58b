import type { Checked } from '@ajour/shared-domain/api';
import { type eraseMember, PERSONAL_DETAILS } from '@ajour/shared-domain/people';
import { nameKey } from '@ajour/shared-domain/text';
import {
  addAlias,
  assertMayGrantRolesOf,
  assertNotErased,
  identityOf,
  personInReach,
  registryOf,
  searchColumns,
} from '#core/directory';
import { audit, type Context } from '#platform/calls';
import type { Db, Row } from '#platform/database';
import { forbidden, invalid, problemTexts } from '#platform/refusals';
import { forgetMentions, forgetOwnRows } from './forget';

export async function erasePerson(outer: Context, input: Checked<typeof eraseMember>): Promise<void> {
  await outer.write((ctx) => erase(ctx, input), { exclusive: true });
  await outer.services.store.purge();
}

export async function erase(ctx: Context, { personId, displayName }: Checked<typeof eraseMember>): Promise<void> {
  const person = await personInReach(ctx, personId);
  assertNotErased(person);
  // This also keeps the last global administrator.
  if (person.id === ctx.actor.personId) throw forbidden({ code: 'eraseSelf' });
  await assertMayGrantRolesOf(ctx, personId);
  if (nameKey(displayName) !== nameKey(person.displayName))
    throw invalid({ code: 'eraseNameDiffers', field: 'displayName' });

  const identity = await identityOf(ctx.db, person);
  for (const [, { beforeErase }] of registryOf(ctx)) await beforeErase?.(ctx, identity);
  await forgetMentions(ctx, identity);
  await forgetOwnRows(ctx, identity);
  await addAlias(ctx, personId, person);
  await endMarriageOutsideClub(ctx.db, person);

  const name = { firstName: problemTexts(ctx.caller.locale)('erasedPerson'), lastName: String(personId) };
  await ctx.db
    .updateTable('people')
    .set({ ...Object.fromEntries(PERSONAL_DETAILS.map((column) => [column, null])), ...name, ...searchColumns(name) })
    .set({ isArchived: 1, erasedAt: ctx.now.toISOString(), version: person.version + 1 })
    .where('id', '=', personId)
    .execute();
  const entry = { record: 'people', recordId: personId, action: 'erase', teamId: person.teamId, personId };
  await audit(ctx, { ...entry, visibleTo: 'people.manage' });
}

/** Spouses in one club are a household, whose status would change without the link. Any other link only identifies. */
async function endMarriageOutsideClub(db: Db, { id, spouseId, clubId }: Row<'people'>): Promise<void> {
  const spouse = await db.selectFrom('people').select(['id', 'clubId']).where('id', '=', spouseId).executeTakeFirst();
  if (!spouse || (clubId !== null && spouse.clubId === clubId)) return;
  await db
    .updateTable('people')
    .set((set) => ({ spouseId: null, version: set('version', '+', 1) }))
    .where('id', 'in', [id, spouse.id])
    .execute();
}
