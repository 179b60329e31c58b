import type { Random } from '@ajour/server/app';
import { createType } from '@ajour/server/features/church';
import type { Context } from '@ajour/server/platform/calls';
import { insertAll } from '@ajour/server/platform/database';
import { addDays, addMonths, firstDayOfMonth, type IsoDate } from '@ajour/shared-domain/dates';
import { TARGET_STATUS } from '@ajour/shared-domain/ledger';
import { fromAmount } from '@ajour/shared-domain/money';
import { type Account, throughBank } from './bank-rows';
import { entryOf, type Payer } from './bulk-rows';

const MONTHS = 40;

/**
 * Gives each person a pledge for each year, and a gift through the bank in each month up to today's.
 * One gift in ten names a fund: either that of the pledge, or one that nobody has pledged to.
 */
export async function addYearsOfGiving(
  ctx: Context,
  random: Random,
  account: Account,
  people: readonly Payer[],
  today: IsoDate,
): Promise<void> {
  const { teamId } = account;
  const pledged = await createType(ctx, { teamId, name: 'Church', priority: 1 });
  const other = await createType(ctx, { teamId, name: 'Mission', priority: 2 });
  const nextMonth = addMonths(firstDayOfMonth(today), 1);

  for (let years = Math.ceil(MONTHS / 12); years > 0; years -= 1) {
    const startDate = addMonths(nextMonth, -12 * years);
    const year = { teamId, targetTypeId: pledged.id, startDate, endDate: addDays(addMonths(startDate, 12), -1) };
    await insertAll(
      ctx.db,
      'memberTargets',
      people.map(({ personId }) => {
        const amount = fromAmount(random.between(20, 300) * 60);
        return { ...year, personId, proposedAmount: amount, acceptedAmount: amount, status: TARGET_STATUS.Confirmed };
      }),
    );
  }
  for (let months = MONTHS; months > 0; months -= 1) {
    const gifts = people.map((person) => ({
      ...entryOf(random, person, addMonths(nextMonth, -months)),
      fundId: random.between(1, 10) === 1 ? random.pick([pledged, other]).id : null,
    }));
    await insertAll(ctx.db, 'contributions', await throughBank(ctx.db, account, gifts));
  }
}
