import {
  acceptClubProposals,
  acceptOwnClubProposal,
  addClubTransaction,
  archiveClubProposals,
  createClubProposal,
  createClubSeason,
  declineClubProposals,
  deleteClubProposals,
  getClubStatus,
  listClubProposals,
  proposeToMany,
  updateClubProposal,
  updateClubTargetType,
} from '@ajour/shared-domain/clubs';
import { TARGET_STATUS } from '@ajour/shared-domain/ledger';
import { updateMember } from '@ajour/shared-domain/people';
import { seasonOf } from '../../../testing/ending-season';
import { sampleClub, workedExample } from '../../../testing/sample-club';

const { Pending, AwaitsParentApproval, Confirmed, Active, Archived } = TARGET_STATUS;

async function clubWithProposals() {
  const club = await sampleClub();
  const { admin, inSeason, ids, targetType } = club;
  await admin(updateMember, { personId: ids.Frida, birthDate: '2007-06-01', guardianIds: [ids.Anna] });
  const terms = (name: string, totalProposedAmount = 1000) => ({
    ...inSeason,
    memberId: ids[name],
    clubTargetTypeId: targetType.id,
    totalProposedAmount,
  });
  return {
    ...club,
    terms,
    propose: (name: string) => admin(createClubProposal, terms(name)),
    statuses: async () => (await admin(listClubProposals, inSeason)).map(({ status }) => status),
    totalTarget: async () => (await admin(getClubStatus, inSeason)).totalTarget,
  };
}

const confirming = ({ id }: { id: number }, updatedAmount?: number) => ({
  proposalId: id,
  updatedAmount,
  isDeclarationConfirmed: true,
});

test("an adult accepts their own proposal by confirming the type's declaration, and may lower it", async () => {
  const { admin, server, ids, targetType, propose } = await clubWithProposals();
  await admin(updateClubTargetType, { ...targetType, declaration: 'I give freely.' });
  const proposal = await propose('Cato');
  const [cato, geir] = [await server.as(ids.Cato), await server.as(ids.Geir)];

  expect([
    await geir.refusal(acceptOwnClubProposal, confirming(proposal)),
    await cato.refusal(acceptOwnClubProposal, { ...confirming(proposal), isDeclarationConfirmed: false }),
    await cato.refusal(acceptOwnClubProposal, confirming(proposal, 1000.01)),
    await cato.refusal(acceptOwnClubProposal, { ...confirming(proposal), version: proposal.version + 1 }),
  ]).toEqual(['403 noAccess', '400 declarationNeeded', '400 aboveProposed', '409 staleVersion']);
  expect(await cato(acceptOwnClubProposal, confirming(proposal, 800))).toMatchObject({
    status: Confirmed,
    totalAcceptedAmount: 800,
    acceptedBy: 'Cato Ås',
    acceptedDate: '2025-05-15',
    declaration: 'I give freely.',
  });
  expect(await cato.refusal(acceptOwnClubProposal, confirming(proposal))).toBe('409 alreadyAccepted');
});

test("a child's acceptance awaits a parent, who may decline or accept", async () => {
  const { admin, server, ids, propose, totalTarget } = await clubWithProposals();
  const proposal = await propose('Frida');
  const selection = { proposalIds: [proposal.id] };
  const [frida, anna] = [await server.as(ids.Frida), await server.as(ids.Anna)];

  for (const decider of [anna, admin]) {
    expect(await frida(acceptOwnClubProposal, confirming(proposal, 900))).toMatchObject({
      status: AwaitsParentApproval,
    });
    expect(await totalTarget()).toBe(0);
    expect(await frida.refusal(declineClubProposals, selection)).toBe('403 noAccess');
    expect(await decider(declineClubProposals, selection)).toMatchObject([
      { status: Pending, totalAcceptedAmount: null },
    ]);
  }
  await frida(acceptOwnClubProposal, confirming(proposal, 900));
  expect(await frida.refusal(acceptOwnClubProposal, confirming(proposal))).toBe('409 awaitsParent');
  expect(await anna(acceptOwnClubProposal, confirming(proposal, 700))).toMatchObject({ status: Confirmed });
  expect(await totalTarget()).toBe(700);
});

test('a guardian accepts at once, an administrator accepts for a parent, and so does the member once 18', async () => {
  const { admin, server, ids, propose } = await clubWithProposals();
  const [frida, anna] = [await server.as(ids.Frida), await server.as(ids.Anna)];
  const archive = ({ id }: { id: number }) => admin(archiveClubProposals, { id });

  const first = await anna(acceptOwnClubProposal, confirming(await propose('Frida')));
  expect(first).toMatchObject({ status: Confirmed, acceptedBy: 'Anna Lunde' });
  await archive(first);

  const second = await frida(acceptOwnClubProposal, confirming(await propose('Frida')));
  expect(await admin(acceptClubProposals, { proposalIds: [second.id] })).toMatchObject([{ status: Confirmed }]);
  await archive(second);

  const third = await frida(acceptOwnClubProposal, confirming(await propose('Frida')));
  server.setClock('2025-06-01');
  expect(await anna.refusal(acceptOwnClubProposal, confirming(third))).toBe('403 noAccess');
  expect(await frida(acceptOwnClubProposal, confirming(third))).toMatchObject({ status: Confirmed });
});

