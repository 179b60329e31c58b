import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { getProfile, grantRole } from '@ajour/shared-domain/access';
import { createAccountLink } from '@ajour/shared-domain/accounts';
import { createActivity, register, SCOPE } from '@ajour/shared-domain/activities';
import { createContribution } from '@ajour/shared-domain/church';
import { addClubTransaction, getMemberStatusReport } from '@ajour/shared-domain/clubs';
import { clubTransactionsImport, peopleImport } from '@ajour/shared-domain/imports';
import { sendMessage } from '@ajour/shared-domain/messages';
import {
  archiveMembers,
  createMember,
  eraseMember,
  getMember,
  listTeamMembers,
  mergeMembers,
  updateMember,
} from '@ajour/shared-domain/people';
import { createLogin } from '#core/directory';
import { oidcAdapter } from '#features/sign-in';
import { Context } from '#platform/calls';
import { importFile, sample, verifyFile, workedExample } from '../../../testing/sample-club';
import { sampleDemo } from '../../../testing/sample-demo';
import { columnsHolding } from '../../../testing/search-database';

const figures = async ({ admin, inSeason }) =>
  (await admin(getMemberStatusReport, inSeason))
    .map(({ personId, status, targetAmount, transactionAmount, isCountedInAksjon, isOnTrack }) => ({
      personId,
      status,
      targetAmount,
      transactionAmount,
      isCountedInAksjon,
      isOnTrack,
    }))
    .sort((one, other) => one.personId - other.personId);

test('nothing in the database names an erased person, no figure moves, and their old files book nothing', async () => {
  const club = await workedExample();
  const { server, admin, ids, clubId, teamId, organizationId } = club;
  const personId = ids.Bjørn;
  const payments = 'externalId,name,date,amount,description\n1002,Bjørn Sæther,2025-03-03,70,Kake til tante Agathe';
  await importFile(admin, clubTransactionsImport, payments, { clubId });
  await verifyFile(admin, clubTransactionsImport, Buffer.from(payments, 'utf16le'), { clubId });
  await admin(updateMember, { personId, cellPhone: '+47 912 34 567', address1: 'Ravnefjellet 7' });
  const renamed = { personId, lastName: 'Kvalheim', email: 'bk@example.net' };
  await admin.reply(updateMember, renamed, { 'idempotency-key': 'one' });
  const twin = await admin(createMember, { firstName: 'Bjørnar', lastName: 'Tvilling', email: 'tv@example.net' });
  await admin(mergeMembers, { personId, duplicateId: twin.personId });

  const login = await Context.system(server.services).write((ctx) =>
    createLogin(ctx, { name: 'bamse@example.com', personId }),
  );
  const sessions = oidcAdapter(server.services.store, 'Interaction');
  await sessions.upsert('session', { accountId: String(login.id), params: { login_hint: login.name } }, 600);
  await sessions.upsert('begun', { params: { login_hint: login.name } }, 600);
  await admin(grantRole, { organizationId, roleId: 3, userId: personId });
  await admin(createAccountLink, { personId });
  const himself = await server.as(personId);
  const activity = await admin(createActivity, {
    name: 'Dugnad hos Bjørn Kvalheim',
    description: 'Ring 91234567, eller\nBK@example.net',
    startDateTimeLocal: '2025-05-16T18:00',
    endDateTimeLocal: '2025-05-16T21:00',
    registrationScope: SCOPE.church,
    showInApp: true,
  });
  await himself(register, { id: activity.id, comment: 'Har nøtteallergi' });
  const entry = { clubId, userId: ids.Anna, transactionDate: '2025-05-01', amount: 5 };
  const mention = await admin(addClubTransaction, { ...entry, description: 'Fra SAETHER, BJOERN og Bjørnar Tvilling' });
  const gift = { teamId, memberId: personId, contributionDateTimeLocal: '2025-03-01', amount: 100 };
  await admin(createContribution, { ...gift, description: 'Til tante Agathe' });

  const draft = {
    audience: 'people',
    personIds: [personId],
    topic: 'Hei Bjørn',
    text: 'Hvordan går det med Agathe?',
  };
  await admin(sendMessage, draft);
  await admin(sendMessage, {
    audience: 'club',
    clubId,
    topic: 'Takk til Bjørn Sæther',
    text: 'Ring 912 34 567',
  });

  const traces =
    /bj(ø|o|oe)rn|s(æ|ae)ther|kvalheim|tvilling|(bk|tv|bamse)@|912 ?34 ?567|ravnefjell|agathe|allergi|1995-07-02/i;
  expect((await columnsHolding(server, traces)).length).toBeGreaterThan(20);
  const before = await figures(club);
  await admin(eraseMember, { personId, displayName: 'bjørn  kvalheim' });

  expect(await columnsHolding(server, traces)).toEqual([]);
  const { data } = server.location;
  expect(readdirSync(data).filter((file) => traces.test(readFileSync(join(data, file), 'utf8')))).toEqual([]);
  expect(await figures(club)).toEqual(before);
  expect(await himself.refusal(getProfile)).toBe('401 notSignedIn');
  expect(await admin(getMember, { personId })).toMatchObject({ displayName: `Erased person ${personId}`, roles: [] });
  const others = server.services.store.read.selectFrom('clubTransactions').selectAll().where('id', '=', mention.id);
  expect(await others.executeTakeFirst()).toMatchObject({ description: 'Fra […] og […]', version: 1 });
  expect((await admin.reply(updateMember, renamed, { 'idempotency-key': 'one' })).data).toBeNull();

  for (const file of [payments, sample('payments/clean.csv')])
    expect((await importFile(admin, clubTransactionsImport, file, { clubId })).summary.import).toBe(0);
  expect((await importFile(admin, peopleImport, sample('people.csv'))).summary).toMatchObject({
    import: 0,
    ignored: 1,
  });
  const later = await verifyFile(admin, clubTransactionsImport, 'externalId,date,amount\n1002,2025-05-05,9', {
    clubId,
  });
  expect(later.importValidationErrors).toMatchObject([{ code: 'personErased' }]);
  expect(await figures(club)).toEqual(before);
  await admin(eraseMember, { personId: ids.Siri, displayName: 'Siri Holm' });
  expect(await columnsHolding(server, traces)).toEqual([]);

  await admin(createMember, { firstName: 'Came', lastName: 'Back', externalId: '1002', clubId });
  expect((await importFile(admin, clubTransactionsImport, payments, { clubId })).summary.import).toBe(0);
});

