import { listPaymentReferences } from '@ajour/shared-domain/banking';
import { createTargetType, listContributions, listTargetTypes, updateContribution } from '@ajour/shared-domain/church';
import {
  addClubTransaction,
  closeSeason,
  createClubSeason,
  listClubTargetTypes,
  updateClubSettings,
} from '@ajour/shared-domain/clubs';
import {
  deleteImports,
  IMPORT_TYPE_CODE,
  type ImportPreview,
  listImportRows,
  moveInImport,
} from '@ajour/shared-domain/imports';
import { listClubs } from '@ajour/shared-domain/organizations';
import { createMember, eraseMember, updateMember } from '@ajour/shared-domain/people';
import { emptyChurch, YEAR } from '../../testing/empty-church';
import { workbookOf } from '../../testing/packed-files';
import { importFile, sample, verifyFile } from '../../testing/sample-club';
import { columnsHolding } from '../../testing/search-database';

const HEADER = 'No;Name;Born;Address;Club;Pledge 2025;Paid 2025\n';
const LIST = `${HEADER}1;Lunde, Ole;1980-01-01;Vika 1;;12000;9000
;Lunde, Kari;1982-01-01;;;6000;
;Lunde, Mia;2012-01-01;;Youth;3000;1000

;Berg, Per;;Moen 2;;;
`;

const errorsOf = ({ importValidationErrors }: ImportPreview): string[] =>
  importValidationErrors.map(({ code, message }) => `${message.replace(/:.*/, '')} ${code}`);

test('each kind of bad input names its cell, and nothing is saved until it is settled or left out', async () => {
  const { admin, preview, moveIn, everyone, byName } = await emptyChurch();
  const file = workbookOf({
    Members: [
      ['No', 'Name', 'Born', 'Pledge', 'Remark'],
      [1, 'Anna Lunde', '1980-01-01', 100, { t: 'e', v: 0x2a }],
      [null, 'Lunde, Anna', null, 200],
      [1, 'Per Berg', null, 300],
      [4, 'Eva Moe', '31.02.1990', 400],
      [5, 'Ola Vik', null, { t: 'e', v: 0x17 }],
      [6, 'Liv Dal', null, 'ask her'],
      [7, 'Ole og Kari Ås', null, -5],
      [null, 'Tor Li', '1970-05-05', 800],
      [null, 'Tor Li', '2010-05-05', 900],
    ],
  });
  const refused = await preview(file);
  expect(errorsOf(refused)).toEqual([
    'Line 3, column Name nameTwice',
    'Line 4, column No numberTwice',
    'Line 5, column Born impossibleDate',
    'Line 6, column Pledge formulaError',
    'Line 7, column Pledge notAnAmount',
    'Line 8, column Name twoPeople',
    'Line 8, column Pledge negativeFigure',
  ]);
  expect(await admin(moveInImport.complete, { importId: refused.importId })).toMatchObject({ isCompleted: false });
  expect(await everyone()).toEqual([]);

  await moveIn(file, {
    overrules: [
      { line: 3, outcome: 'import' },
      { line: 7, outcome: 'ignored' },
      { line: 8, outcome: 'ignored' },
    ],
    cells: [
      { line: 4, column: 0, value: '3' },
      { line: 5, column: 2, value: '28.02.1990' },
      { line: 6, column: 3, value: '500' },
    ],
  });
  expect((await everyone()).map(({ pledge }) => pledge).sort()).toEqual([100, 200, 300, 400, 500, 800, 900]);
  expect((await byName())['Eva Moe']).toMatchObject({ birthDate: '1990-02-28' });
});

test("the user's corrections of the guesses are what is saved", async () => {
  const { admin, teamId, moveIn, preview, byName } = await emptyChurch();
  await admin(createTargetType, { teamId, name: 'Roof', priority: 1, keywords: ['roof'] });
  expect((await preview(LIST)).moveIn?.targetTypes).toMatchObject([
    { ledger: 'church', id: null },
    { ledger: 'club', id: null },
  ]);

  const shown = await moveIn(LIST.replace('Pledge 2025', 'Pledge 2024').replace('Berg, Per', 'Berg Per'), {
    apart: [3],
    nameOrder: 'lastFirst',
    columns: { pledge: 5, paid: null },
  });
  expect(shown.moveIn?.families).toMatchObject([
    { adults: [{ line: 2 }], children: [{ line: 4 }], apart: [{ line: 3 }] },
  ]);
  expect(await byName()).toMatchObject({
    'Ole Lunde': { spouse: null, pledge: 12000, paid: 0 },
    'Mia Lunde': { guardians: ['Ole Lunde'] },
    'Per Berg': { lastName: 'Berg' },
  });
  expect((await admin(listTargetTypes, { teamId })).map(({ name }) => name)).toEqual(['Roof', 'Regular giving']);
  // The same list, without the corrections, does not marry the two after all.
  expect((await preview(LIST)).moveIn?.families).toEqual([]);
});

