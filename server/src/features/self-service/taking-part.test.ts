import { createActivity, register, SCOPE } from '@ajour/shared-domain/activities';
import { createContribution, createMemberTarget, createTargetType } from '@ajour/shared-domain/church';
import { addClubTransaction } from '@ajour/shared-domain/clubs';
import {
  getOwnOverview,
  listOpenActivities,
  listOpenFunds,
  saveClubPaymentInstructions,
} from '@ajour/shared-domain/self-service';
import { workedExample } from '../../testing/sample-club';

test('the overview counts months on track, marks a milestone for some weeks, and says what the money is for', async () => {
  const { server, admin, clubId, ids } = await workedExample();
  const overviewOf = async (name: string) => (await server.as(ids[name]))(getOwnOverview);
  const record = async (name: string) => {
    const [{ trackRecord }] = (await overviewOf(name)).accounts;
    return [trackRecord.monthsOnTrack, trackRecord.milestone];
  };
  // Bjørn missed January, Dina is on track through her husband's payment of 30 April, and Hanna is behind.
  expect([await record('Anna'), await record('Bjørn'), await record('Dina'), await record('Hanna')]).toEqual([
    [4, null],
    [3, null],
    [1, 50],
    [0, 25],
  ]);
  await admin(addClubTransaction, { clubId, userId: ids.Bjørn, transactionDate: '2025-05-15', amount: 6000 });
  expect(await record('Bjørn')).toEqual([3, 100]);
  server.setClock('2025-06-20');
  expect(await record('Bjørn')).toEqual([4, null]);

  await admin(saveClubPaymentInstructions, { clubId, howToPay: '', contact: '', purpose: 'The summer camp' });
  await admin(saveClubPaymentInstructions, { clubId, howToPay: 'Cash', contact: '' });
  expect((await overviewOf('Anna')).accounts).toMatchObject([{ purpose: 'The summer camp' }]);
  expect((await overviewOf('Frida')).proposals).toMatchObject([{ amount: 2000, months: 10 }]);
});

test("a fund shows its own words, and its sum only once that tells nobody's gift", async () => {
  const { server, admin, teamId, ids } = await workedExample();
  const purpose = { targetTypeDescription: '<p>A <b>dry</b> hall</p>' };
  const { id } = await admin(createTargetType, { teamId, name: 'Roof', priority: 1, goal: 1000, ...purpose });
  await admin(createTargetType, { teamId, name: 'General', priority: 2 });
  const give = (name: string) =>
    admin(createContribution, {
      teamId,
      memberId: ids[name],
      fundId: id,
      contributionDateTimeLocal: '2025-05-01',
      amount: 100,
    });
  const anna = await server.as(ids.Anna);
  for (const name of ['Bjørn', 'Cato', 'Dina', 'Hanna']) await give(name);
  expect(await anna(listOpenFunds)).toEqual([{ id, name: 'Roof', purpose: 'A dry hall', goal: 1000, raised: null }]);
  await give('Geir');
  expect(await anna(listOpenFunds)).toMatchObject([{ raised: 500 }]);

  const dates = { startDateTimeLocal: '2025-07-01', endDateTimeLocal: '2025-12-31' };
  await admin(createMemberTarget, {
    teamId,
    memberId: ids.Anna,
    targetTypeId: id,
    ...dates,
    proposedTargetAmount: 600,
  });
  expect((await anna(getOwnOverview)).proposals).toMatchObject([{ months: 6, purpose: purpose.targetTypeDescription }]);
});

test('open activities are those that the person can still join, with what their hours would be worth', async () => {
  const { server, admin, otherClubId, ids } = await workedExample();
  const add = (name: string, fields = {}) =>
    admin(createActivity, {
      name,
      startDateTimeLocal: '2025-05-20T18:00',
      endDateTimeLocal: '2025-05-20T20:30',
      registrationScope: SCOPE.church,
      ledger: 'club',
      hourlyRate: 125,
      ...fields,
    });
  const { id } = await add('Raking', { neededNumberOfParticipants: 1 });
  await add('Camp', { endDateTimeLocal: '2025-05-23T12:00', infiniteNumberOfParticipants: true });
  await add('Hidden', { showInApp: false });
  await add('Closed', { registrationDeadlineLocal: '2025-05-10T12:00' });
  await add('Elsewhere', { registrationScope: SCOPE.club, clubId: otherClubId });
  const ingrid = await server.as(ids.Ingrid);
  const offered = async (personId: number) =>
    (await ingrid(listOpenActivities, { personId })).activities.map((one) => [
      one.name,
      one.placesLeft,
      one.hourlyRate,
      one.worth,
    ]);

  expect(await offered(ids.Frida)).toEqual([
    ['Raking', 1, 125, 312.5],
    ['Camp', null, 125, null],
  ]);
  await ingrid(register, { id, participantId: ids.Frida });
  expect(await offered(ids.Frida)).toHaveLength(1);
  // Ingrid is in no club, so her hours would count nowhere.
  expect((await offered(ids.Ingrid))[0]).toEqual(['Raking', 0, null, null]);
  expect(await ingrid.refusal(listOpenActivities, { personId: ids.Anna })).toBe('404 notFound');
});
