import { grantRole } from '@ajour/shared-domain/access';
import { addParticipants, approveHours, createActivity, SCOPE, setHours } from '@ajour/shared-domain/activities';
import { createOtherIncome, listOtherIncome, listPaymentReferences } from '@ajour/shared-domain/banking';
import { createContribution, listContributions } from '@ajour/shared-domain/church';
import { addClubTransaction, listClubTransactions } from '@ajour/shared-domain/clubs';
import { sendMessage } from '@ajour/shared-domain/messages';
import { createOrganization } from '@ajour/shared-domain/organizations';
import { createMember, eraseMember, moveMembersToTeam, updateMember } from '@ajour/shared-domain/people';
import { getPersonMoney, getPersonTimeline, search } from '@ajour/shared-domain/search';
import { createTenant, TENANTS_FEATURE, updateTenant, updateTenantMembers } from '@ajour/shared-domain/tenants';
import { sampleBank } from '../../testing/sample-bank';
import { statement } from '../../testing/statement-club';

/** Anna has money in both ledgers. One line is hers, one is split, and one waits. Lakeside is another church. */
async function parish() {
  const bank = await sampleBank();
  const { admin, server, teamId, clubId, ids, account, book, inClub, inChurch, withRole } = bank;
  const pay = (name: string, amount: number, description = '', transactionDate = '2025-05-15') =>
    admin(addClubTransaction, { clubId, userId: ids[name], transactionDate, amount, description });
  await pay('Anna', 1250.5, 'Camp 100%_"x"');
  await admin(createContribution, {
    teamId,
    memberId: ids.Anna,
    contributionDateTimeLocal: '2025-05-16',
    amount: 1250.5,
  });
  await account.upload(statement('2;777;Olga Nes;Autumn trip', '3;900;Per Vik;Twins dues', '4;1250,50;Turid Moe;Roof'));
  const [whole, split, waiting] = await account.lines();
  await book(whole, [inClub('Anna', 777)]);
  await book(split, [inClub('Frida', 400), inChurch('Ingrid', 500)]);
  await admin(createOtherIncome, { ledger: 'church', date: '2025-06-01', amount: 1250.5, giver: 'Town council' });
  await admin(updateMember, { personId: ids.Anna, cellPhone: '+47 912 34 567', middleName: 'Marie' });
  await admin(createMember, { firstName: 'Quiet', lastName: 'Lunde', cellPhone: '48000111' });

  const lakeside = await admin(createOrganization, {
    churchName: 'Lakeside',
    timeZone: 'America/Chicago',
    currency: 'USD',
  });
  const { personId: memberId } = await admin.inTeam(lakeside.teamId)(createMember, {
    firstName: 'Far',
    lastName: 'Lunde',
  });
  const gift = { teamId: lakeside.teamId, memberId, contributionDateTimeLocal: '2025-05-01', amount: 1250.5 };
  await admin(createContribution, gift);
  await admin(grantRole, { organizationId: lakeside.organizationId, roleId: 2, userId: memberId });

  const roles = {
    global: admin,
    administrator: await withRole(2),
    club: await withRole(3),
    church: await withRole(4),
    team: await withRole(6),
    auditor: await withRole(7),
    member: await server.as(ids.Anna),
    elsewhere: await server.as(memberId),
  };
  const titles = async (q: string, api = admin) => (await api(search, { q })).map(({ title }) => title).join(', ');
  /** What each role gets, without those who get nothing. */
  async function byRole(ask) {
    const answers = {};
    for (const [role, api] of Object.entries(roles)) answers[role] = (await ask(api)) || undefined;
    return answers;
  }
  const found = (q: string) => byRole((api) => titles(q, api));
  return { ...bank, pay, roles, titles, byRole, found, whole, split, waiting, lakeside };
}

const same = (answer: string, ...roles: string[]) => Object.fromEntries(roles.map((role) => [role, answer]));

