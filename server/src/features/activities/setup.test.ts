import {
  approveHours,
  createActivity,
  deleteActivity,
  getActivity,
  getActivityCalendar,
  listActivities,
  register,
  SCOPE,
  updateActivity,
  withdrawApprovals,
} from '@ajour/shared-domain/activities';
import { listClubTransactions } from '@ajour/shared-domain/clubs';
import { sampleActivities } from '../../testing/sample-activities';

test('an activity has its defaults, and bad input is refused by field', async () => {
  const { plan, admin } = await sampleActivities();
  const activity = await plan();
  expect(activity).toMatchObject({
    startDateTimeLocal: '2025-05-16T18:00:00',
    start: '2025-05-16T16:00:00.000Z',
    deadline: '2025-05-16T16:00:00.000Z',
    neededNumberOfParticipants: 10,
    hasReserveList: true,
    showInApp: true,
    createdByDisplayName: 'Alma Admin',
  });
  for (const [fields, refusal] of [
    [{ name: ' ' }, '400 required'],
    [{ name: 'x'.repeat(101) }, '400 tooManyCharacters'],
    [{ startDateTimeLocal: '2025-05-16T21:01' }, '400 activityStartsAfterEnd activityEndsBeforeStart'],
    [{ registrationDeadlineLocal: '2025-05-17' }, '400 deadlineAfterEnd'],
    [{ neededNumberOfParticipants: -1 }, '400 belowMinimum'],
    [{ registrationScope: 3 }, '400 notAChoice'],
    [{ registrationScope: SCOPE.club }, '400 required'],
    [{ ledger: 'club' }, '400 required'],
    [{ ledger: 'club', hourlyRate: 1_000_000.01 }, '400 aboveMaximum'],
    [{ responsibleMember: 999 }, '404 notFound'],
  ] as const)
    expect(await admin.refusal(createActivity, { ...activity, ...fields })).toBe(refusal);

  await admin(updateActivity, { ...activity, location: 'The yard' });
  expect(await admin.refusal(updateActivity, activity)).toBe('409 staleVersion');
});

test("choosing a ledger or its rate needs that ledger's role", async () => {
  const { plan, withRole, admin } = await sampleActivities();
  const [clubAdmin, churchAdmin] = [await withRole(3), await withRole(4)];
  await expect(plan({ ledger: 'church', hourlyRate: 1 }, clubAdmin)).rejects.toThrow('403');
  const { id } = await plan({ ledger: 'club', hourlyRate: 125 }, clubAdmin);
  for (const change of [{ hourlyRate: 500 }, { ledger: 'none' }, { ledger: 'church' }])
    expect(await churchAdmin.refusal(updateActivity, { id, ...change })).toBe('403 ledgerRoleNeeded');

  const seen = await churchAdmin(getActivity, { id });
  expect(seen.hourlyRate).toBeNull();
  await churchAdmin(updateActivity, { ...seen, name: 'Bus wash' });
  expect(await admin(getActivity, { id })).toMatchObject({ name: 'Bus wash', ledger: 'club', hourlyRate: 125 });
});

test('approved hours fix the rate, ledger and date, and the activity can be cancelled but not deleted', async () => {
  const { worked, admin, ids, clubId } = await sampleActivities();
  const work = await worked([ids.Anna]);
  const { id } = work;
  await admin(approveHours, work);
  const changes = [{ hourlyRate: 130 }, { ledger: 'church' }, { startDateTimeLocal: '2025-05-15T18:00' }] as const;
  for (const change of changes)
    expect(await admin.refusal(updateActivity, { id, ...change })).toBe('409 frozenByApprovals');
  expect(await admin.refusal(deleteActivity, { id })).toBe('409 activityHasHours');

  await admin(updateActivity, { id, isCancelled: true, startDateTimeLocal: '2025-05-16T17:00' });
  expect(await admin.refusal(register, { id, participantId: ids.Cato })).toBe('409 activityCancelled');
  expect((await admin(listClubTransactions, { clubId })).rows).toHaveLength(1);

  await admin(withdrawApprovals, work);
  for (const change of changes) await admin(updateActivity, { id, ...change });
  await admin(deleteActivity, { id });
  expect(await admin.refusal(getActivity, { id })).toBe('404 notFound');
});

test("the overview groups by the viewer's team zone, searches, and pages what is finished", async () => {
  const { plan, admin, server, visitors } = await sampleActivities();
  for (const [name, day] of [
    ['Rydding på låven', 14],
    ['Kiosk', 16],
    ['100% fun', 19],
    ['Bazaar', 25],
    ['Camp', 26],
  ] as const) {
    const times = { startDateTimeLocal: `2025-05-${day}T18:00`, endDateTimeLocal: `2025-05-${day}T21:00` };
    await plan({ name, ...times, registrationScope: SCOPE.everybody });
  }
  const [inChicago] = await visitors('Vera');
  // Monday has begun in Oslo, and it is still Sunday in Chicago.
  server.setClock('2025-05-18T22:00:00Z');
  const groupsOf = async (api: typeof admin) => (await api(listActivities)).rows.map(({ group }) => group);
  expect(await groupsOf(admin)).toEqual(['finished', 'finished', 'today', 'thisWeek', 'next']);
  expect(await groupsOf(inChicago)).toEqual(['finished', 'finished', 'next', 'next', 'next']);

  expect(await admin(listActivities, { isFinished: true, limit: 1, offset: 1 })).toMatchObject({
    rows: [{ name: 'Rydding på låven' }],
    page: { total: 2 },
  });
  expect((await admin(listActivities, { search: 'LÅVEN' })).rows).toMatchObject([{ name: 'Rydding på låven' }]);
  expect((await admin(listActivities, { search: '%', isFinished: false })).rows).toMatchObject([{ name: '100% fun' }]);
});

test('the calendar file has the moment in UTC, keeps text as text, and follows a cancellation', async () => {
  const { plan, admin } = await sampleActivities();
  const { id } = await plan({ name: 'Dugnad; kaffe, kaker', description: 'One\r\nEND:VEVENT' });
  const linesOf = async () =>
    Buffer.from((await admin(getActivityCalendar, { id })).bytes)
      .toString()
      .split('\r\n');
  const uid = `UID:activity-${id}@127.0.0.1:3000`;
  expect(await linesOf()).toEqual(
    expect.arrayContaining([
      uid,
      'DTSTART:20250516T160000Z',
      'DTEND:20250516T190000Z',
      'SUMMARY:Dugnad\\; kaffe\\, kaker',
      'DESCRIPTION:One\\nEND:VEVENT',
    ]),
  );
  await admin(updateActivity, { id, isCancelled: true });
  expect(await linesOf()).toEqual(expect.arrayContaining([uid, 'SEQUENCE:1', 'STATUS:CANCELLED']));
});
