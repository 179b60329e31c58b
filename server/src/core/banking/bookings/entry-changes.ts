import type { Checked } from '@ajour/shared-domain/api';
import type { listResemblingEntries } from '@ajour/shared-domain/banking';
import { addDays, type IsoDate } from '@ajour/shared-domain/dates';
import { type EntryKind, isCash, type PaymentMethod } from '@ajour/shared-domain/ledger';
import { type Money, subtract, ZERO } from '@ajour/shared-domain/money';
import { type AnyRow, memberInReach } from '#core/directory';
import { DAYS_APART, ledgerNamed, ledgersOf } from '#core/ledger';
import type { Context } from '#platform/calls';
import { type Db, isAmong } from '#platform/database';
import { forbidden } from '#platform/refusals';
import { changeState } from '../lines/lines';
import { assertMonthsOpen } from '../months/closed-months';
import { waits } from '../routing/verdict';
import { amountOf, bookingsByLine } from './bookings';

type Linked = { bankLineId: number | null; amount: Money };

/** Call it after editing or deleting an entry or other income. What its line no longer has in a ledger waits again, and a closed month refuses the change. */
export async function afterEntryChange(ctx: Context, before: Linked, after?: Linked): Promise<void> {
  if (before.bankLineId === null) return;
  await assertMonthsOpen(
    ctx.db,
    await ctx.db.selectFrom('bankLines').select(['accountId', 'date']).where('id', '=', before.bankLineId).execute(),
  );
  if (after?.bankLineId && after.amount === before.amount) return;
  const [rest = ZERO] = await restateLines(ctx, [before.bankLineId]);
  // No amount is given, since the line may hold money of a ledger that the caller does not see.
  if (rest !== 0)
    ctx.warn({ code: Math.sign(rest) === Math.sign(before.amount) ? 'differenceWaits' : 'entryAboveLine' });
}

/** Gives each line the state that its bookings now make, and returns what is left of each. */
export async function restateLines(ctx: Context, lineIds: readonly number[]): Promise<Money[]> {
  const lines = await ctx.db
    .selectFrom('bankLines')
    .selectAll()
    .where(isAmong(ctx.db, 'id', lineIds))
    .execute();
  const bookings = await bookingsByLine(ctx, lineIds);
  const rests: Money[] = [];
  for (const line of lines) {
    const rest = subtract(line.amount, amountOf(bookings.get(line.id) ?? []));
    rests.push(rest);
    if (rest === 0 && line.state === 'booked') continue;
    await changeState(ctx.db, line, rest === 0 ? { state: 'booked', reason: 'byUser' } : waits('entryChanged'));
  }
  return rests;
}

type Typed = Checked<typeof listResemblingEntries>;

async function resemblingDates(
  ctx: Context,
  teamId: number,
  { ledger, clubId, personId, date, amount }: Typed,
): Promise<IsoDate[]> {
  const entries = await ledgerNamed(ctx, ledger)
    .entries(ctx.db)
    .select(['date', 'clubId'])
    .where((where) => where.and({ teamId, personId, amount }))
    .where('bankLineId', 'is not', null)
    .where((where) => where.between('date', addDays(date, -DAYS_APART), addDays(date, DAYS_APART)))
    .orderBy('date')
    .execute();
  return entries.filter((entry) => entry.clubId === (clubId ?? null)).map((entry) => entry.date);
}

export async function listResembling(ctx: Context, typed: Typed): Promise<IsoDate[]> {
  const { teamId } = await memberInReach(ctx, typed.personId, 'personId');
  if (!ledgersOf(ctx, teamId).includes(typed.ledger)) throw forbidden({ code: 'ledgerNotKept' });
  return resemblingDates(ctx, teamId, typed);
}

/** Call it before storing a new hand entry. */
export async function warnOfBookedTwin(
  ctx: Context,
  teamId: number,
  entry: Typed & { kind: EntryKind; method: PaymentMethod },
): Promise<void> {
  const [date] = isCash(entry.kind) && entry.method !== 'cash' ? await resemblingDates(ctx, teamId, entry) : [];
  if (date) ctx.warn({ code: 'resemblesBookedLine', params: { date } });
}

/** What a person's export says of the line behind their entry. A line that they share with others stays out. */
export async function explainEntry({ bankLineId, amount }: Linked, db: Db): Promise<AnyRow> {
  if (bankLineId === null) return {};
  const line = await db
    .selectFrom('bankLines')
    .select(['date', 'payer', 'text'])
    .where('id', '=', bankLineId)
    .where('amount', '=', amount)
    .executeTakeFirst();
  return line ? { bankLine: line } : {};
}
