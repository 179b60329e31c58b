import { addMonths } from '@ajour/shared-domain/dates';
import { money, toAmount } from '@ajour/shared-domain/money';
import type { Selectable } from 'kysely';
import type { Context, Team } from '#platform/calls';
import { sumOf } from '#platform/database';
import { ledgerNamed } from './ledger';
import type { EntryColumns } from './tables';

type Saved = Selectable<EntryColumns> & { clubId?: number };

const YEARS_BACK = 10;

/** Warns of a saved entry that is allowed, and is likely a typing error. A correction is judged by what it changes. */
export async function warnOfDoubts(ctx: Context, team: Team, entry: Saved, before?: Saved): Promise<void> {
  const { date, kind, amount, personId, clubId } = entry;
  if (date !== before?.date && date < addMonths(team.today, -12 * YEARS_BACK))
    ctx.warn({ code: 'dateLongAgo', params: { date, years: YEARS_BACK } });
  if (amount === before?.amount && personId === before.personId) return;
  if (amount === 0 && kind !== 'work') ctx.warn({ code: 'amountIsZero' });
  if (amount >= 0) return;

  const left = await ledgerNamed(ctx, clubId ? 'club' : 'church')
    .entries(ctx.db)
    .select(sumOf('amount').as('sum'))
    .where((where) => where.and({ teamId: team.id, personId, ...(clubId ? { clubId } : {}) }))
    .executeTakeFirstOrThrow();
  if (left.sum < 0) ctx.warn({ code: 'refundAbovePaid', params: { amount: toAmount(money(-left.sum)) } });
}
