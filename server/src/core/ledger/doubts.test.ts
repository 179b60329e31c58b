import { createContribution, updateContribution } from '@ajour/shared-domain/church';
import { addClubTransaction, updateClubTransaction } from '@ajour/shared-domain/clubs';
import { sampleChurch } from '../../testing/sample-church';

test.each(['club', 'church'])('the %s ledger saves a doubtful entry, and warns of it', async (ledger) => {
  const { admin, clubId, ids, gift, give } = await sampleChurch();
  const doubts = ({ statusCode, warnings = [] }) => [
    statusCode,
    ...warnings.filter(({ code }) => code !== 'outsideSeasons'),
  ];
  const add = (entry: object, date = '2025-03-01') =>
    ledger === 'club'
      ? admin.reply(addClubTransaction, { clubId, userId: ids.Anna, transactionDate: date, ...entry })
      : admin.reply(createContribution, gift({ contributionDateTimeLocal: date, ...entry }));
  const update = ledger === 'club' ? updateClubTransaction : updateContribution;
  await give({ memberId: ids.Cato, amount: 9000 });

  expect(doubts(await add({ amount: 500 }, '2015-05-15'))).toEqual([200]);
  expect(doubts(await add({ amount: 100 }, '2005-03-01'))).toMatchObject([200, { code: 'dateLongAgo' }]);
  expect(doubts(await add({ amount: 0 }))).toEqual([200, { code: 'amountIsZero' }]);
  expect(doubts(await add({ amount: 0, kind: 'work', hours: 2 }))).toEqual([200]);
  const refund = await add({ amount: 600, kind: 'refund' });
  expect(doubts(refund)).toEqual([200]);

  const raised = await admin.reply(update, { ...refund.data, amount: 650.5 });
  expect(doubts(raised)).toEqual([200, { code: 'refundAbovePaid', params: { amount: 50.5 } }]);
  expect(doubts(await admin.reply(update, { ...raised.data, description: 'Agreed' }))).toEqual([200]);
});
