import { grantRole } from '@ajour/shared-domain/access';
import { listAuditEntries } from '@ajour/shared-domain/audit';
import {
  answerMaybeDuplicate,
  bookBankLine,
  createCountedBatch,
  deleteBankStatement,
  deleteCountedBatch,
  deleteOtherIncome,
  listOtherIncome,
  setBankLineAside,
} from '@ajour/shared-domain/banking';
import { deleteContribution, updateContribution } from '@ajour/shared-domain/church';
import { deleteClubTransaction, listClubTransactions } from '@ajour/shared-domain/clubs';
import { dismissUnmatchedPayment, restoreUnmatchedPayment } from '@ajour/shared-domain/imports';
import { closeAccountMonth, getMonthEnd, reopenAccountMonth } from '@ajour/shared-domain/month-end';
import { eraseMember } from '@ajour/shared-domain/people';
import { sampleBank } from '../../testing/sample-bank';

const statement = (...rows: string[]) => ['date;payer;message;amount', ...rows].join('\n');
const MAY = statement(
  '2025-05-02;Anna Lunde;Tithe;500',
  '2025-05-09;Solvik kommune;Grant;900',
  '2025-05-12;Stranger;Hello;70',
  '2025-05-20;Bank;Deposit;300',
  '2025-05-28;Other Stranger;For a friend;200',
);

test('a closed month refuses every change to its lines and bookings, and says how to reopen it', async () => {
  const { admin, account, book, inClub, gifts, ids, clubId, teamId } = await sampleBank();
  const { importId } = await account.upload(MAY);
  const [tithe, grant, waiting, deposit, friend] = await account.lines();
  await book(grant, [{ ledger: 'church', amount: 900 }]);
  await book(friend, [inClub('Cato', 200)]);
  const batch = await admin(createCountedBatch, {
    ledger: 'church',
    name: 'Sunday',
    date: '2025-05-18',
    total: 300,
    gifts: [],
    looseCash: 300,
  });
  await admin(setBankLineAside, { id: deposit.id, countedBatchId: batch.id });
  const may = { id: account.id, month: '2025-05' };
  expect(await admin.refusal(closeAccountMonth, { ...may, month: '2025-07' })).toBe('409 monthNotOver');
  expect(await admin.refusal(closeAccountMonth, { ...may, month: '2025-13' })).toBe('400 notAMonth');
  expect(await admin.refusal(closeAccountMonth, { ...may, shownWaitingCount: 0 })).toBe('409 staleVersion');
  await admin(closeAccountMonth, { ...may, shownLineCount: 5, shownWaitingCount: 1 });
  const before = await account.results();

  const gift = (await gifts()).find(({ bankLineId }) => bankLineId === tithe.id);
  const income = (await admin(listOtherIncome, {})).rows.find(({ amount }) => amount === 900);
  const payments = await admin(listClubTransactions, { clubId, fromDate: '2025-05-28', toDate: '2025-05-28' });
  const attempts = [
    [closeAccountMonth, may],
    [bookBankLine, { id: waiting.id, shares: [inClub('Anna', 70)] }],
    [bookBankLine, { id: tithe.id, shares: [] }],
    [setBankLineAside, { id: grant.id }],
    [dismissUnmatchedPayment, { id: waiting.id }],
    [restoreUnmatchedPayment, { id: friend.id }],
    [updateContribution, { id: gift.id, teamId, memberId: ids.Cato }],
    [updateContribution, { id: gift.id, teamId, contributionDateTimeLocal: '2025-06-02' }],
    [deleteContribution, { id: gift.id }],
    [deleteClubTransaction, { clubTransactionId: payments.rows[0].id }],
    [deleteOtherIncome, { id: income.id }],
    [deleteCountedBatch, { id: batch.id }],
  ] as const;
  const answers = [];
  for (const [call, input] of attempts) answers.push(await admin.refusal(call, input));
  expect(answers).toEqual(attempts.map(() => '409 monthClosed'));
  expect(await admin.refusal(deleteBankStatement, { importId })).toBe('409 importRowsClosed');
  expect((await admin.reply(deleteContribution, { id: gift.id })).messages[0]).toMatch(
    /2025-05 is closed.*reopen it under Month-end/,
  );
  expect(await account.results()).toEqual(before);

  await admin(eraseMember, { personId: ids.Anna, displayName: 'Anna Lunde' });
  expect((await account.lines())[0]).toMatchObject({ payer: null, state: 'booked' });
});

test('a late line waits in a closed month, and is booked when an administrator reopens it with a reason', async () => {
  const { admin, account, server, ids, organizationId } = await sampleBank();
  const may = { id: account.id, month: '2025-05' };
  const state = async () => (await admin(getMonthEnd, { month: '2025-05' }))[0];
  expect((await state()).gaps).toMatchObject([{ from: '2025-05-01', to: '2025-05-31' }]);
  await account.upload(MAY);
  await admin(closeAccountMonth, may);

  const late = statement(
    '2025-05-12;;Transfer;70',
    '2025-05-30;Anna Lunde;Tithe;650',
    '2025-05-31;Shop;Paint;-80',
    '2025-06-02;Anna Lunde;Tithe;40',
  );
  await admin(deleteBankStatement, { importId: (await account.upload(late)).importId });
  await account.upload(late);
  const repeat = (await account.lines()).find(({ reason }) => reason === 'maybeDuplicate');
  expect(await admin.refusal(answerMaybeDuplicate, { id: repeat.id, isSame: false })).toBe('409 monthClosed');
  await admin(answerMaybeDuplicate, { id: repeat.id, isSame: true });
  expect((await account.results()).slice(-3)).toEqual([
    '650 waiting monthClosed',
    '-80 waiting monthClosed',
    '40 Anna church',
  ]);
  expect(await state()).toMatchObject({
    closedAt: expect.any(String),
    gaps: [],
    lineCount: 7,
    waitingCount: 6,
    lateCount: 2,
  });

  for (const roleId of [3, 4]) await admin(grantRole, { organizationId, roleId, userId: ids.Bjørn });
  expect(await (await server.as(ids.Bjørn)).refusal(reopenAccountMonth, { ...may, reason: 'Late' })).toBe(
    '403 noAccess',
  );
  expect(await admin.refusal(reopenAccountMonth, { ...may, reason: ' ' })).toBe('400 required');
  await admin(reopenAccountMonth, { ...may, reason: 'Two late lines' });
  expect((await account.results()).slice(-3)).toEqual(['650 Anna church', '-80 setAside outgoing', '40 Anna church']);
  expect(await state()).toMatchObject({ closedAt: null, lateCount: 0 });
  expect(JSON.stringify(await admin(listAuditEntries, { record: 'bankAccounts' }))).toContain('Two late lines');
  expect(await admin.refusal(reopenAccountMonth, { ...may, reason: 'Again' })).toBe('409 monthNotClosed');
});

test("a statement that was fetched before the month's end leaves its last days uncovered", async () => {
  const { admin, account, server } = await sampleBank();
  server.setClock('2025-05-29');
  await account.upload(MAY);
  server.setClock('2025-06-02');
  expect((await admin(getMonthEnd, { month: '2025-05' }))[0].gaps).toMatchObject([
    { from: '2025-05-29', to: '2025-05-31' },
  ]);
});
