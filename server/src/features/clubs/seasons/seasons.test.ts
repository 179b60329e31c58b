import { createLocalSeason } from '@ajour/shared-domain/church';
import {
  createClubProposal,
  createClubSeason,
  deleteClubSeason,
  getClubStatus,
  listClubSeasons,
  updateClubSeason,
} from '@ajour/shared-domain/clubs';
import { seasonOf } from '../../../testing/ending-season';
import { sampleClub, workedExample } from '../../../testing/sample-club';

test('a season is checked, and an overlap names the other seasons', async () => {
  const { admin, season } = await sampleClub();
  const refusal = (changes: object) => admin.refusal(createClubSeason, { ...seasonOf(2026), ...changes });
  const milestones = (...steps: [string, number][]) =>
    refusal({ milestones: steps.map(([day, percentage]) => ({ date: `2026-${day}`, percentage })) });

  expect([
    await refusal({ name: '' }),
    await refusal({ startDateLocal: '2027-01-01' }),
    await refusal({ endTargetDateTimeLocal: '2027-01-01' }),
    await milestones(['11-01', 100]),
    await milestones(['06-01', 60], ['05-01', 100]),
    await milestones(['06-01', 60]),
  ]).toEqual([
    '400 required',
    '400 startAfterEnd endTargetBeforeStart',
    '400 endTargetAfterEnd',
    '400 milestoneOutsideSeason',
    '400 milestonesNotRising',
    '400 milestonesIncomplete',
  ]);

  const atOnce = await Promise.all([refusal({}), refusal({})]);
  expect(atOnce.sort()).toEqual(['200', '409 seasonOverlaps']);
  const [next] = await admin(listClubSeasons);
  const { messages } = await admin.reply(createClubSeason, { ...seasonOf(2026), startDateLocal: '2025-12-31' });
  expect(messages[0]).toBe(`startDateLocal: Season overlaps with 2026 (${next.id}), 2025 (${season.id})`);

  await admin(updateClubSeason, { ...season, name: 'Jubilee' });
  expect(await admin.refusal(updateClubSeason, season)).toBe('409 staleVersion');
  await admin(deleteClubSeason, { clubSeasonId: next.id });
  expect(await admin(listClubSeasons)).toMatchObject([{ name: 'Jubilee' }]);
});

test("a season's own milestones say what is due, and stay through an edit that leaves them out", async () => {
  const { admin, season, inSeason } = await workedExample();
  const milestones = [
    { date: '2025-03-31', percentage: 33.33 },
    { date: '2025-10-31', percentage: 100 },
  ];
  await admin(updateClubSeason, { ...season, milestones });
  expect(await admin(updateClubSeason, { ...seasonOf(2025), id: season.id })).toMatchObject({ milestones });
  expect(await admin(getClubStatus, inSeason)).toMatchObject({ totalDue: 12_665.4, onTrackShare: 100 });
});

test('a season in use is refused with its counts, and can be archived with its figures', async () => {
  const { admin, season, inSeason, ids, targetType } = await workedExample();
  const before = await admin(getClubStatus, inSeason);

  expect(await admin.reply(deleteClubSeason, inSeason)).toMatchObject({
    statusCode: 409,
    errors: [{ code: 'seasonInUse', params: { proposals: 7, transactions: 9 } }],
  });
  expect(await admin(updateClubSeason, { ...season, isArchived: true })).toMatchObject({ isArchived: true });
  expect(await admin(getClubStatus, inSeason)).toEqual(before);
  const proposal = { ...inSeason, memberId: ids.Geir, clubTargetTypeId: targetType.id, totalProposedAmount: 1 };
  expect(await admin.refusal(createClubProposal, proposal)).toBe('409 seasonArchived');
});

test("a season lasts at most ten years, the clubs' and a church's own alike", async () => {
  const { admin, season, teamId } = await sampleClub();
  const until = async (end: string) => [
    await admin.refusal(updateClubSeason, { ...season, endDateLocal: end }),
    await admin.refusal(createLocalSeason, {
      teamId,
      name: 'Long',
      startDateTimeLocal: '2025-01-01',
      endDateTimeLocal: end,
    }),
  ];
  for (const end of ['2926-12-31', '2035-01-01']) expect(await until(end)).toEqual(Array(2).fill('400 seasonTooLong'));
  expect(await until('2034-12-31')).toEqual(['200', '200']);
});
