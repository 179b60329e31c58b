import { getProfile, grantRole } from '@ajour/shared-domain/access';
import { createAccountLink } from '@ajour/shared-domain/accounts';
import { addParticipants, createActivity, SCOPE } from '@ajour/shared-domain/activities';
import { createMemberTarget, createTargetType } from '@ajour/shared-domain/church';
import { closeSeason, getMemberStatusReport, transferToNextSeason } from '@ajour/shared-domain/clubs';
import { clubTransactionsImport, peopleImport } from '@ajour/shared-domain/imports';
import { createMember, getMember, mergeMembers, previewMerge, updateMember } from '@ajour/shared-domain/people';
import { sql } from 'kysely';
import { schemaColumns } from '#platform/database';
import { endingSeason } from '../../testing/ending-season';
import { importFile, workedExample } from '../../testing/sample-club';
import { sampleDemo } from '../../testing/sample-demo';

test('a merge adds the money up, fills the gaps, joins the links, and old files still book nothing', async () => {
  const { server, admin, ids, clubId, inSeason, organizationId } = await workedExample();
  const personId = ids.Cato;
  await admin(updateMember, { personId, city: 'Bergen', guardianIds: [ids.Ingrid] });
  server.setClock('2025-05-20');
  const { personId: duplicateId } = await admin(createMember, {
    firstName: 'Kato',
    lastName: 'Aas',
    externalId: '2003',
    email: 'cato@example.org',
    birthDate: '2000-01-01',
    address1: 'Storgata 1',
    clubId,
    spouseId: ids.Siri,
    guardianIds: [ids.Ingrid, ids.Anna],
  });
  for (const userId of [personId, duplicateId]) await admin(grantRole, { organizationId, roleId: 4, userId });
  const file = `externalId,personId,date,amount\n2003,,2025-05-02,300\n,${duplicateId},2025-05-02,300`;
  await importFile(admin, clubTransactionsImport, file, { clubId });
  const login = await server.as(duplicateId);
  await admin(createAccountLink, { personId });

  const pair = { personId, duplicateId };
  expect(await admin(previewMerge, pair)).toMatchObject({ taken: ['email', 'spouseId'], conflicts: [] });
  await admin(mergeMembers, pair);

  expect(await admin(getMember, { personId })).toMatchObject({
    displayName: 'Cato Ås',
    externalId: '1003',
    birthDate: '2001-11-23',
    email: 'cato@example.org',
    address1: null,
    spouseId: ids.Siri,
    guardianIds: [ids.Anna, ids.Ingrid],
    clubHistory: [{ joinedOn: '2025-05-15', leftOn: null }],
    roles: [{ roleId: 4 }],
    linkExpiresAt: null,
  });
  expect((await admin(getMember, { personId: ids.Siri })).spouseId).toBe(personId);
  expect((await login(getProfile)).userId).toBe(personId);
  expect(await admin.refusal(getMember, { personId: duplicateId })).toBe('404 notFound');

  const again = await importFile(admin, clubTransactionsImport, `${file}\n2003,,2025-05-02,300`, { clubId });
  expect(again.summary).toMatchObject({ duplicate: 2, import: 1 });
  const third = await importFile(admin, clubTransactionsImport, `${file}\n1003,,2025-05-02,300`, { clubId });
  expect(third.summary).toMatchObject({ duplicate: 3, import: 0 });
  const report = await admin(getMemberStatusReport, inSeason);
  expect(report.find((row) => row.personId === personId).transactionAmount).toBe(2899.99);
  const list = await importFile(admin, peopleImport, 'externalId,firstName,lastName\n2003,Kato,Aas');
  expect(list.summary).toMatchObject({ import: 0, ignored: 1 });
});

