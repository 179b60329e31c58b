import { listAuditEntries } from '@ajour/shared-domain/audit';
import {
  answerMaybeDuplicate,
  bookBankLine,
  deleteBankStatement,
  listBankStatements,
  listResemblingEntries,
  setBankLineAside,
} from '@ajour/shared-domain/banking';
import {
  contributionsImport,
  createContribution,
  deleteContribution,
  updateContribution,
} from '@ajour/shared-domain/church';
import { addClubTransaction, listClubTransactions } from '@ajour/shared-domain/clubs';
import { dismissUnmatchedPayment, listUnmatchedPayments } from '@ajour/shared-domain/imports';
import { sampleBank } from '../../../testing/sample-bank';
import { importFile } from '../../../testing/sample-club';
import { outcomes, statement } from '../../../testing/statement-club';

const ofNumbers = (...rows: string[]) => ['externalId,date,amount', ...rows].join('\n');

test('equal payments to two accounts are both booked, each from its account', async () => {
  const { addAccount, clubId } = await sampleBank();
  const accounts = [await addAccount({ clubIds: [] }), await addAccount({ servesChurch: false, clubIds: [clubId] })];
  for (const account of accounts) await account.upload(statement('2;500;Anna Lunde;nr 1001'));
  expect([await accounts[0].results(), await accounts[1].results()]).toEqual([['500 Anna church'], ['500 Anna club']]);
});

test('a line confirms a hand entry only in its own ledger, and never a cash one', async () => {
  const { admin, teamId, clubId, ids, addAccount, gifts, booked } = await sampleBank();
  const [church, club] = [
    await addAccount({ clubIds: [] }),
    await addAccount({ servesChurch: false, clubIds: [clubId] }),
  ];
  const give = (memberId: number, amount: number, more = {}) =>
    admin(createContribution, { teamId, memberId, contributionDateTimeLocal: '2025-06-05', amount, ...more });
  await admin(addClubTransaction, { clubId, userId: ids.Anna, transactionDate: '2025-06-05', amount: 250 });
  await give(ids.Bjørn, 700, { isSelfReported: true });
  await give(ids.Cato, 500, { method: 'cash' });
  await give(ids.Dina, 501, { description: 'Kontant' });
  const confirmable = await give(ids.Geir, 40);

  const preview = await church.upload(
    statement('8;250;Anna Lunde;', '2;500;Cato Ås;', '2;501;Dina Wójcik;', '3;40;Geir Øvrebø;'),
  );
  await club.upload(statement('5;700;Bjørn Sæther;'));
  await importFile(admin, contributionsImport, ofNumbers('1001,2025-06-06,250'), { teamId });

  expect(await booked()).toEqual(['Anna 250', 'Bjørn 700']);
  expect(
    (await gifts({ sort: 'amount' })).map(
      ({ amount, confirmedByImportId }) => `${amount}${confirmedByImportId ? ' confirmed' : ''}`,
    ),
  ).toEqual(['40 confirmed', '250', '250', '500', '500', '501', '501', '700']);
  expect(preview.notices).toEqual([expect.stringMatching(/confirm payments that were entered by hand.*: 5\.$/)]);
  expect((await admin(listAuditEntries, { record: 'contributions' })).rows[0]).toMatchObject({
    action: 'confirm',
    recordId: confirmable.id,
  });
});

test('moving a line that confirmed a hand entry only takes the confirmation back', async () => {
  const { admin, clubId, ids, account, book, inClub, booked } = await sampleBank();
  await admin(addClubTransaction, { clubId, userId: ids.Frida, transactionDate: '2025-06-04', amount: 100 });
  await account.upload(statement('2;100;Turid Nes;nr 1007'));
  const [line] = await account.lines();
  expect([line.bookings[0].isHandEntry, (await account.proof()).clubs, await booked()]).toEqual([
    true,
    100,
    ['Frida 100'],
  ]);

  await book(line, [inClub('Cato', 100)]);
  expect([
    await booked(),
    (await admin(listClubTransactions, { clubId, userId: ids.Frida })).rows[0].confirmedByImportId,
  ]).toEqual([['Cato 100', 'Frida 100'], null]);
});