test('each role finds what it may open, in every team of its own, and nothing else', async () => {
  const { admin, server, ids, teamId, clubId, roles, titles, found, addAccount, waiting, lakeside } = await parish();
  const everyPayment = 'Turid Moe, Town council, Anna Lunde, Anna Lunde';
  expect(await found('1 250,50')).toEqual({
    global: `${everyPayment}, Far Lunde`,
    ...same(everyPayment, 'administrator', 'auditor'),
    club: 'Anna Lunde',
    church: 'Town council, Anna Lunde',
    elsewhere: 'Far Lunde',
  });
  expect(await admin(search, { q: '1,250.50' })).toMatchObject([
    { kind: 'payment', id: waiting.id, teamId, mark: 'waiting', path: `/treasury/lines/${waiting.id}` },
    { mark: 'otherIncome', path: expect.stringMatching(/^\/treasury\/otherIncome\?.*entryId=1$/) },
    { date: '2025-05-16', path: expect.stringContaining('/contributions?') },
    { amount: 1250.5, path: `/club/${clubId}/team/${teamId}/clubTransactions?period=2025-05-15_2025-05-15&entryId=1` },
    { teamId: lakeside.teamId, teamName: 'Lakeside', currency: 'USD' },
  ]);

  const onlyOne = { entryId: 1, fromDate: '2025-01-01', toDate: '2025-12-31' };
  const lists = [
    admin(listClubTransactions, { ...onlyOne, clubId }),
    admin(listContributions, { ...onlyOne, teamId }),
    admin(listOtherIncome, { ...onlyOne, entryId: 2 }),
  ];
  expect((await Promise.all(lists)).map(({ rows }) => rows.map(({ amount }) => amount))).toEqual([
    [1250.5],
    [1250.5],
    [],
  ]);

  // A split's whole amount and text are the line's, which only those who see both ledgers may open.
  for (const q of ['900', 'twins', 'per vik'])
    expect(await found(q)).toEqual(same('Per Vik', 'global', 'administrator', 'auditor'));
  expect(await found('400')).toEqual(same('Frida Lunde', 'global', 'administrator', 'auditor', 'club'));
  // A line and the entry that is all of it are one payment.
  expect(await found('autumn')).toEqual(same('Anna Lunde', 'global', 'administrator', 'auditor', 'club'));
  const own = await addAccount({ name: 'Youth', servesChurch: false });
  await own.upload(statement('5;61;Stranger;Raffle'));
  expect(await found('raffle')).toEqual(same('Stranger', 'global', 'administrator', 'auditor', 'club'));

  const family = 'Anna Lunde, Frida Lunde, Ingrid Lunde';
  expect(await found('lunde')).toEqual({
    global: `${family}, Quiet Lunde, Far Lunde`,
    ...same(`${family}, Quiet Lunde`, 'administrator', 'church', 'team'),
    ...same(family, 'club', 'auditor'),
    elsewhere: 'Far Lunde',
  });
  for (const q of ['91234567', '0047 912 34 567', '(912) 34-567', 'anna marie lunde'])
    expect(await found(q)).toEqual(same('Anna Lunde', 'global', 'administrator', 'club', 'church', 'team'));
  expect(await found('BJORN@example')).toEqual(
    same('Bjørn Sæther', 'global', 'administrator', 'club', 'church', 'team'),
  );
  expect(await found('+47 480 00 111')).toEqual(same('Quiet Lunde', 'global', 'administrator', 'church', 'team'));
  const [{ reference }] = await roles.church(listPaymentReferences, { personId: ids.Anna });
  expect(await found(reference)).toEqual(same('Anna Lunde', 'global', 'administrator', 'church'));

  expect(await found('idrett')).toEqual(
    same('Fjordvik Idrett', 'global', 'administrator', 'club', 'church', 'team', 'auditor'),
  );
  expect((await roles.team(search, { q: 'ungdom' }))[0].path).toBe(`/administration/people?club=${clubId}`);
  const when = { startDateTimeLocal: '2025-07-16T18:00', endDateTimeLocal: '2025-07-16T21:00' };
  await admin(createActivity, { ...when, name: 'Club wash', registrationScope: SCOPE.club, clubId });
  await admin(createActivity, { ...when, name: 'Hidden wash', registrationScope: SCOPE.church, showInApp: false });
  expect(await found('hidden wash')).toEqual(same('Hidden wash', 'global', 'administrator', 'club', 'church'));
  expect([await titles('wash', roles.member), await titles('wash', roles.team)]).toEqual(['Club wash', '']);

  server.services.settings.features.push(TENANTS_FEATURE);
  const tenant = await admin(createTenant, { name: 'Clubs only' });
  await admin(updateTenant, { id: tenant.id, moduleNames: ['mfe-clubs'] });
  await admin(updateTenantMembers, {
    id: tenant.id,
    memberIdsToAdd: [roles.administrator.personId],
    memberIdsToDelete: [],
  });
  const limited = await Promise.all(['1250.5', 'lunde', 'wash', 'twins'].map((q) => titles(q, roles.administrator)));
  expect(limited).toEqual(['Anna Lunde', '', '', '']);
  await admin(updateTenant, { id: tenant.id, moduleNames: ['mfe-admin'] });
  expect((await roles.administrator(getPersonMoney, { personId: ids.Anna })).ledgers).toEqual([]);
  expect((await roles.administrator(getPersonTimeline, { personId: ids.Anna })).rows).toEqual([]);
});

