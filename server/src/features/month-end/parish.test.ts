import { bookBankLine, setBankLineAside, updateBankAccount } from '@ajour/shared-domain/banking';
import { sumAmounts } from '@ajour/shared-domain/money';
import { downloadBoardReport, getBoardReport, getJournal, getMonthEnd } from '@ajour/shared-domain/month-end';
import { expected, parish } from '../../testing/parish';
import { pdfPages } from '../../testing/pdf-pages';
import { sample } from '../../testing/sample-club';

const total = (rows) => sumAmounts(rows.map(({ amount }) => amount));

test("in both months of a parish, the board's report, the journal and the reconciliation agree", async () => {
  const { admin, accounts, sharesOf } = await parish();
  await admin(updateBankAccount, { id: accounts.bank.id, bookkeepingAccount: '1920' });
  await admin(updateBankAccount, { id: accounts.vipps.id, bookkeepingAccount: '1950' });

  for (const [month, toDate] of [
    ['10', '2025-10-31'],
    ['11', '2025-11-30'],
  ]) {
    const period = { fromDate: `2025-${month}-01`, toDate };
    const shares = {};
    for (const [kind, account] of Object.entries(accounts)) {
      const truths = expected.statements[`${kind}-${month}.csv`];
      shares[kind] = truths.flatMap(sharesOf);
      await account.upload(sample(`parish/${kind}-${month}.csv`));
      for (const { id, line } of await account.queue()) {
        const own = sharesOf(truths.find((truth) => truth.line === line));
        await (own.length > 0 ? admin(bookBankLine, { id, shares: own }) : admin(setBankLineAside, { id }));
      }
    }
    const all = [...shares.bank, ...shares.vipps];
    const aside = await accounts.vipps.lines({ ...period, state: 'setAside' });
    const [fees, payout] = ['fee', 'payout'].map((reason) => -total(aside.filter((line) => line.reason === reason)));
    const [bank, vipps] = [await accounts.bank.proof(period), await accounts.vipps.proof(period)];
    const booked = ({ church, clubs, other }) => sumAmounts([church, clubs, other]);
    expect([booked(bank), booked(vipps), fees > 0]).toEqual([total(shares.bank), total(shares.vipps), true]);

    const { rows } = await admin(getJournal, period);
    const moved = (side: 'Account' | 'Name', wanted: string) =>
      sumAmounts([
        total(rows.filter((row) => row[`debit${side}`] === wanted)),
        -total(rows.filter((row) => row[`credit${side}`] === wanted)),
      ]);
    expect(rows.every(({ amount }) => amount > 0)).toBe(true);
    expect(moved('Account', '1920')).toBe(sumAmounts([booked(bank), payout]));
    expect(moved('Account', '1950')).toBe(vipps.total);
    expect([moved('Name', 'Fees'), moved('Name', 'Payouts on their way to the bank')]).toEqual([fees, 0]);

    const report = await admin(getBoardReport, period);
    expect(report).toMatchObject({
      totals: {
        received: total(all.filter(({ personId }) => personId)),
        otherIncome: total(all.filter(({ personId }) => !personId)),
      },
      fees,
      offAccounts: 0,
      accounts: [bank, vipps].map(({ total, church, clubs, other, setAside }) => ({
        total,
        church,
        clubs,
        other,
        setAside,
        waiting: 0,
      })),
    });
    expect(report.rows.map(({ name }) => name)).toEqual([
      'Gifts to the church',
      'Takfondet',
      'Studenter',
      'Tweens',
      'Ungdom',
    ]);
    for (const { heading, received, otherIncome } of report.rows)
      expect((await admin(getJournal, { ...period, heading })).page.sum).toBe(sumAmounts([received, otherIncome]));
    // Every target runs over twelve months, and each month's share is rounded to a minor unit.
    const pledged = sumAmounts(expected.targets.flatMap(({ club, church }) => [club, church]));
    expect(Math.abs(report.totals.due - pledged / 12)).toBeLessThan(expected.targets.length / 100);
    expect(report.months.at(-1)).toMatchObject({
      month: period.fromDate,
      received: report.totals.received,
      due: report.totals.due,
    });

    const pages = pdfPages((await admin(downloadBoardReport, period)).bytes);
    expect(pages).toHaveLength(1);
    expect(pages[0]).toContain(report.totals.received.toLocaleString('en', { minimumFractionDigits: 2 }));
    expect(expected.workbook.filter(({ name }) => (pages[0] + JSON.stringify(report)).includes(name))).toEqual([]);
    const left = await admin(getMonthEnd, { month: `2025-${month}` });
    expect(left).toMatchObject(Array(2).fill({ gaps: [], waitingCount: 0, unexplainedPayouts: [] }));
  }
});
