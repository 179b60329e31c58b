import { listAuditEntries } from '@ajour/shared-domain/audit';
import {
  bankStatementImport,
  bookBankLine,
  createBankAccount,
  deleteBankAccount,
  deleteBankStatement,
  deletePaymentRule,
  getBankLine,
  getReconciliation,
  listBankAccounts,
  listBankLines,
  listPaymentRules,
  setBankLineAside,
  updateBankAccount,
} from '@ajour/shared-domain/banking';
import { getClosingPreview, listClubTransactions } from '@ajour/shared-domain/clubs';
import { addDays } from '@ajour/shared-domain/dates';
import { countUnmatchedPayments, listImportRows, restoreUnmatchedPayment } from '@ajour/shared-domain/imports';
import { sampleBank } from '../../../testing/sample-bank';
import { importFile, sample, verifyFile } from '../../../testing/sample-club';
import { statement } from '../../../testing/statement-club';

const ofAccount = (number: string) => `Auftragskonto;Buchungstag;Name;Betrag\n${number};2.6.2025;Ingrid Lunde;5`;
const messagesOf = ({ importValidationErrors }) => importValidationErrors.map(({ message }) => message).join();

test('an account is open only to those who keep all its ledgers, and nothing tells others of it', async () => {
  const { admin, account, clubId, inSeason, withRole, book, inClub, inChurch } = await sampleBank();
  const { importId } = await account.upload(statement('2;100;Turid Nes;Secret words', '3;7;Kari Dal;'));
  const [line] = await account.lines();
  await book(line, [inClub('Frida', 30), inChurch('Ingrid', 70)], { remember: true });
  const [rule] = (await admin(listPaymentRules)).rows;
  const treasurer = await withRole(3);

  for (const [call, input] of [
    [getReconciliation, account],
    [listBankLines, { accountId: account.id }],
    [getBankLine, line],
    [bookBankLine, { id: line.id, shares: [] }],
    [setBankLineAside, line],
    [restoreUnmatchedPayment, line],
    [updateBankAccount, { id: account.id, servesChurch: false }],
    [deleteBankStatement, { importId }],
    [bankStatementImport.complete, { importId }],
    [listImportRows, { importId }],
    [deletePaymentRule, rule],
  ])
    expect([call.path, await treasurer.refusal(call, input)]).toEqual([call.path, '404 notFound']);
  expect(
    await treasurer.refusal(createBankAccount, { name: 'Mine', kind: 'bank', servesChurch: true, clubIds: [clubId] }),
  ).toBe('403 accountOfOtherLedger');
  expect([
    await treasurer(listBankAccounts),
    await treasurer(countUnmatchedPayments),
    (await treasurer(listBankLines)).rows,
    (await treasurer(listPaymentRules)).rows,
  ]).toEqual([[], 0, [], []]);
  expect((await treasurer(getClosingPreview, inSeason)).open.map(({ code }) => code)).not.toContain(
    'openUnmatchedPayments',
  );
  expect((await admin(getClosingPreview, inSeason)).open).toContainEqual({ code: 'openUnmatchedPayments', count: 1 });
  const seen = JSON.stringify([
    await treasurer(listClubTransactions, { clubId }),
    (await treasurer(listAuditEntries)).rows,
  ]);
  expect([/"amount":30\b/.test(seen), /Secret|Turid|"(after|amount)":(70|100)\b/.test(seen)]).toEqual([true, false]);
});

