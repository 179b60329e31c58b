import {
  addParticipants,
  getActivity,
  listCandidates,
  listRegistrations,
  register,
  removeParticipants,
  SCOPE,
  unregister,
  updateActivity,
  updateRegistration,
} from '@ajour/shared-domain/activities';
import { archiveMembers, eraseMember, updateMember } from '@ajour/shared-domain/people';
import { sampleActivities } from '../../../testing/sample-activities';

test.each(['members', 'visitors'])(
  'of three %s at once for two places one is a reserve, and is promoted when another cancels',
  async (who) => {
    const { plan, as, visitors, admin } = await sampleActivities();
    const names = ['Anna', 'Bjørn', 'Cato'];
    // Visitors never lock the team, so for them the activity's own lock is all there is.
    const people = who === 'members' ? await Promise.all(names.map(as)) : await visitors(...names);
    for (let round = 0; round < 3; round += 1) {
      const { id } = await plan({ neededNumberOfParticipants: 2, registrationScope: SCOPE.everybody });
      const replies = await Promise.all(people.map((person) => person(register, { id })));
      expect(replies.map(({ state }) => state).sort()).toEqual(['registered', 'registered', 'reserve']);

      const leaver = replies.findIndex(({ state }) => state === 'registered');
      await people[leaver](unregister, { id, registrationId: replies[leaver].registrationId });
      expect((await admin(listRegistrations, { id })).map(({ state }) => state)).toEqual(['registered', 'registered']);
    }
  },
);

test('registering twice, also at once, gives one registration', async () => {
  const { plan, as, roll } = await sampleActivities();
  const { id } = await plan();
  const anna = await as('Anna');
  const [first, second] = await Promise.all([anna(register, { id }), anna(register, { id })]);
  expect(second).toEqual(first);
  expect(await roll(id)).toEqual(['Anna registered']);
});

test('the reserve list moves up in order, and capacity never goes below those registered', async () => {
  const { plan, admin, ids, roll, as } = await sampleActivities();
  const { id } = await plan({ neededNumberOfParticipants: 1 });
  const participantIds = [ids.Hanna, ids.Cato, ids.Anna, ids.Geir, ids.Bjørn];
  const added = await admin(addParticipants, { id, participantIds });
  expect(added.map(({ reservePosition }) => reservePosition)).toEqual([null, 1, 2, 3, 4]);

  await admin(updateActivity, { id, neededNumberOfParticipants: 2 });
  await admin(removeParticipants, { id, registrationIds: [added[0].registrationId, added[2].registrationId] });
  expect(await roll(id)).toEqual(['Cato registered', 'Geir registered', 'Bjørn reserve']);
  expect((await (await as('Bjørn'))(getActivity, { id })).ownRegistrations).toMatchObject([{ reservePosition: 1 }]);

  expect(await admin.reply(updateActivity, { id, neededNumberOfParticipants: 1 })).toMatchObject({
    statusCode: 409,
    errors: [{ code: 'capacityBelowRegistered', params: { registered: 2 } }],
  });
  await admin(updateActivity, { id, infiniteNumberOfParticipants: true });
  expect(await roll(id)).toEqual(['Cato registered', 'Geir registered', 'Bjørn registered']);
});

test('0 means no places, and without a reserve list a full activity takes nobody', async () => {
  const { plan, admin, as, ids, roll } = await sampleActivities();
  const anna = await as('Anna');
  expect(await anna(register, await plan({ neededNumberOfParticipants: 0 }))).toMatchObject({ state: 'reserve' });

  const { id } = await plan({ neededNumberOfParticipants: 1, hasReserveList: false });
  expect(await admin.refusal(addParticipants, { id, participantIds: [ids.Cato, ids.Geir] })).toBe('409 noPlaces');
  await admin(register, { id, participantId: ids.Cato });
  expect((await anna(getActivity, { id })).signUp).toBe('noPlaces');
  expect(await anna.refusal(register, { id })).toBe('409 noPlaces');
  expect(await roll(id)).toEqual(['Cato registered']);
});

