import { addDays, addMonths, firstDayOfMonth, lastDayOfMonth } from '@ajour/shared-domain/dates';
import { fromAmount, sum } from '@ajour/shared-domain/money';
import { bookLine, closeMonth, createIncome, openAccounts, statementImporter } from '#core/banking';
import { shareIncome } from '#features/activities';
import { createExport, listHeadings, saveNumbers } from '#features/month-end';
import { importDemoFile } from '../import-file';
import type { DemoTeam, DemoWorld } from '../world';

const FIRST_NUMBERS = { money: 1900, income: 3200, costs: 7770 };
const TENANT = 'Solvik Mannskor';
/** The shared account's other statements begin here. */
const RECENT_DAYS = 13;

/** The month before last is closed and exported, and last month is ready for that. */
export async function seedMonthEnd({ teams: [team], today }: DemoWorld): Promise<void> {
  const [account] = team ? await openAccounts(team.ctx, team.id) : [];
  if (!team || !account) return;
  const { ctx } = team;
  const fromDate = addMonths(firstDayOfMonth(today), -2);
  const rows = [];
  for (let date = fromDate; date < addDays(today, -RECENT_DAYS); date = addDays(date, 7))
    rows.push(
      rows.length % 4 === 2
        ? { date, amount: -1320.4 - rows.length * 10, payer: 'Solvik Kraft AS', message: 'Electricity' }
        : { date, amount: 1450, payer: TENANT, message: 'Rent of the hall' },
    );
  await importDemoFile(ctx, statementImporter, { accountId: account.id, fileName: 'Main account, earlier.csv', rows });
  for (const { id, amount } of await ctx.db.selectFrom('bankLines').selectAll().where('payer', '=', TENANT).execute())
    await bookLine(ctx, { id, shares: [{ ledger: 'church', giver: TENANT, amount }] });

  await shareKioskTakings(team);

  const headings = await listHeadings(ctx);
  const numbers = headings.map(({ heading, group }, at) => ({
    heading,
    number: String(FIRST_NUMBERS[group] + 10 * headings.slice(0, at).filter((one) => one.group === group).length),
  }));
  await saveNumbers(ctx, { numbers });
  await closeMonth(ctx, account, fromDate.slice(0, 7));
  await createExport(ctx, { fromDate, toDate: lastDayOfMonth(fromDate), format: 'xlsx' });
}

async function shareKioskTakings({ ctx }: DemoTeam): Promise<void> {
  const work = await ctx.db
    .selectFrom('clubTransactions')
    .selectAll()
    .where('description', 'like', 'Kiosk%')
    .where('activityId', 'is not', null)
    .orderBy('date', 'desc')
    .executeTakeFirst();
  if (!work?.activityId) return;
  const { activityId, clubId, date } = work;
  const kept = fromAmount(300);
  const payment = {
    ledger: 'club',
    clubId,
    date,
    giver: 'Solvik Fotball',
    description: 'For running the kiosk',
  } as const;
  const { id } = await createIncome(ctx, { ...payment, amount: sum([work.amount, kept]) });
  await shareIncome(ctx, { id, activityId, sharedBy: 'hours', kept });
}
