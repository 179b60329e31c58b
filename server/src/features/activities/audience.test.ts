import { grantRole } from '@ajour/shared-domain/access';
import {
  addParticipants,
  approveHours,
  countHoursToApprove,
  deleteActivity,
  getActivity,
  getActivityCalendar,
  listActivities,
  listCandidates,
  listHours,
  listRegistrations,
  register,
  SCOPE,
  setHours,
  unregister,
  updateActivity,
  withdrawApprovals,
} from '@ajour/shared-domain/activities';
import { listOrganizations } from '@ajour/shared-domain/organizations';
import { sampleActivities } from '../../testing/sample-activities';
import type { Api } from '../../testing/test-server';

const seenBy = async (api: Api) => (await api(listActivities)).rows.map(({ name }) => name);

test('someone outside the scope neither sees an activity nor can register', async () => {
  const { plan, as, visitors, clubId, admin, ids } = await sampleActivities();
  const club = await plan({ name: 'Club', registrationScope: SCOPE.club, clubId });
  const church = await plan({ name: 'Church' });
  const open = await plan({ name: 'Everybody', registrationScope: SCOPE.everybody });
  const hidden = await plan({ name: 'Hidden', registrationScope: SCOPE.everybody, showInApp: false });
  const [anna, siri, [visitor]] = [await as('Anna'), await as('Siri'), await visitors('Vera')];

  expect(await seenBy(admin)).toEqual(['Club', 'Church', 'Everybody', 'Hidden']);
  expect(await seenBy(anna)).toEqual(['Club', 'Church', 'Everybody']);
  expect(await seenBy(siri)).toEqual(['Church', 'Everybody']);
  expect(await seenBy(visitor)).toEqual(['Everybody']);
  for (const [api, { id }] of [
    [siri, club],
    [visitor, church],
    [anna, hidden],
    [visitor, hidden],
  ] as const)
    for (const call of [getActivity, getActivityCalendar, listRegistrations, register])
      expect(await api.refusal(call, { id })).toBe('404 notFound');

  expect(await admin.refusal(register, { id: club.id, participantId: ids.Siri })).toBe('403 outsideScope');
  expect(await admin.refusal(register, { id: open.id, participantId: visitor.personId })).toBe('404 notFound');
  await admin(register, { id: hidden.id, participantId: ids.Siri });
  expect(await seenBy(siri)).toContain('Hidden');

  await visitor(register, { id: open.id });
  expect(await admin.refusal(updateActivity, { id: open.id, registrationScope: SCOPE.church })).toBe(
    '409 registeredOutsideScope',
  );
});

test('a member sees names only once registered, and nothing more of the others', async () => {
  const { plan, as, ids, admin } = await sampleActivities();
  const { id } = await plan({ responsibleMember: ids.Hanna });
  const { registrationId } = await admin(register, { id, participantId: ids.Cato, comment: 'Allergic to nuts' });
  const anna = await as('Anna');
  const everything = [
    await anna(listActivities),
    await anna(getActivity, { id }),
    await anna(listRegistrations, { id }),
  ];
  expect(JSON.stringify(everything)).not.toMatch(/Cato|Hanna|Alma/);

  const own = await anna(register, { id });
  expect(await anna(listRegistrations, { id })).toEqual([
    {
      registrationId,
      participantId: ids.Cato,
      participantDisplayName: 'Cato Ås',
      state: 'registered',
      seesPerson: false,
    },
    own,
  ]);
  expect((await anna(getActivity, { id })).responsibleMemberDisplayName).toBe('Hanna Müller');
  expect(await anna.refusal(unregister, { id, registrationId })).toBe('404 notFound');
});

test("an open activity gives another team's administrator, like a team administrator, no more than a member", async () => {
  const { worked, ids, visitors, admin, withRole } = await sampleActivities();
  const { id, registrationIds, registrations } = await worked([ids.Anna], { registrationScope: SCOPE.everybody });
  const [visitor] = await visitors('Vera');
  const { organizationId } = (await admin(listOrganizations)).find(({ churchName }) => churchName === 'Lakeside');
  await admin(grantRole, { organizationId, roleId: 2, userId: visitor.personId });

  for (const api of [visitor, await withRole(6)]) {
    expect(await api(getActivity, { id })).toMatchObject({ hourlyRate: null, isOrganiser: false, mayEdit: false });
    expect(await api(listRegistrations, { id })).toEqual([]);
    expect([(await api(listHours)).rows, await api(countHoursToApprove)]).toEqual([[], 0]);
    const input = { id, name: 'Mine', registrationIds, registrations, participantIds: [ids.Cato], hours: 1 };
    const calls = [updateActivity, deleteActivity, listCandidates, addParticipants, setHours];
    for (const call of [...calls, approveHours, withdrawApprovals])
      expect([call.path, await api.refusal(call, input)]).toEqual([call.path, expect.stringMatching(/^40[34] /)]);
  }
});

test("a participant who may read the team's people is told so for each name, and not for a visitor's", async () => {
  const { plan, as, ids, visitors, withRole } = await sampleActivities();
  const { id } = await plan({ registrationScope: SCOPE.everybody });
  const [visitor] = await visitors('Vera');
  const reader = await withRole(6);
  for (const api of [await as('Anna'), visitor, reader]) await api(register, { id });

  const [anna, vera] = await reader(listRegistrations, { id });
  expect(anna).toMatchObject({ participantId: ids.Anna, seesPerson: true });
  expect(vera).toMatchObject({ participantId: visitor.personId, seesPerson: false });
  expect(anna).not.toHaveProperty('minutes');
});

test('the responsible member organises their own activity, sees no amounts, and cannot change its setup', async () => {
  const { worked, ids, as, withRole } = await sampleActivities();
  const theirs = await worked([ids.Anna], { responsibleMember: ids.Hanna });
  const other = await worked([ids.Cato]);
  const hanna = await as('Hanna');

  expect((await hanna(listHours)).rows).toMatchObject([{ participantId: ids.Anna, minutes: 50, amount: null }]);
  expect(await hanna.refusal(approveHours, other)).toBe('403 noAccess');
  expect(await hanna.refusal(updateActivity, { id: theirs.id, name: 'Mine' })).toBe('403 noAccess');
  await hanna(approveHours, theirs);

  const amountsFor = async (api: Api) => (await api(listHours, { isApproved: true })).rows.map(({ amount }) => amount);
  expect(await amountsFor(await withRole(3))).toEqual([104.17]);
  expect(await amountsFor(await withRole(4))).toEqual([null]);
  expect(await (await as('Anna'))(getActivity, theirs)).toMatchObject({
    hourlyRate: 125,
    ownRegistrations: [{ amount: 104.17, approvedById: ids.Hanna }],
  });
});