test('a hand entry that resembles a booked line is warned of, before and after it is saved', async () => {
  const { admin, clubId, ids, account } = await sampleBank();
  await account.upload(statement('2;100;Turid Nes;nr 1007'));
  const typed = { ledger: 'club' as const, clubId, personId: ids.Frida, date: '2025-06-05', amount: 100 };
  expect([
    await admin(listResemblingEntries, typed),
    await admin(listResemblingEntries, { ...typed, date: '2025-06-06' }),
  ]).toEqual([['2025-06-02'], []]);
  const { warnings } = await admin.reply(addClubTransaction, {
    clubId,
    userId: ids.Frida,
    transactionDate: '2025-06-05',
    amount: 100,
  });
  expect(warnings).toEqual([{ code: 'resemblesBookedLine', params: { date: '2025-06-02' } }]);
});

test('what is deleted from an entry waits on its line, also after the file is imported again', async () => {
  const { admin, teamId, ids, account, gifts } = await sampleBank();
  await admin(createContribution, {
    teamId,
    memberId: ids.Ingrid,
    contributionDateTimeLocal: '2025-06-04',
    amount: 30,
  });
  const file = statement('2;100;Ingrid Lunde;', '3;200;Ingrid Lunde;', '4;30;Ingrid Lunde;', '5;400;Ingrid Lunde;');
  await account.upload(file);
  const [confirmed, deleted, lowered, raised] = await gifts({ sort: 'amount' });
  for (const { id } of [confirmed, deleted]) await admin(deleteContribution, { id });
  const warningsOf = async ({ id }, amount: number) =>
    (await admin.reply(updateContribution, { id, amount })).warnings?.map(({ code }) => code);
  expect([await warningsOf(lowered, 150), await warningsOf(raised, 450)]).toEqual([
    ['differenceWaits'],
    ['entryAboveLine'],
  ]);

  const again = await account.upload(file);
  expect([again.summary.import, again.notices]).toEqual([
    0,
    [expect.stringMatching(/still wait in the queue: 2, 3, 4, 5/)],
  ]);
  expect(await account.proof()).toMatchObject({ total: 730, church: 600, waiting: 130 });
  expect((await admin(listUnmatchedPayments)).rows.map(({ amount }) => amount)).toEqual([100, 50, 30, -50]);
  await admin(updateContribution, { id: raised.id, amount: 400 });
  expect((await account.results()).at(-1)).toBe('400 Ingrid church');
});

test('a row of member numbers whose entry was deleted says so, and is offered again', async () => {
  const { admin, teamId, gifts } = await sampleBank();
  const upload = () =>
    importFile(admin, contributionsImport, ofNumbers('1001,2025-06-02,5', '1001,2025-06-02,5'), { teamId });
  await upload();
  await admin(deleteContribution, (await gifts())[0]);
  expect(outcomes(await upload())).toEqual(['duplicate importedBefore', 'import entryDeleted']);
  expect([(await upload()).summary.duplicate, (await gifts()).length]).toEqual([2, 2]);
});

test('deleting a statement keeps the lines that another holds, and says what goes, queue work included', async () => {
  const { admin, account, book, inClub, gifts } = await sampleBank();
  const first = await account.upload(
    statement(
      '2;100;Ingrid Lunde;',
      '3;50,01;Ingrid Lunde;',
      '4;2000;Turid Nes;',
      '5;9;Kari Dal;',
      '9;70;Ingrid Lunde;',
    ),
  );
  const second = await account.upload(statement('9;70;Ingrid Lunde;', '12;5;Ingrid Lunde;'));
  await book((await account.queue())[0], [inClub('Frida', 2000)]);

  expect((await admin(listBankStatements, { accountId: account.id })).rows[1].contents).toEqual({
    booked: [
      { ledger: 'club', clubName: 'Fjordvik Ungdom', count: 1, amount: 2000 },
      { ledger: 'church', clubName: null, count: 2, amount: 150.01 },
    ],
    waiting: { count: 1, amount: 9 },
    sharedLines: 1,
  });
  await admin(deleteBankStatement, first);
  expect(await account.lines()).toMatchObject([
    { amount: 70, importId: second.importId, line: 2, state: 'booked' },
    { amount: 5 },
  ]);
  expect(await admin.refusal(deleteBankStatement, first)).toBe('404 notFound');

  await admin(updateContribution, { id: (await gifts())[0].id, description: 'Edited' });
  expect(await admin.refusal(deleteBankStatement, second)).toBe('409 importRowsEdited');
});

