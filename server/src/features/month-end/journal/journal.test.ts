import { grantRole } from '@ajour/shared-domain/access';
import { createCountedBatch, setBankLineAside } from '@ajour/shared-domain/banking';
import { createContribution, deleteContribution } from '@ajour/shared-domain/church';
import { sumAmounts } from '@ajour/shared-domain/money';
import {
  createJournalExport,
  deleteJournalExport,
  downloadJournal,
  downloadJournalExport,
  getBoardReport,
  getJournal,
  listBookkeepingNumbers,
  listJournalExports,
  saveBookkeepingNumbers,
} from '@ajour/shared-domain/month-end';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { read } from 'xlsx';
import { sampleBank } from '../../../testing/sample-bank';

const statement = (...rows: string[]) => ['date;payer;message;amount', ...rows].join('\n');
const MAY = { fromDate: '2025-05-01', toDate: '2025-05-31' };
const JUNE = { fromDate: '2025-06-01', toDate: '2025-06-30' };

async function books() {
  const bank = await sampleBank();
  const { admin, account, clubId, teamId, ids } = bank;
  const numbers = {
    [`account:${account.id}`]: '1920',
    cash: '1900',
    byHand: '1990',
    church: '3000',
    [`club:${clubId}`]: '3100',
    otherIncome: '3900',
  };
  const exported = async (period, api = admin) => {
    const { id } = await api(createJournalExport, { ...period, format: 'csv' });
    return { id, rows: await rowsOf(id, api) };
  };
  const rowsOf = async (id: number, api = admin) =>
    Buffer.from((await api(downloadJournalExport, { id })).bytes)
      .toString()
      .trim()
      .split('\r\n')
      .slice(1)
      .map((row) => row.split(',').slice(0, 7).join(' ').replace(' NOK', ''));
  return {
    ...bank,
    exported,
    rowsOf,
    number: (given = numbers) =>
      admin(saveBookkeepingNumbers, {
        numbers: Object.entries(given).map(([heading, number]) => ({ heading, number })),
      }),
    give: (date: string, amount: number, more = {}) =>
      admin(createContribution, { teamId, memberId: ids.Anna, contributionDateTimeLocal: date, amount, ...more }),
    journal: async (input, api = admin) =>
      (await api(getJournal, input)).rows.map((row) =>
        [row.voucher, row.debitAccount, row.creditAccount, row.amount, row.text].join(' '),
      ),
  };
}

test('the journal holds money only, names what lacks a number, and shows each treasurer their own books', async () => {
  const { admin, account, book, inClub, inChurch, give, journal, number, server, ids, organizationId, clubId } =
    await books();
  await account.upload(
    statement(
      '2025-05-02;Stranger;Split;500',
      '2025-05-03;Shop;Paint;-80',
      '2025-05-20;Bank;Deposit;300',
      '2025-05-21;Nobody;Hello;9',
    ),
  );
  const [split, , deposit] = await account.lines();
  await book(split, [inClub('Anna', 100), inClub('Cato', 150), inChurch('Anna', 250)]);
  const batch = await admin(createCountedBatch, {
    ledger: 'church',
    name: 'Sunday',
    date: '2025-05-18',
    total: 300,
    gifts: [],
    looseCash: 300,
  });
  await admin(setBankLineAside, { id: deposit.id, countedBatchId: batch.id });
  const refund = await give('2025-05-25', 40, { kind: 'refund' });
  await give('2025-05-26', 999, { kind: 'work', hours: 2 });
  await give('2025-05-26', 888, { kind: 'opening' });

  const unnumbered = await admin.reply(getJournal, MAY);
  expect(unnumbered.page.missing).toEqual(expect.arrayContaining(['Main', 'Cash box']));
  // The page names them once, where a warning would pop up again at every read.
  expect(unnumbered.warnings).toBeUndefined();
  expect(await admin.refusal(createJournalExport, { ...MAY, format: 'csv' })).toBe('400 numbersMissing');
  expect(await admin.refusal(saveBookkeepingNumbers, { numbers: [{ heading: 'cash', number: '=1+1' }] })).toBe(
    '400 notABookkeepingNumber',
  );
  await number();
  expect(await journal(MAY)).toEqual([
    'B1 1920 3100 250 Anna Lunde, Cato Ås',
    'B1 1920 3000 250 Anna Lunde',
    'C1 1900 3900 300 Sunday',
    'B3 1920 1900 300 Cash deposit',
    `G${refund.id} 3000 1990 40 Refund: Anna Lunde`,
  ]);
  const people = async (input) => (await admin(getJournal, input)).rows.map(({ personId }) => personId);
  expect(await people(MAY)).toEqual([null, ids.Anna, null, null, ids.Anna]);
  expect(new Set(await people({ ...MAY, dailySums: true }))).toEqual(new Set([null]));
  expect(JSON.stringify(await journal({ ...MAY, dailySums: true }))).not.toMatch(/Anna|Cato|B1/);
  expect((await admin(getJournal, { ...MAY, dailySums: true })).page).toMatchObject({ sum: 1140, missing: [] });
  expect(await admin(getBoardReport, MAY)).toMatchObject({
    totals: { received: 460, otherIncome: 300, work: 999 },
    offAccounts: 260,
  });

  await admin(grantRole, { organizationId, roleId: 3, userId: ids.Bjørn });
  const clubs = await server.as(ids.Bjørn);
  expect(await journal(MAY, clubs)).toEqual([]);
  expect(await clubs(getBoardReport, MAY)).toMatchObject({ totals: { received: 250, otherIncome: 0 }, accounts: [] });
  expect(
    (await clubs(listBookkeepingNumbers))
      .filter(({ number }) => number?.match(/^(192|30|31)/))
      .map(({ heading }) => heading),
  ).toEqual([`club:${clubId}`]);
  expect(await clubs.refusal(saveBookkeepingNumbers, { numbers: [{ heading: 'church', number: '1' }] })).toBe(
    '404 notFound',
  );
  const { id } = await admin(createJournalExport, { ...MAY, format: 'csv' });
  expect([await clubs(listJournalExports), await clubs.refusal(downloadJournalExport, { id })]).toEqual([
    [],
    '404 notFound',
  ]);
  expect(await clubs.refusal(createJournalExport, { ...JUNE, format: 'csv' })).toBe('409 nothingToExport');
});