test('text stays text, the best hits come first, and an erased person is gone', async () => {
  const { admin, ids, pay, titles } = await parish();
  for (const q of ['%', '_', '100%_"x', 'camp 100%']) expect([q, await titles(q)]).toEqual([q, 'Anna Lunde']);
  for (const q of ['%%', 'a_na', "' or 1=1 --", '\\', '\u0301']) expect([q, await titles(q)]).toEqual([q, '']);
  expect(await admin.refusal(search, { q: 'x'.repeat(201) })).toBe('400 tooManyCharacters');
  expect([await titles('BJORN saether'), await titles('1010')]).toEqual(['Bjørn Sæther', 'Łukasz Dąbrowski']);

  await pay('Geir', 200, '', '2025-01-02');
  for (let day = 1; day <= 21; day++) await pay('Hanna', 200, '', `2025-02-${String(day).padStart(2, '0')}`);
  await pay('Cato', 35, 'Invoice 200', '2025-06-30');
  const many = await admin(search, { q: '200' });
  expect([many.length, many[0].date, many.at(-1).date]).toEqual([20, '2025-02-21', '2025-02-02']);
  expect([await titles('geir 200'), await titles('invoice 200')]).toEqual(['Geir Øvrebø', 'Cato Ås']);

  await admin(eraseMember, { personId: ids.Anna, displayName: 'Anna Lunde' });
  for (const q of ['anna lunde', '91234567', '1001', 'lunde 777']) expect([q, await titles(q)]).toEqual([q, '']);
  const [kept] = await admin(search, { q: '777' });
  expect([kept.amount, await titles(kept.title)]).toEqual([777, '']);
});

test("a person's page shows each viewer the money, hours and messages that are theirs to see", async () => {
  const { admin, server, ids, roles, byRole, whole, clubTarget, churchTarget, lakeside } = await parish();
  const personId = ids.Anna;
  await clubTarget('Anna', 5000);
  await churchTarget('Anna', 12000);
  const when = { startDateTimeLocal: '2025-07-02T18:00', endDateTimeLocal: '2025-07-02T21:00' };
  const work = { ...when, name: 'Car wash', registrationScope: SCOPE.church, ledger: 'club', hourlyRate: 120 } as const;
  const { id } = await admin(createActivity, { ...work, isApprovalRequired: true });
  const [{ registrationId }] = await admin(addParticipants, { id, participantIds: [personId] });
  server.setClock('2025-07-03');
  await admin(setHours, { id, registrationIds: [registrationId], minutes: 30 });
  await admin(approveHours, { registrations: [{ registrationId }] });
  const toAnna = { audience: 'people', personIds: [personId], text: 'Hello' } as const;
  await admin(sendMessage, { ...toAnna, topic: 'Hi {firstName}' });
  await admin(sendMessage, { ...toAnna, topic: 'Dues', text: '{amountDue}', ledger: 'club' });

  const timelineOf = (who: number) => async (api) => {
    const { statusCode } = await api.reply(getPersonTimeline, { personId: who });
    if (statusCode !== 200) return statusCode;
    const { rows } = await api(getPersonTimeline, { personId: who });
    return rows.map(({ amount, text, path }) => `${amount ?? text}${path ? '*' : ''}`).join(' ');
  };
  expect(await byRole(timelineOf(personId))).toEqual({
    ...same('Dues* Hi Anna* 60* 777* 1250.5 1250.5', 'global', 'administrator'),
    club: 'Dues* 60* 777 1250.5',
    church: 'Hi Anna* Car wash* 1250.5',
    team: 'Hi Anna*',
    auditor: '60 777* 1250.5 1250.5',
    member: 403,
    elsewhere: 404,
  });
  expect(await roles.auditor(getPersonTimeline, { personId, limit: 1, offset: 1 })).toMatchObject({
    rows: [{ kind: 'payment', clubName: 'Fjordvik Ungdom', path: `/treasury/lines/${whole.id}` }],
    page: { total: 4 },
  });

  expect(await roles.auditor(getPersonMoney, { personId })).toMatchObject({
    displayName: 'Anna Lunde',
    isAdministered: false,
    ledgers: [{ cashThisYear: 2027.5 }, { cashThisYear: 1250.5 }],
    periods: [
      { ledger: 'club', target: 5000, paid: 2087.5, due: 3000, overdue: 912.5, status: 41.75 },
      { ledger: 'church', target: 12000, paid: 1250.5 },
    ],
  });
  const ledgersFor = async (api) => (await api(getPersonMoney, { personId })).periods.map(({ ledger }) => ledger);
  expect(await Promise.all([roles.club, roles.church, roles.team].map(ledgersFor))).toEqual([['club'], ['church'], []]);
  const [quiet] = await admin(search, { q: 'quiet' });
  for (const api of [roles.club, roles.auditor])
    expect(await api.refusal(getPersonMoney, { personId: quiet.id })).toMatch(/^404/);

  // The old team's books go on naming her, and the new team sees none of them.
  await admin(moveMembersToTeam, { personIds: [personId], teamId: lakeside.teamId });
  expect(await byRole(timelineOf(personId))).toMatchObject({
    church: 'Hi Anna* Car wash* 1250.5',
    team: 404,
    elsewhere: undefined,
  });
  expect(await roles.club(getPersonMoney, { personId })).toMatchObject({ hasMovedOn: true, isAdministered: false });
  expect(await roles.club(search, { q: '777' })).toMatchObject([{ title: 'Anna Lunde' }]);
});