test('a newer list adds and updates, and each move can be undone, the latest first', async () => {
  const { admin, teamId, moveIn, undo, everyone, byName, server } = await emptyChurch();
  await admin(createMember, { firstName: 'Per', lastName: 'Berg', cellPhone: '400' });
  const comparable = async () => (await everyone()).map((person) => ({ ...person, version: 0 }));
  const atStart = await comparable();
  const first = await moveIn(LIST);
  const afterFirst = await comparable();

  const newer = LIST.replace('Vika 1;;12000;9000', 'Vika 9;;15000;10500')
    .replace(';Lunde, Kari', '2;Lunde, Kari')
    .replace('3000;1000\n', '3000;800\n;Lunde, Leo;2015-01-01;;Kids;500;\n');
  const second = await moveIn(newer);
  expect(second.moveIn?.people).toEqual({ added: 1, updated: 3, unchanged: 1, numbered: 1 });
  expect(await byName()).toMatchObject({
    'Ole Lunde': { pledge: 15000, paid: 10500 },
    'Kari Lunde': { externalId: '2', address1: 'Vika 9', pledge: 6000 },
    'Mia Lunde': { paid: 800 },
    'Leo Lunde': { club: 'Kids', pledge: 500, guardians: ['Kari Lunde', 'Ole Lunde'] },
    'Per Berg': { cellPhone: '400', address1: 'Moen 2' },
  });

  expect(await undo(first)).toBe('409 importRowsUsed');
  expect(await undo(second)).toBe('200');
  expect(await comparable()).toEqual(afterFirst);
  // Looking at someone gives them a payment reference, and importing the list again keeps its rows. Neither is a use.
  await admin(listPaymentReferences, { personId: (await byName())['Mia Lunde'].personId });
  await moveIn(LIST);
  expect(await undo(first)).toBe('200');
  expect(await comparable()).toEqual(atStart);
  expect([
    await admin(listClubs, { teamId }),
    await admin(listClubTargetTypes),
    await admin(listTargetTypes, { teamId }),
  ]).toEqual([[], [], []]);
  expect(await columnsHolding(server, /Lunde/)).toEqual([]);
});

test('a move is not undone once a payment, an edit or a link has used it', async () => {
  const { admin, teamId, moveIn, undo, byName, everyone } = await emptyChurch();
  const moved = await moveIn(LIST);
  const { 'Mia Lunde': mia, 'Per Berg': per, 'Kari Lunde': kari } = await byName();
  await admin(addClubTransaction, {
    clubId: mia.clubId ?? 0,
    userId: mia.personId,
    transactionDate: '2025-10-01',
    amount: 50,
  });
  await admin(updateMember, { personId: per.personId, cellPhone: '400' });
  await admin(createMember, { firstName: 'Ny', lastName: 'Lunde', guardianIds: [kari.personId] });
  const [opening] = (await admin(listContributions, { teamId, ...YEAR })).rows;
  await admin(updateContribution, { id: opening.id, amount: 8000 });

  const before = await everyone();
  const { messages } = await admin.reply(deleteImports, {
    importIdsToDelete: [moved.importId],
    teamId,
    importType: IMPORT_TYPE_CODE.MoveIn,
  });
  expect(messages).toEqual([expect.stringContaining('used or changed since: 2, 3, 4, 6.')]);
  expect(await undo(moved)).toBe('409 importRowsUsed');
  expect(await everyone()).toEqual(before);
});

test('what has happened in Ajour since is neither counted twice nor overwritten', async () => {
  const { admin, teamId, moveIn, byName, everyone } = await emptyChurch();
  await moveIn(LIST);
  const { 'Mia Lunde': mia, 'Per Berg': per } = await byName();
  await admin(addClubTransaction, {
    clubId: mia.clubId ?? 0,
    userId: mia.personId,
    transactionDate: '2025-10-01',
    amount: 500,
  });
  const [opening] = (await admin(listContributions, { teamId, ...YEAR })).rows;
  await admin(updateContribution, { id: opening.id, amount: 8000 });
  await admin(eraseMember, { personId: per.personId, displayName: 'Per Berg' });

  const before = await everyone();
  await moveIn(LIST);
  await moveIn(LIST.replace('3000;1000', '3000;1500'));
  await moveIn(LIST.replace('Youth;3000;1000', ';3000;1500'));
  expect(await everyone()).toEqual(before);

  await moveIn(LIST.replace('3000;1000', '3000;1800'));
  expect((await byName())['Mia Lunde'].paid).toBe(1800);
  const { lines } = await moveIn(LIST.replace('Youth', 'Students'));
  expect(lines[2].notes.map(({ code }) => code)).toContain('figuresElsewhere');
  expect((await byName())['Mia Lunde']).toMatchObject({ club: 'Students', pledge: 0, paid: 0 });
});