test('a change after an export comes as a correction in the next, on the accounts that got the row', async () => {
  const { admin, account, book, inClub, give, number, exported, rowsOf } = await books();
  await number();
  await account.upload(
    statement('2025-05-02;Anna Lunde;Tithe;500', '2025-05-09;Stranger;Hello;70', '2025-06-03;Anna Lunde;Tithe;60'),
  );
  const [tithe, waiting] = await account.lines();
  await give('2025-04-10', 11);
  const may = await exported(MAY);
  expect(may.rows).toEqual(['B1 2025-05-02 1920 3000 500.00 Anna Lunde']);
  expect(await admin.refusal(createJournalExport, { ...MAY, format: 'xlsx' })).toBe('409 nothingToExport');

  await book(tithe, [inClub('Cato', 500)]);
  await book(waiting, [inClub('Anna', 70)]);
  await number({ church: '3010' });
  expect(await admin.refusal(createJournalExport, { ...JUNE, format: 'csv', shownSum: 60 })).toBe('409 staleVersion');
  const june = await exported(JUNE);
  expect(june.rows).toEqual([
    'B1 2025-06-01 1920 3100 500.00 Correction of 2025-05-02: Cato Ås',
    'B1 2025-06-01 3000 1920 500.00 Correction of 2025-05-02: Gifts to the church',
    'B2 2025-06-01 1920 3100 70.00 Correction of 2025-05-09: Anna Lunde',
    'B3 2025-06-03 1920 3010 60.00 Anna Lunde',
  ]);
  expect(await rowsOf(may.id)).toEqual(['B1 2025-05-02 1920 3000 500.00 Gifts to the church']);
  expect(await admin(listJournalExports)).toMatchObject([
    { id: june.id, rowCount: 4, corrections: 3 },
    { id: may.id, corrections: 0 },
  ]);

  expect(await admin.refusal(deleteJournalExport, { id: may.id })).toBe('409 exportNotLatest');
  await admin(deleteJournalExport, { id: june.id });
  expect((await exported(JUNE)).rows).toEqual(june.rows);
});