test('a line that cannot be told from an earlier one waits beside its twin, for a yes or a no', async () => {
  const { admin, account } = await sampleBank();
  await account.upload('Dato;Forklaring;Beløp;Saldo\n2.6.2025;Innbetaling;100;900\n3.6.2025;Innbetaling;200;1100');
  const file = statement('2;100;Ingrid Lunde;', '3;200;Ingrid Lunde;');
  expect(outcomes(await account.upload(file))).toEqual(Array(2).fill('unmatched maybeDuplicate'));

  const [same, other] = (await account.queue()).filter(({ twin }) => twin);
  expect(same.twin).toMatchObject({ text: 'Innbetaling', amount: 100 });
  await admin(answerMaybeDuplicate, { id: same.id, isSame: true });
  await admin(answerMaybeDuplicate, { id: other.id, isSame: false });
  expect(await account.results()).toEqual(['100 waiting noMatch', '200 waiting noMatch', '200 Ingrid church']);
  expect(await admin.refusal(answerMaybeDuplicate, { id: other.id, isSame: true })).toBe('409 paymentSettled');
});

test.each([
  ['a note that the user added', '2;50;Ingrid Lunde;Gave', '2;50;LUNDE INGRID;Gave (sjekket)', 'duplicate'],
  ['texts that name different people', '2;50;Turid Nes;nr 1003', '2;50;Turid Nes;nr 1007', 'import'],
  ['payers who clearly differ', '2;50;Anna Lunde;Gave', '2;50;Ingrid Lunde;Gave', 'import'],
  ['a payer who is cut short', '2;50;Ingrid Lunde;', '2;50;I. Lunde;', 'unmatched'],
])('with %s, the second line is told from the first', async (_case, first, second, outcome) => {
  const { addAccount } = await sampleBank();
  const account = await addAccount({ clubIds: [] });
  await account.upload(statement(first));
  expect((await account.verify(statement(second))).lines[0].outcome).toBe(outcome);
});

test('a line into a closed season waits and says so, and booking it is refused with nothing half written', async () => {
  const { admin, account, closeClubSeason, inChurch, inClub, book } = await sampleBank();
  await account.upload(statement('2;100;Turid Nes;nr 1007'));
  await closeClubSeason();
  const { lines, notices } = await account.upload(statement('3;60;Turid Nes;nr 1007'));
  expect([lines[0].notes.at(-1).message, notices]).toEqual([
    expect.stringContaining('Season 2025 is closed'),
    [expect.stringContaining('closed season')],
  ]);

  const [locked, waiting] = await account.lines();
  expect(
    await admin.refusal(bookBankLine, { id: waiting.id, shares: [inChurch('Ingrid', 30), inClub('Frida', 30)] }),
  ).toBe('409 seasonClosed');
  expect(await admin.refusal(setBankLineAside, locked)).toBe('409 seasonClosed');
  expect(await account.results()).toEqual(['100 Frida club', '60 waiting locked']);
  expect((await book(waiting, [inChurch('Ingrid', 60)])).state).toBe('booked');
});

test('shares that exceed a line or leave the account are refused, and fewer leave the rest waiting', async () => {
  const { admin, addAccount, clubId, otherClubId, general, book, inClub, inChurch, booked } = await sampleBank();
  const account = await addAccount({ servesChurch: false, clubIds: [clubId] });
  await account.upload(statement('2;100;Turid Nes;Two of them'));
  const [{ id }] = await account.lines();
  const refusal = (...shares: object[]) => admin.refusal(bookBankLine, { id, shares });

  expect(await refusal(inClub('Anna', 60), inClub('Cato', 40.01))).toBe('400 sharesExceedLine');
  expect(await refusal(inClub('Anna', -60))).toBe('400 negativeAmount');
  expect(await refusal(inChurch('Anna', 100))).toBe('400 ledgerNotServed');
  expect(await refusal({ ...inClub('Siri', 100), clubId: otherClubId })).toBe('400 ledgerNotServed');
  expect(await refusal({ ...inClub('Siri', 100), clubId })).toBe('400 payeeNotInClub');
  expect(await refusal({ ...inClub('Anna', 100), fundId: general.id })).toBe('400 fundOfChurch');
  expect(await book({ id }, [inClub('Anna', 60)])).toMatchObject({
    state: 'waiting',
    reason: 'partlyBooked',
    rest: 40,
  });
  await admin(setBankLineAside, { id, note: 'Paid back in cash', keepBookings: true });
  expect([await booked(), await account.proof()]).toMatchObject([
    ['Anna 60'],
    { total: 100, clubs: 60, setAside: 40, waiting: 0 },
  ]);
  expect((await admin(listClubTransactions, { clubId })).rows[0]).toMatchObject({
    description: null,
    method: 'bank',
    bankLineId: id,
  });
});