test('after the deadline only organisers change registrations', async () => {
  const { plan, as, ids, server, roll } = await sampleActivities();
  const { id } = await plan({ registrationDeadlineLocal: '2025-05-16T12:00', responsibleMember: ids.Hanna });
  const [anna, cato, hanna] = await Promise.all(['Anna', 'Cato', 'Hanna'].map(as));
  server.setClock('2025-05-16T10:00:00Z');
  const { registrationId } = await anna(register, { id, comment: 'By bike' });
  expect(await anna(updateRegistration, { id, registrationId, comment: 'By car' })).toMatchObject({
    comment: 'By car',
  });

  server.setClock('2025-05-16T10:00:01Z');
  expect((await cato(getActivity, { id })).signUp).toBe('deadlinePassed');
  expect(await cato.refusal(register, { id })).toBe('409 deadlinePassed');
  expect(await anna.refusal(unregister, { id, registrationId })).toBe('409 deadlinePassed');
  expect(await anna.refusal(updateRegistration, { id, registrationId })).toBe('409 deadlinePassed');

  expect((await hanna(listCandidates, { id, search: 'lunde' })).rows).toEqual([
    { personId: ids.Frida, displayName: 'Frida Lunde', clubName: 'Fjordvik Ungdom' },
    { personId: ids.Ingrid, displayName: 'Ingrid Lunde', clubName: null },
  ]);
  await hanna(addParticipants, { id, participantIds: [ids.Cato] });
  await hanna(unregister, { id, registrationId });
  expect(await roll(id)).toEqual(['Cato registered']);
});

test('a guardian acts for a child until the 18th birthday, and for nobody else', async () => {
  const { plan, as, ids, clubId, server } = await sampleActivities();
  const times = { startDateTimeLocal: '2031-03-01T10:00', endDateTimeLocal: '2031-03-01T12:00' };
  const { id } = await plan({ ...times, registrationScope: SCOPE.club, clubId });
  const ingrid = await as('Ingrid');
  server.setClock('2031-02-10T22:59:00Z');
  expect((await ingrid(getActivity, { id })).family).toEqual([{ personId: ids.Frida, displayName: 'Frida Lunde' }]);
  expect(await ingrid.refusal(register, { id })).toBe('403 outsideScope');
  expect(await ingrid.refusal(register, { id, participantId: ids.Anna })).toBe('403 noAccess');
  const { registrationId } = await ingrid(register, { id, participantId: ids.Frida });

  server.setClock('2031-02-10T23:00:00Z');
  expect(await ingrid.refusal(unregister, { id, registrationId })).toBe('404 notFound');
});

test('a reserve who is archived, erased or out of the club is passed over, and is ahead of nobody', async () => {
  const { plan, admin, as, ids, roll, clubId, otherClubId } = await sampleActivities();
  const { id } = await plan({ neededNumberOfParticipants: 1, registrationScope: SCOPE.club, clubId });
  await admin(addParticipants, { id, participantIds: [ids.Anna, ids.Bjørn, ids.Cato, ids.Geir, ids.Hanna] });
  await admin(archiveMembers, { personIds: [ids.Bjørn], isArchived: true });
  await admin(eraseMember, { personId: ids.Cato, displayName: 'Cato Ås' });
  await admin(updateMember, { personId: ids.Geir, clubId: otherClubId });
  expect((await (await as('Hanna'))(getActivity, { id })).ownRegistrations).toMatchObject([{ reservePosition: 1 }]);

  await admin(updateActivity, { id, neededNumberOfParticipants: 2 });
  expect(await roll(id)).toEqual([
    'Anna registered',
    'Bjørn reserve',
    'Erased reserve',
    'Geir reserve',
    'Hanna registered',
  ]);
});
