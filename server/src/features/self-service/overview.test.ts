import { createTargetType, updateTargetType } from '@ajour/shared-domain/church';
import {
  acceptOwnClubProposal,
  addClubTransaction,
  closeSeason,
  createClubProposal,
  listClubProposals,
  transferToNextSeason,
} from '@ajour/shared-domain/clubs';
import { previewMessage } from '@ajour/shared-domain/messages';
import { createOrganization } from '@ajour/shared-domain/organizations';
import { createMember, updateMember } from '@ajour/shared-domain/people';
import {
  getClubPaymentInstructions,
  getOwnOverview,
  saveChurchPaymentInstructions,
  saveClubPaymentInstructions,
} from '@ajour/shared-domain/self-service';
import { numbersIn } from '#core/banking';
import { endingSeason } from '../../testing/ending-season';
import { sampleChurch } from '../../testing/sample-church';
import { workedExample } from '../../testing/sample-club';

test('the worked example, as each member sees it', async () => {
  const { server, ids } = await workedExample();
  const progressOf = async (name: string) => (await (await server.as(ids[name]))(getOwnOverview)).accounts[0].progress;

  expect(await progressOf('Anna')).toEqual({
    target: 10_000,
    paid: 15_000,
    due: 4000,
    status: 150,
    overdue: 0,
    next: null,
  });
  expect(await progressOf('Bjørn')).toMatchObject({
    status: 40,
    overdue: 0,
    next: { date: '2025-05-31', amount: 1000 },
  });
  expect(await progressOf('Cato')).toMatchObject({
    status: 40,
    overdue: 0.01,
    next: { date: '2025-05-31', amount: 500 },
  });
  expect(await progressOf('Geir')).toEqual({ target: 0, paid: 300, due: 0, status: 0, overdue: 0, next: null });
  // Paid ahead through May, so the next payment is June's.
  expect(await progressOf('Dina')).toMatchObject({ status: 50, next: { date: '2025-06-30', amount: 1000 } });

  // Paying on the day is on time.
  server.setClock('2025-05-31');
  expect(await progressOf('Bjørn')).toMatchObject({ overdue: 0, next: { date: '2025-05-31', amount: 1000 } });
  server.setClock('2025-06-01');
  expect(await progressOf('Bjørn')).toMatchObject({ overdue: 1000, next: { date: '2025-06-30', amount: 1000 } });
});

test('church targets that overlap are followed together, and a later one apart', async () => {
  const { server, admin, ids, acceptedTarget, give, teamId, propose, fund } = await sampleChurch();
  await acceptedTarget({ startDateTimeLocal: '2024-01-01', endDateTimeLocal: '2024-12-31' });
  await acceptedTarget();
  await acceptedTarget({
    startDateTimeLocal: '2026-01-01',
    endDateTimeLocal: '2026-12-31',
    proposedTargetAmount: 1200,
  });
  const roof = await admin(createTargetType, { teamId, name: 'Roof', priority: 2 });
  const summer = { startDateTimeLocal: '2025-04-01', endDateTimeLocal: '2025-05-20', proposedTargetAmount: 600 };
  await acceptedTarget({ ...summer, targetTypeId: roof.id });
  await propose({ targetTypeId: roof.id, startDateTimeLocal: '2024-01-01', endDateTimeLocal: '2024-12-31' });
  await give({ amount: 4100 });
  await give({ amount: 9000, contributionDateTimeLocal: '2024-12-31' });
  await admin(updateTargetType, { id: fund.id, isArchived: true });

  const { accounts, proposals } = await (await server.as(ids.Anna))(getOwnOverview);
  expect(accounts).toMatchObject([
    {
      recipient: 'Fjordvik',
      targets: [{ amount: 12_000 }, { name: 'Roof', amount: 600 }],
      progress: { target: 12_600, paid: 4100, due: 4300, overdue: 200, next: { date: '2025-05-20', amount: 300 } },
    },
    { from: '2026-01-01', progress: { target: 1200, paid: 0, due: 0, next: { date: '2026-01-31', amount: 100 } } },
  ]);
  expect(proposals).toEqual([]);
});

