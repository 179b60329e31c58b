import type { Context } from '../calls/context';
import { forbidden } from '../calls/refusal';
import type { Db, Row } from '../database/tables';
import { LEDGERS } from '../ledger/ledgers';

/** The team's people who have targets or entries in a ledger that the caller may not see. */
export async function peopleWithHiddenMoney(ctx: Context, teamId: number | null): Promise<Set<number>> {
  const hidden = LEDGERS.filter((ledger) => !ctx.can(ledger.permission, teamId));
  const ids = await Promise.all(hidden.map((ledger) => ledger.peopleWithRecords(ctx.db, teamId ?? 0)));
  return new Set(ids.flat());
}

/** Guards the changes that look harmless and would open these people's money to someone. */
export async function assertSeesLedgersOf(
  ctx: Context,
  teamId: number | null,
  personIds: readonly number[],
): Promise<void> {
  const hidden = await peopleWithHiddenMoney(ctx, teamId);
  if (personIds.some((id) => hidden.has(id))) throw forbidden({ code: 'opensHiddenMoney' });
}

/** The person, and those whose figures their login would show: the spouse and the children. */
export async function familyOf(db: Db, person: Row<'people'>): Promise<number[]> {
  const children = await db.selectFrom('guardians').select('childId').where('guardianId', '=', person.id).execute();
  return [person.id, ...(person.spouseId ? [person.spouseId] : []), ...children.map(({ childId }) => childId)];
}