test('a household keeps its status, its shared address and its surname, and a namesake their name', async () => {
  const club = await workedExample();
  const { server, admin, ids, clubId, withRole, organizationId } = club;
  const namesake = await admin(createMember, { firstName: 'Erik', lastName: 'Wójcik', clubId });
  const pay = async (userId: number, description: string) =>
    (await admin(addClubTransaction, { clubId, userId, transactionDate: '2025-05-01', amount: 1, description })).id;
  const entries = [
    await pay(ids.Dina, 'Til Erik fra wojcik@example.org, Dina Wójcik'),
    await pay(namesake.personId, 'Erik Wójcik'),
    await pay(ids.Anna, 'Erik Wojcik, Erik Hansen, Frederik Wójcik'),
  ];
  const before = await figures(club);
  const erik = { personId: ids.Erik, displayName: 'Erik Wójcik' };

  const administrator = await withRole(2);
  expect(await (await withRole(3, 4, 6)).refusal(eraseMember, erik)).toBe('403 noAccess');
  expect(await administrator.refusal(eraseMember, { ...erik, displayName: 'Erik' })).toBe('400 eraseNameDiffers');
  expect(await administrator.refusal(eraseMember, { ...erik, personId: administrator.personId })).toBe('403 eraseSelf');
  await admin(grantRole, { organizationId, roleId: 1, userId: ids.Siri });
  expect(await administrator.refusal(eraseMember, { personId: ids.Siri, displayName: 'Siri Holm' })).toBe(
    '403 invitationOpensRole',
  );
  await administrator(eraseMember, erik);

  expect(await figures(club)).toEqual(before);
  const stored = server.services.store.read.selectFrom('clubTransactions').select('description');
  expect((await stored.where('id', 'in', entries).orderBy('id').execute()).map((row) => row.description)).toEqual([
    'Til […] fra wojcik@example.org, Dina Wójcik',
    'Erik Wójcik',
    '[…], Erik Hansen, Frederik Wójcik',
  ]);
  expect((await admin(listTeamMembers, { search: 'wojcik' })).rows).toMatchObject([
    { firstName: 'Dina', email: 'wojcik@example.org' },
    { personId: namesake.personId },
  ]);
  for (const [call, input] of [
    [eraseMember, erik],
    [updateMember, { personId: ids.Erik, firstName: 'Erik' }],
    [archiveMembers, { personIds: [ids.Erik], isArchived: false }],
    [createAccountLink, erik],
    [mergeMembers, { personId: namesake.personId, duplicateId: ids.Erik }],
  ])
    expect(await admin.refusal(call, input)).toBe('409 personErased');
});

test("erasing the demo's personas, who have something in every area, leaves no trace of them", async () => {
  const { server, world } = await sampleDemo();
  const { personas, teams } = world;
  const admin = (await server.as(personas.globalAdmin)).inTeam(1);
  const everyone = teams.flatMap(({ people }) => people);
  const { globalAdmin: _, ...erased } = personas;
  const traces: string[] = [];
  for (const personId of Object.values(erased)) {
    const { displayName, email, loginName } = await admin(getMember, { personId });
    await admin(eraseMember, { personId, displayName });
    const hasNamesake = everyone.some((other) => other.displayName === displayName && other.personId !== personId);
    traces.push(...(hasNamesake ? [] : [displayName, email, loginName].filter(Boolean)));
  }
  expect(traces.length).toBeGreaterThan(10);
  expect(await columnsHolding(server, new RegExp(`(?<![\\w-])(${traces.join('|')})(?!\\p{L})`, 'iu'))).toEqual([]);
});