test('a replacement names the target that it replaces, which counts until it is accepted', async () => {
  const { server, admin, ids, inSeason, targetType } = await workedExample();
  const old = (await admin(listClubProposals, inSeason)).find(({ personId }) => personId === ids.Hanna);
  const terms = { memberId: ids.Hanna, clubTargetTypeId: targetType.id, totalProposedAmount: 2000 };
  const { id } = await admin(createClubProposal, { ...inSeason, ...terms, replacesId: old.id });
  const hanna = await server.as(ids.Hanna);
  expect(await hanna(getOwnOverview)).toMatchObject({
    proposals: [{ step: 'accept', amount: 2000, replacesAmount: 3000 }],
    accounts: [{ progress: { target: 3000 } }],
  });

  await hanna(acceptOwnClubProposal, { proposalId: id, isDeclarationConfirmed: true });
  expect(await hanna(getOwnOverview)).toMatchObject({ proposals: [], accounts: [{ targets: [{ id, amount: 2000 }] }] });
});

test('without a birth date, the member is sent to an administrator', async () => {
  const { server, admin, ids, propose } = await sampleChurch();
  await propose();
  await admin(updateMember, { personId: ids.Anna, birthDate: null });
  expect((await (await server.as(ids.Anna))(getOwnOverview)).proposals).toMatchObject([{ step: 'needsBirthDate' }]);
});

test("how to pay is the ledger's own text, with a number that a statement import reads", async () => {
  const { server, admin, ids, clubId, otherClubId, acceptedTarget, withRole } = await sampleChurch();
  const [ofClubs, ofChurch] = [await withRole(3), await withRole(4)];
  await acceptedTarget();
  await admin(addClubTransaction, { clubId, userId: ids.Anna, transactionDate: '2025-03-01', amount: 10 });
  await ofChurch(saveChurchPaymentInstructions, { howToPay: 'Account 1', contact: 'Office' });
  await ofClubs(saveClubPaymentInstructions, { clubId: otherClubId, howToPay: 'Account 3', contact: '' });
  const anna = await server.as(ids.Anna);
  expect(await anna(getOwnOverview)).toMatchObject({
    paymentReference: 'nr 1001',
    accounts: [
      { ledger: 'club', howToPay: null },
      { howToPay: 'Account 1', contact: 'Office' },
    ],
  });

  expect(numbersIn((await anna(getOwnOverview)).paymentReference, true).labelled).toEqual(['1001']);

  const first = await ofClubs(saveClubPaymentInstructions, { clubId, howToPay: 'Old', contact: '' });
  await ofClubs(saveClubPaymentInstructions, { ...first, clubId, howToPay: 'Account 2' });
  expect(await ofClubs.refusal(saveClubPaymentInstructions, { ...first, clubId })).toBe('409 staleVersion');
  expect(await ofClubs(getClubPaymentInstructions, { clubId })).toMatchObject({ howToPay: 'Account 2' });
  await admin(updateMember, { personId: ids.Anna, externalId: null });
  expect(await anna(getOwnOverview)).toMatchObject({
    paymentReference: 'Anna Lunde',
    accounts: [{ howToPay: 'Account 2' }, { howToPay: 'Account 1' }],
  });
});

test('a transfer is offered to a household with a balance, until it is made or the season is closed', async () => {
  const { server, admin, ids, of, pay, inSeason } = await endingSeason();
  const [anna, dina, cato] = [await server.as(ids.Anna), await server.as(ids.Dina), await server.as(ids.Cato)];
  await pay('Erik', 5500);
  expect((await cato(getOwnOverview)).transfers).toEqual([]);
  expect((await dina(getOwnOverview)).transfers).toMatchObject([{ isShared: true, available: 500 }]);
  expect((await anna(getOwnOverview)).transfers).toMatchObject([
    { available: 5000, transferred: null, nextSeasonName: '2026' },
  ]);

  expect(await anna.refusal(transferToNextSeason, of('Anna', 5000.01))).toBe('400 aboveAvailable');
  await anna(transferToNextSeason, of('Anna', 1200));
  expect(await anna(getOwnOverview)).toMatchObject({
    transfers: [{ transferred: 1200 }],
    accounts: [{ seasonName: '2025' }, { seasonName: '2026', carriedIn: 1200 }],
  });

  await admin(closeSeason, { ...inSeason, carry: 'nothing' });
  expect((await dina(getOwnOverview)).transfers).toEqual([]);
  // Frida's proposal can no longer be accepted.
  expect((await (await server.as(ids.Frida))(getOwnOverview)).proposals).toEqual([]);
});