test('two people who book one line at once leave one booking, and the one who saw an old version is told', async () => {
  const { account, withRole, inClub, booked } = await sampleBank();
  await account.upload(statement('2;100;Turid Nes;', '3;5;Kari Dal;'));
  const [first, second] = await account.lines();
  const treasurers = [await withRole(2), await withRole(3, 4)];
  const both = (line: object) =>
    Promise.all(
      treasurers.map((api, at) => api.refusal(bookBankLine, { ...line, shares: [inClub(['Anna', 'Cato'][at], 5)] })),
    );

  expect(await both({ id: first.id })).toEqual(['200', '200']);
  expect((await both({ id: second.id, version: second.version })).sort()).toEqual(['200', '409 lineChanged']);
  expect(await booked()).toHaveLength(2);
});

test('a refund goes where its payment went, and a reversal is only offered so', async () => {
  const { account, addAccount } = await sampleBank();
  const vipps = await addAccount({ kind: 'vipps' });
  const header = 'Salgssted,Bokføringsdato,Type,Beløp,Gebyr,Valuta,Kundens navn,Melding,PSP-referanse';
  const rows = [
    'Belastning,300,,NOK,Ingrid Lunde,Til Frida,1',
    'Refusjon,-100,,NOK,Ingrid Lunde,,2',
    'Tilbakeholdt,-50,,NOK,,,3',
  ];
  await vipps.upload([header, ...rows.map((row) => `Kirken,2025-06-02,${row}`)].join('\n'));
  expect(await vipps.results()).toEqual(['300 Frida club', '-100 Frida club', '-50 waiting unknownType']);

  await account.upload(
    statement(
      '2;80;Ingrid Lunde;Frida',
      '4;-80;Ingrid Lunde;Rücklastschrift',
      '5;-25;Cato Ås;Utlegg',
      '7;25;Cato Ås;',
      '8;-9;Shop;Refund',
    ),
  );
  expect(await account.results()).toEqual([
    '80 Frida club',
    '-80 waiting reversal',
    '-25 setAside outgoing',
    '25 waiting comesBack',
    '-9 setAside outgoing',
  ]);
  expect((await account.queue())[0].suggestions[0]).toMatchObject({
    reason: 'refund',
    isConfident: false,
    shares: [{ displayName: 'Frida Lunde', amount: -80 }],
  });
});

test('a statement with only outgoing lines is valid, and a row that is left out is set aside', async () => {
  const { account } = await sampleBank();
  await account.upload(statement('2;-5;Shop;'));
  await account.upload(statement('3;7;Ingrid Lunde;'), { options: { overrules: [{ line: 2, outcome: 'ignored' }] } });
  expect(await account.results()).toEqual(['-5 setAside outgoing', '7 setAside leftOut']);
});

test('an account takes over the lines of a statement that was sent to a ledger, if it serves that ledger', async () => {
  const { admin, upload, account, addAccount, booked, gifts } = await sampleBank();
  const file = statement('2;100;Anna Lunde;', '3;7;Turid Nes;');
  await upload(file);
  const church = await addAccount({ clubIds: [] });
  const mistaken = await church.upload(file);
  expect(outcomes(mistaken)).toEqual(Array(2).fill('unmatched maybeDuplicate'));
  await admin(deleteBankStatement, mistaken);

  const taken = await account.upload(file);
  expect([taken.summary.duplicate, await account.results()]).toEqual([2, ['100 Anna club', '7 waiting noMatch']]);
  expect([(await upload(file)).summary.import, await booked(), await gifts()]).toEqual([0, ['Anna 100'], []]);
  await admin(deleteBankStatement, taken);
  expect([await account.lines(), await booked()]).toEqual([[], ['Anna 100']]);
});

test('a row that was dismissed in one club is booked by the import of the right club', async () => {
  const { admin, otherClubId, upload, queue, booked } = await sampleBank();
  const file = statement('2;100;Siri Holm;');
  await upload(file);
  await admin(dismissUnmatchedPayment, (await queue())[0]);
  expect(outcomes(await upload(file))).toEqual(['duplicate importedBefore']);
  await upload(file, { clubId: otherClubId });
  expect(await booked(otherClubId)).toEqual(['Siri 100']);
});
