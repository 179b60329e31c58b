import { grantRole } from '@ajour/shared-domain/access';
import { createAccountLink } from '@ajour/shared-domain/accounts';
import { listAuditEntries } from '@ajour/shared-domain/audit';
import { createContribution, getTotalTargets, listStatements, updateContribution } from '@ajour/shared-domain/church';
import {
  getClubStatus,
  getMemberStatusReport,
  listClubTransactions,
  updateClubTransaction,
} from '@ajour/shared-domain/clubs';
import { updateTeam } from '@ajour/shared-domain/organizations';
import { createMember, exportMember, getMember, moveMembersToTeam, updateMember } from '@ajour/shared-domain/people';
import { getOwnOverview, listOwnContributions } from '@ajour/shared-domain/self-service';
import { workedExample } from '../../testing/sample-club';
import { otherTeam } from '../leagues/testing/sample-league';

const YEAR = { fromDate: '2025-01-01', toDate: '2025-12-31' };

test('money stays in the books of the team that is left, and stays closed to the new one', async () => {
  const { server, admin, withRole, ids, teamId, clubId, inSeason } = await workedExample();
  const far = await otherTeam(admin);
  const personId = ids.Cato;
  const gift = await admin(createContribution, {
    teamId,
    memberId: personId,
    contributionDateTimeLocal: '2025-05-01',
    amount: 432.1,
  });
  await admin(grantRole, { organizationId: far.organizationId, roleId: 2, userId: far.personId });
  const [home, away] = [await withRole(2), await server.as(far.personId)];
  const move = { personIds: [personId], teamId: far.teamId };

  for (const ofOneTeam of [home, away]) expect(await ofOneTeam.refusal(moveMembersToTeam, move)).toBe('404 notFound');
  await admin(moveMembersToTeam, move);

  expect(await away(getMember, { personId })).toMatchObject({
    teamId: far.teamId,
    clubId: null,
    clubHistory: [{ leftOn: '2025-05-15' }],
  });
  expect(await home.refusal(getMember, { personId })).toBe('404 notFound');
  expect((await away(listAuditEntries, { personId })).rows[0].fields).toMatchObject([
    { field: 'teamId', before: ['Fjordvik'], after: ['Elsewhere'] },
  ]);

  expect(await home(getClubStatus, inSeason)).toMatchObject({ totalPaid: 27799.99, counted: 5 });
  expect(await home(getMemberStatusReport, inSeason)).toContainEqual(
    expect.objectContaining({ personId, transactionAmount: 1999.99, isCountedInAksjon: false }),
  );
  const [payment] = (await home(listClubTransactions, { clubId, userId: personId })).rows;
  await home(updateClubTransaction, { id: payment.id, description: 'Corrected' });
  await home(updateContribution, { id: gift.id, amount: 432.19 });
  expect((await home(getTotalTargets, { teamId, ...YEAR })).rows).toMatchObject([{ personId, cashAmount: 432.19 }]);
  expect((await home(listStatements, { ...YEAR, personId })).rows).toMatchObject([{ personId, cash: 432.19 }]);

  expect((await away(getTotalTargets, { teamId: far.teamId, ...YEAR })).rows).toEqual([]);
  expect(Buffer.from((await away(exportMember, { personId })).bytes).toString()).not.toMatch(/432\.1|"amount"/);
  // The person's own download holds the old team's amounts, so their login is not the new team's to hand out.
  expect(await away.refusal(createAccountLink, { personId })).toBe('403 opensHiddenMoney');
  expect(await away.refusal(updateMember, { personId, guardianIds: [far.personId] })).toBe('403 opensHiddenMoney');

  const self = await server.as(personId);
  expect(await self(getOwnOverview)).toMatchObject({ accounts: [], proposals: [] });
  expect((await self(listOwnContributions)).rows).toEqual([]);
  await admin(moveMembersToTeam, { personIds: [personId], teamId });
  expect((await self(listOwnContributions)).rows).toMatchObject([{ amount: 432.19 }]);
  expect(await home.refusal(createAccountLink, { personId })).toBe('200');
});

test('a family moves together, and a refusal moves nobody', async () => {
  const { server, admin, ids, teamId } = await workedExample();
  const far = await otherTeam(admin);
  const move = (...personIds: number[]) => admin.refusal(moveMembersToTeam, { personIds, teamId: far.teamId });
  const teamOf = async (personId: number) => (await admin(getMember, { personId })).teamId;

  for (const alone of [ids.Dina, ids.Frida, ids.Ingrid])
    expect(await move(ids.Cato, alone)).toBe('409 familyStaysBehind');
  const { externalId } = await admin(getMember, { personId: ids.Geir });
  await far.admin(createMember, { firstName: 'Same', lastName: 'Number', externalId });
  expect(await move(ids.Cato, ids.Geir)).toBe('409 numberTakenInTeam');
  expect(await teamOf(ids.Cato)).toBe(teamId);

  expect(await move(ids.Dina, ids.Erik)).toBe('200');
  expect(await admin(getMember, { personId: ids.Dina })).toMatchObject({ teamId: far.teamId, spouseId: ids.Erik });
  server.setClock('2045-01-01');
  expect(await move(ids.Frida)).toBe('200');
  expect((await admin(getMember, { personId: ids.Frida })).guardianIds).toEqual([]);

  await admin(updateTeam, { id: far.teamId, isArchived: true });
  expect(await move(ids.Cato)).toBe('409 teamArchived');
});
