import {
  type AnyRow,
  findLoginOf,
  type Holding,
  holds,
  identityOf,
  isOwnedBy,
  memberInReach,
  type Owner,
  type Ownership,
  registryOf,
  untyped,
} from '#core/directory';
import { audit, type Context } from '#platform/calls';
import { COUNT, counted } from '#platform/database';
import { conflict } from '#platform/refusals';
import { forgetOwnRows } from './forget';

type Uses = Record<'targets' | 'payments' | 'registrations' | 'access' | 'other', number>;

const COUNTED_AS: Record<string, keyof Uses> = {
  clubProposals: 'targets',
  memberTargets: 'targets',
  clubTransactions: 'payments',
  contributions: 'payments',
  activityRegistrations: 'registrations',
  logins: 'access',
  roleGrants: 'access',
};

const otherTables = (ctx: Context): [string, Holding][] => registryOf(ctx).filter(([table]) => table !== 'people');

function removalOf({ remove, erase }: Ownership<AnyRow>): Ownership<AnyRow>['remove'] {
  return remove ?? (erase === 'blank' ? 'refuse' : 'delete');
}

async function usesOf(ctx: Context, owner: Owner): Promise<Uses> {
  const uses: Uses = { targets: 0, payments: 0, registrations: 0, access: 0, other: 0 };
  for (const [table, { own, mentions }] of otherTables(ctx)) {
    const rows = untyped(ctx.db).selectFrom(table).select(COUNT);
    if (own && removalOf(own) === 'refuse')
      uses[COUNTED_AS[table] ?? 'other'] += await counted(rows.where(isOwnedBy(own, owner)));
    if (mentions) uses.other += await counted(rows.where(holds(mentions, owner.personId)));
  }
  return uses;
}

/** Their details also go from the audit log and from imported rows, since nobody is left to erase later. */
export async function deletePerson(ctx: Context, { personId }: { personId: number }): Promise<void> {
  const person = await memberInReach(ctx, personId);
  const owner = { personId, loginId: (await findLoginOf(ctx.db, personId))?.id };
  const uses = await usesOf(ctx, owner);
  if (Object.values(uses).some((count) => count > 0)) throw conflict({ code: 'personInUse', params: uses });

  await ctx.db
    .updateTable('people')
    .set((set) => ({ spouseId: null, version: set('version', '+', 1) }))
    .where('spouseId', '=', personId)
    .execute();
  await forgetOwnRows(ctx, await identityOf(ctx.db, person));
  for (const [table, { own }] of otherTables(ctx)) {
    if (!own) continue;
    if (removalOf(own) === 'delete') await untyped(ctx.db).deleteFrom(table).where(isOwnedBy(own, owner)).execute();
    for (const column of removalOf(own) === 'detach' ? own.by : [])
      await untyped(ctx.db).updateTable(table).set(column, null).where(column, '=', personId).execute();
  }
  await ctx.db.deleteFrom('people').where('id', '=', personId).execute();
  const entry = { record: 'people', recordId: personId, action: 'delete', teamId: person.teamId };
  await audit(ctx, { ...entry, visibleTo: 'people.manage' });
}
