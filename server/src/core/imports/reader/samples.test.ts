import { getClubStatus, listClubTransactions } from '@ajour/shared-domain/clubs';
import { clubProposalsImport, clubTransactionsImport, peopleImport } from '@ajour/shared-domain/imports';
import { LANGUAGES } from '@ajour/shared-domain/languages';
import { createOrganization } from '@ajour/shared-domain/organizations';
import { importFile, sample, sampleClub, verifyFile } from '../../../testing/sample-club';

const expected = JSON.parse(sample('expected.json').toString());
const filesUnder = (folder: string) => Object.keys(expected).filter((name) => name.startsWith(folder));

test.each(filesUnder('payments/'))('%s books its expected lines', async (name) => {
  const { culture = 'en-GB', imported, totalAmount, lines } = expected[name];
  const { admin, clubId } = await sampleClub();
  const { importId, summary } = await verifyFile(admin, clubTransactionsImport, sample(name), { clubId, culture });

  expect(summary).toMatchObject({ import: imported, totalAmount, error: 0 });
  expect((await admin(listClubTransactions, { clubId })).rows).toEqual([]);
  expect(await admin(clubTransactionsImport.complete, { importId })).toEqual({
    isCompleted: true,
    importedItems: imported,
    errors: [],
  });
  const { rows } = await admin(listClubTransactions, { clubId });
  expect(
    rows
      .sort((one, other) => one.id - other.id)
      .map(({ externalId, transactionDate: date, amount, description }) => ({ externalId, date, amount, description })),
  ).toEqual(lines);
});

test('people.csv and proposals.csv give their expected counts', async () => {
  const { admin, inSeason } = await sampleClub();
  const { teamId } = await admin(createOrganization, { churchName: 'Empty', timeZone: 'Europe/Oslo', currency: 'NOK' });
  expect((await importFile(admin, peopleImport, sample('people.csv'), { teamId })).summary.import).toBe(
    expected['people.csv'].imported,
  );

  const { imported, totalAmount } = expected['proposals.csv'];
  expect((await importFile(admin, clubProposalsImport, sample('proposals.csv'), inSeason)).summary).toMatchObject({
    import: imported,
    totalAmount,
    ignored: 1,
  });
  expect((await verifyFile(admin, clubProposalsImport, sample('proposals.csv'), inSeason)).summary).toMatchObject({
    import: 0,
    duplicate: imported,
  });
});

const MESSAGES = {
  'refused/ambiguous-dates.csv': [
    'Line 2, column date: In 03/04/2025 the day and month could be either way round. Choose the date order.',
    'Line 3, column date: In 05/02/2025 the day and month could be either way round. Choose the date order.',
  ],
  'refused/ambiguous-amount.csv': ['Line 2, column amount: 3.000 could be 3 or 3000. Choose the decimal separator.'],
  'refused/bad-rows.csv': [
    'Line 3, column externalId: Unknown member: nobody in this team has the number 9999.',
    'Line 4, column date: 2025-02-30 is an impossible date: the calendar has no such day.',
    'Line 5, column amount: -5 is a negative amount. Only a row of the kind refund may be negative.',
  ],
  'refused/header-only.csv': ['No data in file to import.'],
};

test.each(filesUnder('refused/'))('%s books nothing, and says why', async (name) => {
  const { admin, clubId, inSeason } = await sampleClub();
  const { isValid, importValidationErrors, importId } = await verifyFile(admin, clubTransactionsImport, sample(name), {
    clubId,
  });

  expect([isValid, importValidationErrors.map(({ message }) => message)]).toEqual([false, MESSAGES[name]]);
  expect(await admin(clubTransactionsImport.complete, { importId })).toMatchObject({
    isCompleted: false,
    importedItems: 0,
    errors: MESSAGES[name].map((text) => ({ text })),
  });
  expect((await admin(getClubStatus, inSeason)).totalPaid).toBe(0);
});

test('the user settles what a file leaves open', async () => {
  const { admin, clubId } = await sampleClub();
  const verify = (name: string, options = {}) =>
    verifyFile(admin, clubTransactionsImport, sample(name), { clubId, options });

  expect((await verify('refused/ambiguous-dates.csv')).metadata.questions).toEqual(['dateOrder']);
  expect(
    (await verify('refused/ambiguous-dates.csv', { dateOrder: 'monthFirst' })).lines.map(({ date }) => date),
  ).toEqual(['2025-03-04', '2025-05-02']);
  expect((await verify('refused/ambiguous-amount.csv', { decimalSeparator: ',' })).summary.totalAmount).toBe(3000);
  expect(
    (await verify('refused/bad-rows.csv', { overrules: [3, 4, 5].map((line) => ({ line, outcome: 'ignored' })) }))
      .isValid,
  ).toBe(true);
});

test('a preview holds the cells as they were read, and says which columns it ignores', async () => {
  const { admin, clubId } = await sampleClub();
  const file = 'externalId;shoe size;date;amount\n1001;38;02.05.2025;12,50\n';
  expect((await verifyFile(admin, clubTransactionsImport, file, { clubId })).metadata).toMatchObject({
    data: [['1001', '38', '02.05.2025', '12,50']],
    initialState: { hiddenColumns: [1] },
  });
});

test.each(LANGUAGES)('the example files in %s can be uploaded as they are', async (culture) => {
  const { admin, inSeason } = await sampleClub();
  for (const [calls, summary] of [
    [clubTransactionsImport, { ignored: 8 }],
    [clubProposalsImport, { ignored: 8 }],
    [peopleImport, { duplicate: 11 }],
  ] as const) {
    const { name, bytes } = await admin(calls.example, { ...inSeason, culture });
    const preview = await verifyFile(admin, calls, Buffer.from(bytes), inSeason);

    expect([name, Buffer.from(bytes).toString('hex', 0, 3)]).toEqual([
      `${calls.type.toLowerCase()}_example_import_file.csv`,
      'efbbbf',
    ]);
    expect(preview).toMatchObject({ isValid: true, summary: { import: 0, ...summary } });
    expect(preview.metadata.columns.filter(({ field }) => field === null)).toEqual([]);
  }
});
