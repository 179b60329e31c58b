import {
  approveHours,
  clearHours,
  countHoursToApprove,
  listHours,
  register,
  SCOPE,
  setHours,
  unregister,
  withdrawApprovals,
} from '@ajour/shared-domain/activities';
import { getMemberStatusReport, listClubTransactions } from '@ajour/shared-domain/clubs';
import { AFTERWARDS, sampleActivities } from '../../../testing/sample-activities';
import { workedExample } from '../../../testing/sample-club';

type Sample = Awaited<ReturnType<typeof sampleActivities>>;

const workIn = async ({ admin, clubId }: Sample) => (await admin(listClubTransactions, { clubId, kind: 'work' })).rows;
const churchEntries = ({ server }: Sample) =>
  server.services.store.read.selectFrom('contributions').selectAll().execute();

test("50 minutes at 125 books 104.17, moves the member's status, and leaves no entry once withdrawn", async () => {
  const sample = await sampleActivities(workedExample);
  const { admin, ids, inSeason } = sample;
  const bjørn = async () =>
    (await admin(getMemberStatusReport, inSeason)).find(({ personId }) => personId === ids.Bjørn);
  // This starts on 15 May in UTC, and ends a day after it starts.
  const times = { startDateTimeLocal: '2025-05-16T00:30', endDateTimeLocal: '2025-05-17T01:00' };
  const work = await sample.worked([ids.Bjørn], times);
  expect(await workIn(sample)).toEqual([]);

  await admin(approveHours, work);
  expect(await workIn(sample)).toMatchObject([
    { userId: ids.Bjørn, amount: 104.17, hours: 0.83, transactionDate: '2025-05-16', activityId: work.id },
  ]);
  expect(await bjørn()).toMatchObject({ transactionAmount: 4104.17, status: 41.04 });

  await admin(withdrawApprovals, work);
  expect(await workIn(sample)).toEqual([]);
  expect(await bjørn()).toMatchObject({ transactionAmount: 4000, status: 40 });
  expect((await admin(listHours)).rows).toMatchObject([{ minutes: 50, hoursState: 'unapproved', approvedById: null }]);
});

test('approving twice at once books one entry, in either ledger', async () => {
  const sample = await sampleActivities();
  const { admin, ids, worked, withRole } = sample;
  const name = 'A long title '.repeat(7);
  const [club, church] = [await worked([ids.Anna], { name }), await worked([ids.Anna], { ledger: 'church' })];
  const other = await withRole(2);
  await Promise.all([
    admin(approveHours, { registrations: [...club.registrations, ...church.registrations] }),
    other(approveHours, { registrations: [...church.registrations, ...club.registrations] }),
  ]);
  expect(await workIn(sample)).toMatchObject([{ amount: 104.17, description: `${name.slice(0, 49)}…` }]);
  expect(await churchEntries(sample)).toMatchObject([{ kind: 'work', amount: 10_417, activityId: church.id }]);
  await admin(withdrawApprovals, church);
  expect(await churchEntries(sample)).toEqual([]);
});

test('hours are within their limits, for someone with a place, once the activity has started', async () => {
  const { plan, as, server, admin } = await sampleActivities();
  const { id } = await plan({ neededNumberOfParticipants: 1 });
  const [anna, cato] = [await as('Anna'), await as('Cato')];
  const own = { id, registrationIds: [(await anna(register, { id })).registrationId] };
  const reserve = { id, registrationIds: [(await cato(register, { id })).registrationId] };
  expect(await anna.refusal(setHours, { ...own, hours: 1 })).toBe('409 activityNotStarted');

  server.setClock(AFTERWARDS);
  expect(await anna.refusal(setHours, { ...own, hours: 24 })).toBe('400 aboveMaximum');
  expect(await anna.refusal(setHours, { ...own, minutes: 60 })).toBe('400 aboveMaximum');
  expect(await anna.refusal(setHours, { ...own, hours: 0, minutes: 0 })).toBe('400 noTimeWorked');
  expect(await cato.refusal(setHours, { ...reserve, hours: 1 })).toBe('409 reserveHasNoHours');
  expect(await cato.refusal(setHours, { ...own, hours: 1 })).toBe('404 notFound');

  const seen = await anna(setHours, { ...own, hours: 1, minutes: 30 });
  const registrations = await anna(setHours, { ...own, hours: 23, minutes: 59 });
  expect([seen[0].minutes, registrations[0].minutes]).toEqual([90, 1439]);
  expect(await admin.refusal(approveHours, { registrations: seen })).toBe('409 hoursChanged');

  await admin(approveHours, { registrations });
  for (const call of [setHours, clearHours, unregister])
    expect(await admin.refusal(call, { ...own, ...registrations[0], minutes: 5 })).toBe('409 hoursAreApproved');
});