test("the pages are of the caller's own team whichever is selected, and someone in no team has none", async () => {
  const { server, admin, ids } = await workedExample();
  const other = await admin(createOrganization, { churchName: 'Lipowo', timeZone: 'Europe/Warsaw', currency: 'PLN' });
  const { personId } = await admin.inTeam(other.teamId)(createMember, { firstName: 'Ewa', lastName: 'Nowak' });
  expect((await (await server.as(ids.Anna)).inTeam(other.teamId)(getOwnOverview)).accounts).toHaveLength(1);
  expect(await (await server.as(personId))(getOwnOverview)).toMatchObject({ hasClub: false, accounts: [] });
  expect(await admin.refusal(getOwnOverview, { personId: ids.Anna })).toBe('403 notAMember');
});

test('a church target that has ended still counts, with its gifts, while one that it overlaps runs', async () => {
  const { server, admin, ids, acceptedTarget, give, teamId } = await sampleChurch({ today: '2026-01-15' });
  const roof = await admin(createTargetType, { teamId, name: 'Roof', priority: 2 });
  const during = (startDateTimeLocal: string, endDateTimeLocal: string) => ({ startDateTimeLocal, endDateTimeLocal });
  await acceptedTarget({ ...during('2026-01-01', '2026-10-31'), proposedTargetAmount: 10_000 });
  await acceptedTarget({ ...during('2026-07-01', '2027-06-30'), targetTypeId: roof.id });
  await acceptedTarget({ ...during('2027-06-01', '2027-08-31'), proposedTargetAmount: 300 });
  server.setClock('2026-12-28');
  await give({ amount: 10_000, contributionDateTimeLocal: '2026-01-10' });
  await give({ amount: 5000, contributionDateTimeLocal: '2026-07-10' });
  const anna = await server.as(ids.Anna);
  const reminder = { audience: 'behind', ledger: 'church', topic: 'Due', text: '{amountDue} of {target}' } as const;

  expect((await anna(getOwnOverview)).accounts).toMatchObject([
    { from: '2026-01-01', to: '2027-08-31', progress: { target: 22_300, paid: 15_000, due: 15_000, overdue: 0 } },
  ]);
  expect((await admin(previewMessage, reminder)).rows).toEqual([]);

  server.setClock('2027-01-01');
  expect((await admin(previewMessage, reminder)).page.example.text).toMatch(/^NOK.1,000.00 of NOK.22,300.00$/);
  server.setClock('2027-09-01');
  expect((await anna(getOwnOverview)).accounts).toEqual([]);
});

test('a member who has moved club is asked for nothing by the old one', async () => {
  const { server, admin, ids, clubId, otherClubId } = await workedExample();
  await admin(saveClubPaymentInstructions, { clubId, howToPay: 'Account 1', contact: '' });
  const [hanna, frida] = [await server.as(ids.Hanna), await server.as(ids.Frida)];
  expect((await hanna(getOwnOverview)).accounts).toMatchObject([{ hasLeft: false, progress: { overdue: 200 } }]);
  expect((await frida(getOwnOverview)).proposals).toHaveLength(1);

  for (const personId of [ids.Hanna, ids.Frida]) await admin(updateMember, { personId, clubId: otherClubId });
  expect((await hanna(getOwnOverview)).accounts).toMatchObject([
    { hasLeft: true, howToPay: null, progress: { target: 3000, paid: 1000, due: 0, overdue: 0, next: null } },
  ]);
  expect((await frida(getOwnOverview)).proposals).toEqual([]);
});