test('a ledger with bookings cannot be taken off the account, and an account with lines cannot be deleted', async () => {
  const { admin, account, clubId, otherClubId } = await sampleBank();
  await account.upload(statement('2;100;Turid Nes;nr 1007'));
  expect(await admin.refusal(updateBankAccount, { id: account.id, clubIds: [otherClubId] })).toBe(
    '409 ledgerHasBookings',
  );
  expect(await admin.refusal(updateBankAccount, { id: account.id, servesChurch: false, clubIds: [] })).toBe(
    '400 accountServesNothing',
  );
  expect(await admin(updateBankAccount, { id: account.id, clubIds: [clubId] })).toMatchObject({
    name: 'Main',
    servesChurch: true,
    clubIds: [clubId],
    version: 2,
  });
  expect(await admin.refusal(updateBankAccount, { id: account.id, name: 'Late', version: 1 })).toBe('409 staleVersion');
  expect(await admin.refusal(deleteBankAccount, account)).toBe('409 accountHasLines');
});

test("an account takes its first file's number, and a statement for another account or currency is refused", async () => {
  const { admin, account, addAccount } = await sampleBank();
  await account.upload(ofAccount('NO93 8601 1117 947'));
  expect((await admin(listBankAccounts))[0].number).toBe('NO93 8601 1117 947');
  expect((await account.verify(ofAccount('8601.11.17947'))).isValid).toBe(true);
  expect(messagesOf(await account.verify(ofAccount('1503.22.33445')))).toMatch(
    /^This statement is for account number 1503.22.33445, which is not “Main”/,
  );
  expect(messagesOf(await (await addAccount()).verify(ofAccount('86011117947')))).toMatch(
    /^This statement is for account number/,
  );
  expect(messagesOf(await account.verify(sample('statements/vipps.csv')))).toMatch(/^This is a report from Vipps/);
  expect(messagesOf(await account.verify(sample('statements/ing.csv')))).toBe(
    'The amounts are in EUR, but this team counts in NOK.',
  );
  expect(messagesOf(await account.verify('externalId,date,amount\n1001,2025-06-02,5'))).toMatch(
    /^This does not look like a statement/,
  );
  expect(
    await admin.refusal(createBankAccount, { name: 'Twin', kind: 'bank', number: '8601 11 17947', servesChurch: true }),
  ).toBe('409 accountNumberExists');
});

test("a file's account is recognised by its number or as the only one that fits, and is otherwise asked for", async () => {
  const { admin, account, addAccount } = await sampleBank();
  const accountOf = async (file) => (await verifyFile(admin, bankStatementImport, file)).metadata.account;
  const dnb = sample('statements/dnb.csv');
  expect(await accountOf(sample('statements/vipps.csv'))).toEqual({
    id: null,
    isOneOfSeveral: false,
    name: 'Vipps',
    kind: 'vipps',
    number: '100200',
  });
  expect((await accountOf(dnb)).id).toBe(account.id);

  const second = await addAccount({ number: '1503.22.33445' });
  const unsure = await verifyFile(admin, bankStatementImport, dnb);
  expect([unsure.isValid, (await admin(bankStatementImport.complete, unsure)).isCompleted]).toEqual([false, false]);
  await importFile(admin, bankStatementImport, ofAccount('15032233445'));
  expect([await second.results(), (await accountOf(dnb)).id]).toEqual([['5 Ingrid church'], account.id]);
});

test('a file that is dropped on the wrong account is warned of', async () => {
  const { account, addAccount } = await sampleBank();
  await account.upload(sample('statements/dnb.csv'));
  expect((await (await addAccount()).verify(sample('statements/dnb.csv'))).notices).toEqual([
    expect.stringMatching(/^Most of these lines are already on “Main”/),
  ]);
});

test.each([3, 120])(
  'a statement of %i days that another account has is warned of, and one of another payer is not',
  async (days) => {
    const { account, addAccount } = await sampleBank();
    const statement = (payer: string) =>
      [
        'date;payer;amount',
        ...Array.from({ length: days }, (_, day) => `${addDays('2025-01-01', day)};${payer};100`),
      ].join('\n');
    await account.upload(statement('Anna Lunde'));
    const other = await addAccount();
    expect((await other.verify(statement('Anna Lunde'))).notices.join()).toContain('“Main”');
    expect((await other.verify(statement('Geir Vik'))).notices.join()).not.toContain('“Main”');
  },
);