test('whatever changes between exports, and in whatever order they come, they add up to the books', async () => {
  const { admin, account, book, inClub, inChurch, give, number, rowsOf } = await books();
  await number();
  await account.upload(
    statement(
      ...['04-03', '04-30', '05-01', '05-15', '06-30'].map((day, at) => `2025-${day};Stranger ${at};Hello;${100 + at}`),
    ),
  );
  const lines = await account.lines();
  const all = { fromDate: '2025-04-01', toDate: '2025-06-30' };
  const periods = [{ ...all, toDate: '2025-04-30' }, MAY, JUNE, { fromDate: '2025-04-20', toDate: '2025-05-10' }];
  const given = [];
  const steps = fc.sample(fc.tuple(fc.nat(5), fc.nat(4), fc.integer({ min: 1, max: 50 })), { numRuns: 70, seed: 22 });
  for (const [kind, at, amount] of steps) {
    if (kind === 0) await book(lines[at], [inClub('Anna', amount), inChurch('Cato', 50)], { bookAnyway: true });
    if (kind === 1) await book(lines[at], amount > 25 ? [{ ledger: 'church', amount }] : []);
    if (kind === 2)
      given.push(
        await give(lines[at].date, amount, {
          kind: amount % 3 ? 'payment' : 'refund',
          method: amount % 2 ? 'cash' : 'bank',
        }),
      );
    if (kind === 3 && given.length > 0) await admin(deleteContribution, { id: given.shift().id });
    if (kind > 3) await admin.reply(createJournalExport, { ...periods[at % 4], format: 'csv', dailySums: amount > 40 });
  }
  await admin.reply(createJournalExport, { ...all, format: 'csv' });

  const balances = (rows) => {
    const sums = {};
    for (const [debit, credit, amount] of rows) {
      sums[debit] = sumAmounts([sums[debit] ?? 0, Number(amount)]);
      sums[credit] = sumAmounts([sums[credit] ?? 0, -amount]);
    }
    return Object.entries(sums).filter(([, amount]) => amount !== 0);
  };
  const exports = await admin(listJournalExports);
  const sent = [];
  for (const { id } of exports) sent.push(...(await rowsOf(id)).map((row) => row.split(' ').slice(2, 5)));
  const present = (await admin(getJournal, all)).rows.map((row) => [row.debitAccount, row.creditAccount, row.amount]);
  expect(balances(sent)).toEqual(balances(present));
  expect(exports.filter(({ corrections }) => corrections > 0).length).toBeGreaterThan(3);
  expect((await admin(getJournal, { ...all, sinceExport: true })).rows).toEqual([]);
});

test('fees that a report gives only beside each payment are costs too', async () => {
  const { admin, addAccount, book, inChurch } = await books();
  const vipps = await addAccount({ name: 'Vipps', kind: 'vipps' });
  const report = [
    'Salgssted,MSN/Vippsnummer,Bokføringsdato,Type,Beløp,Gebyr,Valuta,Kundens navn,Melding,PSP-referanse',
    'Solvik,100200,2025-05-02,Belastning,250.00,-3.50,NOK,Stranger,,7010000',
  ];
  await vipps.upload(report.join('\n'));
  await book((await vipps.lines())[0], [inChurch('Anna', 250)]);
  const { rows } = await admin(getJournal, MAY);
  expect(rows.map(({ debitName, creditName, amount }) => [debitName, creditName, amount])).toEqual([
    ['Vipps', 'Gifts to the church', 250],
    ['Fees', 'Vipps', 3.5],
  ]);
});

test("a name stays text in each format, and a DATEV file has that format's fields", async () => {
  const { admin, account, book, number, clubId } = await books();
  await account.upload(statement('2025-05-02;Stranger;Grant;1250,50'));
  const giver = `=SUM(1;2) "Żółć" Bjørn ${'x'.repeat(60)}`;
  await book((await account.lines())[0], [{ ledger: 'club', clubId, giver, amount: 1250.5 }]);
  const datev = { ...MAY, format: 'datev', adviser: 1001, client: 456, yearStartMonth: 7 } as const;
  expect(await admin.refusal(downloadJournal, { ...MAY, format: 'datev' })).toBe('400 required numbersMissing');
  await number({ [`account:${account.id}`]: '19.20', otherIncome: '3900' });
  expect(await admin.refusal(createJournalExport, datev)).toBe('400 datevDigitsOnly');
  await number();
  await admin(saveBookkeepingNumbers, { numbers: [{ heading: `club:${clubId}`, number: '3100', department: '20' }] });
  expect(await admin.refusal(downloadJournal, { ...datev, toDate: '2025-07-01' })).toBe('400 datevOneYear');

  const bytes = async (input) => Buffer.from((await admin(downloadJournal, { ...MAY, ...input })).bytes);
  expect((await bytes({ format: 'csv' })).toString()).toContain(`,1250.50,NOK,"'=SUM(1;2) ""Żółć""`);
  const sheet = read(await bytes({ format: 'xlsx' })).Sheets.Journal;
  expect([sheet.B2, sheet.E2, sheet.G2]).toMatchObject([
    { w: '2025-05-02' },
    { t: 'n', v: 1250.5 },
    { t: 's', v: giver },
  ]);
  const [head, names, row, end] = iconv.decode(await bytes(datev), 'windows-1252').split('\r\n');
  expect(head).toMatch(
    /^"EXTF";700;21;"Buchungsstapel";9;\d{17};;"AJ";"Ajour";"";1001;456;20240701;4;20250501;20250531;/,
  );
  expect([head.split(';').length, names.split(';').length, row.replace('1;2', '').split(';').length, end]).toEqual([
    31,
    120,
    120,
    '',
  ]);
  expect(row).toMatch(/^1250,50;"S";;;;;1920;3900;;0205;"B1";;;"'=SUM\(1;2\) ""Zólc"" Bjørn x{36}";{23}"20";/);
});