test('edit and delete need every row to be pending, and archiving needs every row accepted', async () => {
  const { admin, clubId, ids, terms, propose, statuses, totalTarget } = await clubWithProposals();
  const [anna, cato] = [await propose('Anna'), await propose('Cato')];
  const both = { id: anna.id, ids: [anna.id, cato.id] };
  expect(await admin.refusal(createClubProposal, terms('Anna'))).toBe('409 proposalExists');
  await admin(updateClubProposal, { ...cato, totalProposedAmount: 1200 });
  expect(await admin.refusal(updateClubProposal, cato)).toBe('409 staleVersion');
  expect(await admin.refusal(acceptClubProposals, { proposalIds: [cato.id] })).toBe('400 noteNeeded');
  await admin(acceptClubProposals, { proposalIds: [cato.id], note: 'Signed form' });
  await admin(addClubTransaction, { clubId, userId: ids.Cato, transactionDate: '2025-02-01', amount: 10 });

  expect([
    await admin.refusal(updateClubProposal, { id: cato.id, totalProposedAmount: 1 }),
    await admin.refusal(deleteClubProposals, both),
    await admin.refusal(archiveClubProposals, both),
    await admin.refusal(acceptClubProposals, { proposalIds: both.ids, note: 'Again' }),
  ]).toEqual(['409 onlyPending', '409 onlyPending', '409 onlyAcceptedArchived', '409 alreadyAccepted']);
  expect([await statuses(), await totalTarget()]).toEqual([[Pending, Active], 1200]);

  await admin(archiveClubProposals, { id: cato.id });
  await admin(deleteClubProposals, { id: anna.id });
  expect([await statuses(), await totalTarget()]).toEqual([[Archived], 0]);
});

test('a replaced target counts until its replacement is accepted', async () => {
  const { admin, terms, propose, statuses, totalTarget } = await clubWithProposals();
  const { id: replacesId } = await propose('Anna');
  const replacement = { ...terms('Anna', 2500), replacesId };
  expect(await admin.refusal(createClubProposal, replacement)).toBe('409 onlyAcceptedReplaced');
  await admin(acceptClubProposals, { proposalIds: [replacesId], note: 'Signed form' });

  expect(await admin.refusal(createClubProposal, { ...terms('Cato'), replacesId })).toBe('400 replacementDiffers');
  const { id } = await admin(createClubProposal, replacement);
  expect(await admin.refusal(createClubProposal, replacement)).toBe('409 proposalExists');
  await admin(updateClubProposal, { id, totalProposedAmount: 2000 });
  expect([await statuses(), await totalTarget()]).toEqual([[Confirmed, Pending], 1000]);

  await admin(acceptClubProposals, { proposalIds: [id], note: 'Signed form' });
  expect([await statuses(), await totalTarget()]).toEqual([[Archived, Confirmed], 2000]);
});

test("a child's replaced target counts until a parent has approved its replacement", async () => {
  const { admin, server, ids, terms, propose, statuses, totalTarget } = await clubWithProposals();
  const [frida, anna] = [await server.as(ids.Frida), await server.as(ids.Anna)];
  const first = await propose('Frida');
  await anna(acceptOwnClubProposal, confirming(first));
  const replacement = await admin(createClubProposal, { ...terms('Frida', 2000), replacesId: first.id });

  await frida(acceptOwnClubProposal, confirming(replacement));
  expect([await statuses(), await totalTarget()]).toEqual([[Confirmed, AwaitsParentApproval], 1000]);
  await anna(acceptOwnClubProposal, confirming(replacement));
  expect([await statuses(), await totalTarget()]).toEqual([[Archived, Confirmed], 2000]);
});

test("proposing to many takes last season's targets or one amount, and passes over those who have one", async () => {
  const { admin, inSeason, clubId, targetType } = await workedExample();
  const next = await admin(createClubSeason, seasonOf(2026));
  const many = { clubId, clubSeasonId: next.id, clubTargetTypeId: targetType.id };

  expect(await admin.refusal(proposeToMany, { ...many, ...inSeason, basis: 'lastSeason' })).toBe('409 noEarlierSeason');
  expect(await admin.refusal(proposeToMany, { ...many, basis: 'amount' })).toBe('400 required');
  expect(await admin(proposeToMany, { ...many, basis: 'lastSeason' })).toMatchObject({
    created: 6,
    withoutEarlierTarget: 2,
  });
  expect(await admin(proposeToMany, { ...many, basis: 'amount', totalProposedAmount: 750 })).toMatchObject({
    created: 2,
    alreadyProposed: 6,
  });
  expect((await admin(listClubProposals, many)).map(({ totalProposedAmount }) => totalProposedAmount)).toEqual([
    10_000, 10_000, 5000, 6000, 4000, 750, 750, 3000,
  ]);
});

test('a replacement that waits stands in place of the old target in the proposed total', async () => {
  const { admin, ids, inSeason, targetType } = await workedExample();
  const proposed = async () =>
    (await admin(listClubProposals, inSeason)).reduce((total, row) => total + (row.standingProposedAmount ?? 0), 0);
  expect(await proposed()).toBe(40_000);

  const old = (await admin(listClubProposals, inSeason)).find(({ personId }) => personId === ids.Hanna);
  const terms = { memberId: ids.Hanna, clubTargetTypeId: targetType.id, totalProposedAmount: 2000 };
  await admin(createClubProposal, { ...inSeason, ...terms, replacesId: old.id });
  expect(await proposed()).toBe(39_000);
});
