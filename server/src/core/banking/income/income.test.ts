import {
  createCountedBatch,
  createOtherIncome,
  deleteCountedBatch,
  deleteOtherIncome,
  listCountedBatches,
  listOtherIncome,
  setBankLineAside,
  updateOtherIncome,
} from '@ajour/shared-domain/banking';
import {
  createTargetType,
  getGivingByMonth,
  getStatementDocument,
  getTotalTargets,
  listContributions,
  listFundProgress,
  updateTargetType,
} from '@ajour/shared-domain/church';
import { getClubStatus, listClubTransactions } from '@ajour/shared-domain/clubs';
import { getOwnOverview } from '@ajour/shared-domain/self-service';
import { sampleBank } from '../../../testing/sample-bank';
import { YEAR_2025 } from '../../../testing/sample-church';
import { statement } from '../../../testing/statement-club';

test("a gift to a fund in which the giver has no target is left out of their progress, and counts toward the fund's goal", async () => {
  const { admin, teamId, ids, server, account, book, churchTarget, gifts } = await sampleBank();
  const roof = await admin(createTargetType, { teamId, name: 'Roof', priority: 2, keywords: ['tak'], goal: 10_000 });
  await churchTarget('Ingrid', 1200);
  await churchTarget('Anna', 1200, roof.id);
  await account.upload(
    statement('2;100;Ingrid Lunde;Takk', '3;500;Ingrid Lunde;Til nytt tak', '4;300;Anna Lunde;Roof', '5;2000;Town;'),
  );
  await book((await account.queue())[0], [{ ledger: 'church', fundId: roof.id, amount: 2000 }]);

  expect(await account.results()).toEqual(['100 Ingrid church', '500 Ingrid Roof', '300 Anna Roof', '2000 other Roof']);
  expect(
    (await admin(getTotalTargets, { teamId, ...YEAR_2025 })).rows.map((row) => [
      row.totalContributionsAmount,
      row.otherFundsAmount,
    ]),
  ).toEqual([
    [300, 0],
    [100, 500],
  ]);
  expect((await (await server.as(ids.Ingrid))(getOwnOverview)).accounts).toMatchObject([
    { progress: { paid: 100 }, reference: expect.stringMatching(/^\d{9}$/) },
  ]);
  expect(await admin(listFundProgress)).toEqual([{ id: roof.id, name: 'Roof', goal: 10_000, raised: 2800 }]);
  expect([(await gifts()).length, (await admin(listContributions, { teamId, ...YEAR_2025 })).page]).toMatchObject([
    3,
    { cash: 900, otherIncome: 2000 },
  ]);
  expect((await admin(getGivingByMonth)).at(-2)).toMatchObject({ cash: 900, otherIncome: 2000 });
  expect(
    Buffer.from((await admin(getStatementDocument, { ...YEAR_2025, personId: ids.Ingrid })).bytes).toString(),
  ).toContain('Roof · Til nytt tak · Bank');
  expect(await admin(updateTargetType, { id: roof.id, name: 'New roof' })).toMatchObject({
    keywords: ['tak'],
    goal: 10_000,
  });
});

test("other income is seen in its own ledger, counts in nobody's status, and keeps to the locks", async () => {
  const { admin, clubId, inSeason, account, book, withRole, closeClubSeason } = await sampleBank();
  const raffle = { ledger: 'club' as const, clubId, date: '2025-06-02', amount: 400, description: 'Raffle' };
  const { id } = await admin(createOtherIncome, raffle);
  await account.upload(statement('5;2000;Town;Grant'));
  await book((await account.lines())[0], [{ ledger: 'church', giver: 'Town', amount: 2000 }]);
  const [grant] = (await admin(listOtherIncome)).rows;
  const treasurer = await withRole(3);

  expect([(await treasurer(listOtherIncome)).page.sum, await treasurer.refusal(deleteOtherIncome, grant)]).toEqual([
    400,
    '404 notFound',
  ]);
  expect([
    (await admin(getClubStatus, inSeason)).totalPaid,
    (await admin(listClubTransactions, { clubId })).page.otherIncome,
  ]).toEqual([0, 400]);
  expect(await admin.refusal(updateOtherIncome, { ...grant, ledger: 'club', clubId })).toBe('409 movedThroughOrigin');
  await admin(updateOtherIncome, { ...grant, amount: 1500 });
  expect(await admin.refusal(deleteOtherIncome, grant)).toBe('409 staleVersion');
  expect(await account.proof()).toMatchObject({ other: 1500, waiting: 500 });
  await closeClubSeason();
  expect([await admin.refusal(deleteOtherIncome, { id }), await admin.refusal(createOtherIncome, raffle)]).toEqual(
    Array(2).fill('409 seasonClosed'),
  );
});

test('a counted batch must reach its total, and its deposit is set aside against it once', async () => {
  const { admin, ids, account, gifts } = await sampleBank();
  const counted = {
    name: 'Sunday',
    date: '2025-06-01',
    ledger: 'church' as const,
    total: 800,
    gifts: [{ personId: ids.Ingrid, amount: 500 }],
    looseCash: 300,
  };
  expect([await admin.refusal(createCountedBatch, { ...counted, looseCash: 299 }), await gifts()]).toEqual([
    '400 batchDoesNotAddUp',
    [],
  ]);
  const { id: countedBatchId } = await admin(createCountedBatch, counted);
  await account.upload(statement('2;500;Ingrid Lunde;', '3;800;;Innskudd', '4;800;;Innskudd', '5;790;;Innskudd'));
  const [deposit, second, short] = await account.queue();

  expect([deposit.batches, short.batches, (await gifts()).map(({ method }) => method)]).toMatchObject([
    [{ name: 'Sunday' }],
    [],
    ['bank', 'cash'],
  ]);
  expect(await admin.refusal(setBankLineAside, { id: short.id, countedBatchId })).toBe('409 depositDiffers');
  await admin(setBankLineAside, { id: deposit.id, countedBatchId });
  expect(await admin.refusal(setBankLineAside, { id: second.id, countedBatchId })).toBe('409 batchDeposited');
  expect((await admin(listCountedBatches)).rows).toMatchObject([{ entered: 800, deposit: { lineId: deposit.id } }]);

  expect(await admin.refusal(deleteCountedBatch, { id: countedBatchId, shownEntered: 700 })).toBe('409 staleVersion');
  await admin(deleteCountedBatch, { id: countedBatchId, shownEntered: 800 });
  expect([(await gifts()).length, (await admin(listOtherIncome)).rows, (await account.results())[1]]).toEqual([
    1,
    [],
    '800 waiting reopened',
  ]);
});