test('a merge that would break a rule is refused with every conflict', async () => {
  const { server, admin, ids, teamId, clubId, inSeason, of, pay, carriedIn } = await endingSeason();
  const refusal = (one: number, other: number) => admin.refusal(mergeMembers, { personId: one, duplicateId: other });
  const fund = await admin(createTargetType, { teamId, name: 'Fund', priority: 1 });
  const { id } = await admin(createActivity, {
    name: 'Car wash',
    startDateTimeLocal: '2025-11-16T18:00',
    endDateTimeLocal: '2025-11-16T21:00',
    registrationScope: SCOPE.church,
  });
  await admin(updateMember, { personId: ids.Hanna, spouseId: ids.Siri });
  for (const memberId of [ids.Dina, ids.Hanna]) {
    const period = { startDateTimeLocal: '2025-01-01', endDateTimeLocal: '2025-12-31' };
    await admin(createMemberTarget, { teamId, memberId, targetTypeId: fund.id, proposedTargetAmount: 1, ...period });
    await admin(addParticipants, { id, participantIds: [memberId] });
    await server.as(memberId);
  }

  expect(await refusal(ids.Dina, ids.Hanna)).toBe(
    '409 mergeTwoSpouses mergeTwoProposals mergeTargetsOverlap mergeTwoRegistrations mergeTwoLogins',
  );
  expect((await admin(previewMerge, { personId: ids.Dina, duplicateId: ids.Hanna })).conflicts).toContainEqual({
    code: 'mergeTwoProposals',
    params: { club: 'Fjordvik Ungdom', season: '2025', type: 'Season target' },
  });
  expect(await refusal(ids.Anna, ids.Anna)).toBe('400 mergeSamePerson');
  expect(await refusal(ids.Frida, ids.Ingrid)).toBe('409 mergeRelatives');
  expect(await refusal(ids.Siri, ids.Hanna)).toBe('409 mergeRelatives');

  await admin(transferToNextSeason, of('Anna', 5000));
  expect([await refusal(ids.Anna, ids.Geir), await refusal(ids.Geir, ids.Anna)]).toEqual(
    Array(2).fill('409 mergeTransfer'),
  );
  // A settled account moves whole, and its carry-over follows it to the kept record's club.
  const { clubId: toClubId } = await admin(mergeMembers, { personId: ids.Łukasz, duplicateId: ids.Anna });
  expect([await carriedIn(clubId), await carriedIn(toClubId)]).toEqual([{}, { Łukasz: 5000 }]);

  await pay('Geir', 1);
  await admin(closeSeason, { ...inSeason, carry: 'available' });
  expect(await refusal(ids.Cato, ids.Geir)).toBe('409 mergeClosedSeason');
});

test("merging the demo's personas into new records leaves no row behind, and every sum as it was", async () => {
  const { server, world } = await sampleDemo();
  const { personas } = world;
  const { globalAdmin, ...merged } = personas;
  const admin = (await server.as(globalAdmin)).inTeam(1);
  const { read, dialect } = server.services.store;
  const columns = await schemaColumns(read, dialect);
  const valuesOf = async (pattern: RegExp) => {
    const values: Record<string, number[]> = {};
    for (const { table, column } of columns.filter((one) => pattern.test(one.column) && !one.isText)) {
      const { rows } = await sql`select ${sql.ref(column)} as value from ${sql.table(table)} order by 1`.execute(read);
      values[`${table}.${column}`] = rows.map(({ value }) => value);
    }
    return values;
  };
  const amounts = await valuesOf(/amount$|^minutes$/i);

  for (const duplicateId of Object.values(merged)) {
    const { personId } = await admin(createMember, { firstName: 'New', lastName: String(duplicateId) });
    await admin(mergeMembers, { personId, duplicateId });
  }
  expect(await valuesOf(/amount$|^minutes$/i)).toEqual(amounts);
  const left = Object.entries(await valuesOf(/(person|spouse|partner|guardian|child|By)Id$/));
  expect(left.filter(([, ids]) => Object.values(merged).some((id) => ids.includes(id))).map(([name]) => name)).toEqual(
    [],
  );
});