test('where no approval is required, entering hours books them, until an organiser has withdrawn them', async () => {
  const sample = await sampleActivities();
  const work = await sample.worked([sample.ids.Anna], { isApprovalRequired: false });
  const anna = await sample.as('Anna');
  expect(await workIn(sample)).toMatchObject([{ amount: 104.17 }]);
  expect(await anna(setHours, { ...work, hours: 2 })).toMatchObject([{ hoursState: 'counted', amount: 250 }]);
  expect(await workIn(sample)).toMatchObject([{ amount: 250, hours: 2 }]);
  await anna(clearHours, work);
  expect(await workIn(sample)).toEqual([]);

  await anna(setHours, { ...work, hours: 20 });
  await sample.admin(withdrawApprovals, work);
  expect(await anna(setHours, { ...work, hours: 20 })).toMatchObject([{ hoursState: 'unapproved' }]);
  expect(await workIn(sample)).toEqual([]);
});

test("an organiser's own hours always need approval, and by someone else", async () => {
  const sample = await sampleActivities();
  const { ids, worked, withRole, as } = sample;
  const [hanna, clubAdmin] = [await as('Hanna'), await withRole(3)];
  const work = await worked([ids.Hanna, clubAdmin.personId], {
    isApprovalRequired: false,
    responsibleMember: ids.Hanna,
  });
  expect(work.registrations.map(({ hoursState }) => hoursState)).toEqual(['unapproved', 'unapproved']);
  for (const organiser of [hanna, clubAdmin]) {
    expect(await organiser.refusal(approveHours, work)).toBe('403 ownHours');
    expect(await organiser(countHoursToApprove)).toBe(1);
  }
  // The club administrator's refusal came second, and took back the approval before it.
  expect(await workIn(sample)).toEqual([]);
  await clubAdmin(approveHours, { registrations: [work.registrations[0]] });
  expect(await workIn(sample)).toMatchObject([{ userId: ids.Hanna }]);
});

test('a visitor, and someone in no club, get hours and no entry', async () => {
  const sample = await sampleActivities();
  const { plan, admin, ids, server, visitors } = sample;
  const { id } = await plan({ registrationScope: SCOPE.everybody, ledger: 'club', hourlyRate: 125 });
  const [visitor] = await visitors('Vera');
  const guest = await visitor(register, { id });
  const parent = await admin(register, { id, participantId: ids.Ingrid });
  server.setClock(AFTERWARDS);
  const registrations = [
    ...(await visitor(setHours, { id, registrationIds: [guest.registrationId], hours: 2 })),
    ...(await admin(setHours, { id, registrationIds: [parent.registrationId], hours: 1 })),
  ];
  expect((await admin.reply(approveHours, { registrations })).warnings).toEqual([
    { code: 'hoursWithoutClub', params: { name: 'Ingrid Lunde' } },
  ]);
  expect((await admin(listHours, { isApproved: true, sort: 'minutes' })).rows).toMatchObject([
    { minutes: 60, amount: null, isVisitor: false, seesPerson: true },
    { minutes: 120, amount: null, isVisitor: true, seesPerson: true },
  ]);
  // The host team's own administrator does not see the visitor's team.
  const host = await sample.withRole(2);
  expect((await host(listHours, { isApproved: true, sort: 'minutes' })).rows).toMatchObject([
    { seesPerson: true },
    { seesPerson: false },
  ]);
  expect([await workIn(sample), await churchEntries(sample)]).toEqual([[], []]);
});

test('a participant with no hours is not approved, and nothing is booked', async () => {
  const sample = await sampleActivities();
  const work = await sample.worked([sample.ids.Anna]);
  await sample.admin(clearHours, { id: work.id, registrationIds: work.registrationIds });
  expect(await sample.admin.refusal(approveHours, work)).toBe('409 noHoursToApprove');
  expect(await workIn(sample)).toEqual([]);
});