test('someone who may not see a ledger brings none of its figures, and cannot undo or read the move', async () => {
  const { admin, teamId, clubSeasonId, withRole, moveIn, byName } = await emptyChurch();
  const [teamAdmin, churchAdmin] = [await withRole(6), await withRole(4)];
  const { importId, moveIn: shown, notices } = await importFile(teamAdmin, moveInImport, LIST, { clubSeasonId });
  expect(shown?.places).toMatchObject([
    { pledged: null, paid: null },
    { pledged: null, paid: null },
  ]);
  expect(notices.join()).toMatch(/may not see the church's money.*may not see the clubs' money/);
  expect(await byName()).toMatchObject({ 'Ole Lunde': { pledge: 0, paid: 0 }, 'Mia Lunde': { pledge: 0, paid: 0 } });

  await importFile(churchAdmin, moveInImport, LIST, { clubSeasonId });
  expect(await byName()).toMatchObject({
    'Ole Lunde': { pledge: 12000, paid: 9000 },
    'Mia Lunde': { pledge: 0, paid: 0 },
  });
  expect(await churchAdmin.refusal(listImportRows, { importId })).toBe('403 importOfOtherLedger');
  expect(
    await churchAdmin.refusal(deleteImports, {
      importIdsToDelete: [importId],
      teamId,
      importType: IMPORT_TYPE_CODE.MoveIn,
    }),
  ).toBe('403 importOfOtherLedger');

  await moveIn(LIST);
  expect(await byName()).toMatchObject({
    'Ole Lunde': { pledge: 12000, paid: 9000 },
    'Mia Lunde': { pledge: 3000, paid: 1000 },
  });
  expect((await verifyFile(admin, moveInImport, LIST)).summary.import).toBe(0);
});

test('a closed season takes no figures, and keeps its move from being undone', async () => {
  const { admin, clubSeasonId, server, moveIn, preview, undo, byName } = await emptyChurch();
  const moved = await moveIn(LIST);
  await admin(createClubSeason, {
    name: '2026',
    startDateLocal: '2026-01-01',
    endDateLocal: '2026-12-31',
    endTargetDateTimeLocal: '2026-12-31',
  });
  server.setClock('2026-01-10');
  const inSeason = { clubId: (await byName())['Mia Lunde'].clubId ?? 0, clubSeasonId };
  await admin(updateClubSettings, {
    clubSeasonId,
    clubSettings: { clubId: inSeason.clubId, minContributionPercentage: 100 },
    userClubSettings: [],
  });
  await admin(closeSeason, { ...inSeason, carry: 'nothing' });
  expect(errorsOf(await preview(LIST.replace('3000;1000', '3500;1000')))).toEqual([
    'Line 4, column Pledge 2025 seasonClosed',
  ]);
  expect(errorsOf(await preview(LIST.replace('3000;1000', '3000;1100')))).toEqual([
    'Line 4, column Paid 2025 seasonClosed',
  ]);
  expect(await undo(moved)).toContain('importRowsLocked');
});

test('two previews of one list complete once, and the whole parish can be undone', async () => {
  const { admin, preview, everyone, undo } = await emptyChurch();
  const [one, other] = [await preview(sample('parish/members.xlsx')), await preview(sample('parish/members.xlsx'))];
  const answers = await Promise.all(
    [one, one].map(({ importId }) => admin.refusal(moveInImport.complete, { importId })),
  );
  expect([...answers, await admin.refusal(moveInImport.complete, { importId: other.importId })]).toEqual([
    '200',
    '200',
    '409 previewOutdated',
  ]);
  expect(await everyone()).toHaveLength(327);
  expect(await undo(one)).toBe('200');
  expect(await everyone()).toEqual([]);
});

test.each(['1 001', '1,001', '1.001'])('a member number that a spreadsheet shows as %s is 1001', async (number) => {
  const { preview } = await emptyChurch();
  const { lines } = await preview(`Nr;Name\n${number};Lunde, Ole`);
  expect(lines[0].person).toMatchObject({ externalId: '1001', isNumberNew: false });
});
