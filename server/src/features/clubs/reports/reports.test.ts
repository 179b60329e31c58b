import {
  acceptClubProposals,
  addClubTransaction,
  createClubProposal,
  getClubProgress,
  getClubStatus,
  getClubsOverview,
  getMemberStatusReport,
  getSeasonSummary,
  setMemberExclusion,
} from '@ajour/shared-domain/clubs';
import { updateMember } from '@ajour/shared-domain/people';
import { sampleClub, workedExample } from '../../../testing/sample-club';

async function clubWith(people: Record<string, { target?: number; paid: number[] }>, today = '2025-05-15') {
  const { admin, ids, inSeason, clubId, targetType } = await sampleClub({ today });
  for (const [name, { target, paid }] of Object.entries(people)) {
    if (target) {
      const { id } = await admin(createClubProposal, {
        ...inSeason,
        memberId: ids[name],
        clubTargetTypeId: targetType.id,
        totalProposedAmount: target,
      });
      await admin(acceptClubProposals, { proposalIds: [id], note: 'On paper' });
    }
    for (const amount of paid)
      await admin(addClubTransaction, { clubId, userId: ids[name], transactionDate: '2025-02-01', amount });
  }
  const rows = await admin(getMemberStatusReport, inSeason);
  return {
    club: await admin(getClubStatus, inSeason),
    households: await admin(getSeasonSummary, inSeason),
    row: (name: string) => rows.find(({ personId }) => personId === ids[name]),
  };
}

test('the worked example gives its figures', async () => {
  const { admin, inSeason } = await workedExample();

  expect(await admin(getClubStatus, inSeason)).toMatchObject({
    status: 52.22,
    onTrackShare: 66.67,
    counted: 6,
    members: 8,
    totalTarget: 38000,
    totalPaid: 27799.99,
    totalDue: 15200,
  });
  const rows = await admin(getMemberStatusReport, inSeason);
  expect(
    rows.map((row) => [
      row.name,
      row.targetAmount,
      row.transactionAmount,
      row.status,
      row.isOnTrack,
      row.isCountedInAksjon,
    ]),
  ).toEqual([
    ['Anna Lunde', 10000, 15000, 150, true, true],
    ['Bjørn Sæther', 10000, 4000, 40, true, true],
    ['Cato Ås', 5000, 1999.99, 40, false, true],
    ['Dina Wójcik', 6000, 0, 50, true, true],
    ['Erik Wójcik', 4000, 5000, 50, true, true],
    ['Frida Lunde', 0, 500, 0, false, false],
    ['Geir Øvrebø', 0, 300, 0, false, false],
    ['Hanna Müller', 3000, 1000, 33.33, false, true],
  ]);
  const [overview] = await admin(getClubsOverview, inSeason);
  expect(overview).toMatchObject({ clubName: 'Fjordvik Ungdom', status: 52.22, pendingProposals: 1 });
});

test('the date limits payments and milestones, and a milestone counts from the day after it', async () => {
  const { admin, inSeason } = await workedExample();
  const cato = async (asOf: string) => (await admin(getMemberStatusReport, { ...inSeason, asOf }))[2];

  expect(await cato('2025-01-31')).toMatchObject({
    transactionAmount: 0,
    dueAmount: 0,
    isOnTrack: true,
    previousMonthOnTrack: null,
  });
  expect(await cato('2025-04-30')).toMatchObject({ dueAmount: 1500, isOnTrack: true, previousMonthOnTrack: true });
  expect(await cato('2025-05-01')).toMatchObject({ dueAmount: 2000, isOnTrack: false, previousMonthOnTrack: true });

  const { paid, due } = await admin(getClubProgress, { ...inSeason, asOf: '2025-02-04' });
  expect(paid.at(-1)).toEqual({ date: '2025-02-04', amount: 14500 });
  expect([due[0], due.at(-1)]).toEqual([
    { date: '2025-02-01', amount: 3800 },
    { date: '2025-11-01', amount: 38000 },
  ]);
});

test('someone who moves keeps their money in the old club, and stops being counted there', async () => {
  const { admin, inSeason, ids, otherClubId } = await workedExample();
  await admin(updateMember, { personId: ids.Anna, clubId: otherClubId });

  expect(await admin(getClubStatus, inSeason)).toMatchObject({
    counted: 5,
    members: 8,
    totalPaid: 27799.99,
    status: 42.67,
  });
  expect(await admin(getClubStatus, { ...inSeason, clubId: otherClubId })).toMatchObject({
    members: 3,
    totalPaid: 0,
    status: null,
  });
});

test('someone who is excluded leaves the scores and keeps their money', async () => {
  const { admin, inSeason, ids } = await workedExample();
  const exclude = async (isExcluded: boolean) => {
    await admin(setMemberExclusion, { ...inSeason, personId: ids.Anna, isExcluded });
    return admin(getClubStatus, inSeason);
  };
  expect(await exclude(true)).toMatchObject({ counted: 5, members: 8, status: 42.67, totalPaid: 27799.99 });
  expect(await exclude(false)).toMatchObject({ counted: 6, status: 52.22 });
});

test("one member's chart is their household's", async () => {
  const { admin, inSeason, ids } = await workedExample();
  const { paid, due } = await admin(getClubProgress, { ...inSeason, personId: ids.Dina });
  expect([paid.at(-1).amount, due.at(-1).amount]).toEqual([5000, 10000]);
});

test('a payment without a target gives status 0 and no score', async () => {
  const { club, row } = await clubWith({ Geir: { paid: [200] } });
  expect(row('Geir')).toMatchObject({ status: 0, isCountedInAksjon: false, isOnTrack: false });
  expect(club).toMatchObject({ status: null, onTrackShare: null, counted: 0, totalPaid: 200 });
});

test('spouses share a status, and their money is added once', async () => {
  const { club, row } = await clubWith({ Dina: { target: 4000, paid: [1000] }, Erik: { target: 6000, paid: [4000] } });
  expect([row('Dina').status, row('Erik').status, club.totalPaid]).toEqual([50, 50, 5000]);
});

test('twelve small payments reach the target exactly', async () => {
  const { row, households } = await clubWith(
    { Anna: { target: 100, paid: [...Array(11).fill(8.33), 8.37] } },
    '2025-12-15',
  );
  expect(households[0]).toMatchObject({ name: 'Anna Lunde', status: 100, availableForTransfer: 0 });
  expect(row('Anna')).toMatchObject({ transactionAmount: 100, status: 100, dueAmount: 100, isOnTrack: true });
});

test('a status is rounded half up', async () => {
  const { club, row } = await clubWith({ Anna: { target: 1000, paid: [10.05] } });
  expect([row('Anna').status, club.status]).toEqual([1.01, 1.01]);
});
