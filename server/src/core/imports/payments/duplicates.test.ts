import { addClubTransaction, listClubTransactions } from '@ajour/shared-domain/clubs';
import { clubTransactionsImport } from '@ajour/shared-domain/imports';
import { updateMember } from '@ajour/shared-domain/people';
import { importFile, sampleClub, verifyFile } from '../../../testing/sample-club';

const file = (...rows: string[]) => ['externalId,date,amount,description,reference,kind', ...rows].join('\n');
const GIFT = '1001,2025-03-01,200,Gift';

async function club() {
  const sample = await sampleClub();
  const { admin, clubId } = sample;
  return {
    ...sample,
    total: async () => (await admin(listClubTransactions, { clubId })).page.sum,
    /** Imports the rows, and returns each one's outcome with its notes. */
    book: async (rows: string[], destination = {}) =>
      (await importFile(admin, clubTransactionsImport, file(...rows), { clubId, ...destination })).lines.map(
        ({ outcome, notes }) => [outcome, ...notes.map(({ code }) => code)].join(' '),
      ),
  };
}

test('two identical rows are two payments, however often they are completed or imported', async () => {
  const { admin, clubId, total, book } = await club();
  const { importId } = await verifyFile(admin, clubTransactionsImport, file(GIFT, GIFT), { clubId });
  const results = await Promise.all([1, 2, 3].map(() => admin(clubTransactionsImport.complete, { importId })));

  expect(results).toEqual(Array(3).fill({ isCompleted: true, importedItems: 2, errors: [] }));
  expect(await book([GIFT, GIFT])).toEqual(['duplicate importedBefore', 'duplicate importedBefore']);
  expect(await total()).toBe(400);
  expect(await book([GIFT, GIFT, GIFT])).toEqual(['duplicate importedBefore', 'duplicate importedBefore', 'import']);
  expect(await total()).toBe(600);
});

test('of two previews of one file, only the first to complete books it', async () => {
  const { admin, clubId, total } = await club();
  const previews = [
    await verifyFile(admin, clubTransactionsImport, file(GIFT), { clubId }),
    await verifyFile(admin, clubTransactionsImport, file(GIFT), { clubId }),
  ];
  const answers = await Promise.all(
    previews.map(({ importId }) => admin.refusal(clubTransactionsImport.complete, { importId })),
  );

  expect([answers.sort(), await total()]).toEqual([['200', '409 previewOutdated'], 200]);
});

test('the reference decides where there is one, and else the text', async () => {
  const { book } = await club();
  await book([GIFT, '1002,2025-03-01,200,Gift,A1']);
  expect(
    await book([
      '1001,2025-03-01,200,Camp',
      '1002,2025-03-01,200,Camp,A1',
      '1002,2025-03-01,200,Gift,A2',
      `${GIFT},,refund`,
    ]),
  ).toEqual(['import onlyTextDiffers', 'duplicate importedBefore', 'import', 'import']);
});

test("a payment is known across the team's clubs", async () => {
  const { admin, ids, otherClubId, book } = await club();
  await book([GIFT]);
  await admin(updateMember, { personId: ids.Anna, clubId: otherClubId });
  expect(await book([GIFT], { clubId: otherClubId })).toEqual(['duplicate importedBefore']);
});

test('a row confirms a payment entered by hand within three days, once', async () => {
  const { admin, clubId, ids, book, total } = await club();
  await admin(addClubTransaction, { clubId, userId: ids.Anna, transactionDate: '2025-03-04', amount: 200 });

  expect(await book(['1001,2025-02-28,200', GIFT, GIFT])).toEqual(['import', 'duplicate enteredByHand', 'import']);
  expect(await book([GIFT, GIFT, '1001,2025-03-04,200'])).toEqual([
    'duplicate importedBefore',
    'duplicate importedBefore',
    'import',
  ]);
  expect(await total()).toBe(800);
});

test('the user can book a duplicate anyway', async () => {
  const { book, total } = await club();
  await book([GIFT]);
  expect(await book([GIFT], { options: { overrules: [{ line: 2, outcome: 'import' }] } })).toEqual([
    'import bookedAnyway',
  ]);
  expect(await total()).toBe(400);
});

test('a long file is previewed in pages, and a row that is wrong names its fault', async () => {
  const { admin, clubId } = await club();
  const bad = ['1010,2025-03-01,5', '1001,2025-05-16,5', '1001,2025-03-01,5,,,gift'];
  const { importId, lines, summary } = await verifyFile(
    admin,
    clubTransactionsImport,
    file(...Array(1200).fill(GIFT), ...bad),
    { clubId },
  );
  const { rows } = await admin(clubTransactionsImport.lines, { importId, outcome: 'error' });

  expect([lines.length, summary.import, summary.totalAmount]).toEqual([1000, 1200, 240_000]);
  expect(rows.map(({ line, validationErrors }) => [line, validationErrors[0].code])).toEqual([
    [1202, 'notInClub'],
    [1203, 'futureDate'],
    [1204, 'unknownKind'],
  ]);
});

test("a preview's pages come from what Verify saw, across its runs of lines", async () => {
  const { admin, clubId, book } = await club();
  const rows = Array.from({ length: 2100 }, (_, index) => `1001,2025-03-01,${index % 2},Gift ${index}.`);
  const { importId } = await verifyFile(admin, clubTransactionsImport, file(...rows), { clubId });
  await book([rows[999]]);
  const page = async (paging) => {
    const { rows, page } = await admin(clubTransactionsImport.lines, { importId, ...paging });
    return [page.total, ...rows.map(({ line }) => line)];
  };

  expect(await page({ offset: 999, limit: 2 })).toEqual([2100, 1001, 1002]);
  expect(await page({ outcome: 'import', offset: 499, limit: 2 })).toEqual([1050, 1001, 1003]);
  expect(await page({ search: 'GIFT 2001.' })).toEqual([1, 2003]);
});
