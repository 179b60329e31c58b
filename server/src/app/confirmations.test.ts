import { approveHours, updateActivity } from '@ajour/shared-domain/activities';
import {
  acceptMemberTargets,
  deleteContribution,
  deleteMemberTargets,
  updateContribution,
  updateMemberTarget,
  withdrawMemberTargets,
} from '@ajour/shared-domain/church';
import {
  acceptClubProposals,
  acceptOwnClubProposal,
  archiveClubProposals,
  closeSeason,
  createClubProposal,
  declineClubProposals,
  deleteClubProposals,
  deleteClubTransaction,
  getClosingPreview,
  transferToNextSeason,
  undoTransfer,
  updateClubProposal,
  updateClubTransaction,
} from '@ajour/shared-domain/clubs';
import { asShown } from '@ajour/shared-domain/ledger';
import { declineChildTarget } from '@ajour/shared-domain/self-service';
import { endingSeason } from '../testing/ending-season';
import { sampleActivities } from '../testing/sample-activities';
import { sampleChurch } from '../testing/sample-church';

// Each confirmation is made twice: with what was shown before a change, and then with what is shown after it.
const REFUSED_THEN_DONE = ['409 staleVersion', '200'];

async function inTurn<Shown>(shown: Shown[], confirm: (one: Shown) => Promise<string>) {
  const answers: string[] = [];
  for (const one of shown) answers.push(await confirm(one));
  return answers;
}

async function withProposals() {
  const church = await sampleChurch();
  const { admin, inSeason, targetType } = church;
  const terms = { ...inSeason, clubTargetTypeId: targetType.id, totalProposedAmount: 1000 };
  return { ...church, proposeInClub: (memberId: number) => admin(createClubProposal, { ...terms, memberId }) };
}

test('targets are deleted only as they were shown, all or none', async () => {
  const { admin, ids, propose, proposeInClub } = await withProposals();
  const [untouched, target] = [await propose({ memberId: ids.Cato }), await propose()];
  const edited = await admin(updateMemberTarget, { id: target.id, proposedTargetAmount: 50_000 });
  expect(
    await inTurn([target, edited], (shown) => admin.refusal(deleteMemberTargets, asShown([untouched, shown]))),
  ).toEqual(REFUSED_THEN_DONE);

  const [other, proposal] = [await proposeInClub(ids.Cato), await proposeInClub(ids.Anna)];
  const raised = await admin(updateClubProposal, { id: proposal.id, totalProposedAmount: 50_000 });
  expect(
    await inTurn([proposal, raised], (shown) =>
      admin.refusal(deleteClubProposals, { id: other.id, ...asShown([other, shown]) }),
    ),
  ).toEqual(REFUSED_THEN_DONE);
});

test('a proposal is archived only as it was shown', async () => {
  const { admin, ids, proposeInClub } = await withProposals();
  const proposal = await proposeInClub(ids.Anna);
  const [accepted] = await admin(acceptClubProposals, { proposalIds: [proposal.id], note: 'Signed form' });
  expect(
    await inTurn([proposal, accepted], (shown) =>
      admin.refusal(archiveClubProposals, { id: shown.id, ...asShown([shown]) }),
    ),
  ).toEqual(REFUSED_THEN_DONE);
});

test.each([
  ['club', 'administrator'],
  ['club', 'parent'],
  ['church', 'administrator'],
  ['church', 'parent'],
] as const)("a child's acceptance in the %s ledger is declined by the %s only as it was shown", async (ledger, who) => {
  const { server, admin, ids, propose, proposeInClub } = await withProposals();
  const [frida, ingrid] = [await server.as(ids.Frida), await server.as(ids.Ingrid)];
  const { id } = await (ledger === 'club' ? proposeInClub(ids.Frida) : propose({ memberId: ids.Frida }));
  async function accept(updatedAmount: number) {
    const terms = { updatedAmount, isDeclarationConfirmed: true };
    if (ledger === 'club') return frida(acceptOwnClubProposal, { proposalId: id, ...terms });
    return (await frida(acceptMemberTargets, { ids: [id], ...terms }))[0];
  }
  function decline({ version }: { version?: number }) {
    const versions = version && [{ id, version }];
    if (who === 'parent')
      return ingrid.refusal(declineChildTarget, { personId: ids.Frida, ledger, targetId: id, version });
    if (ledger === 'club') return admin.refusal(declineClubProposals, { proposalIds: [id], versions });
    return admin.refusal(withdrawMemberTargets, { ids: [id], versions });
  }

  const first = await accept(900);
  expect(await decline({})).toBe('200');
  expect(await inTurn([first, await accept(100)], decline)).toEqual(REFUSED_THEN_DONE);
});

test('an entry is deleted only as it was shown', async () => {
  const { admin, give } = await sampleChurch();
  const gift = await give();
  const corrected = await admin(updateContribution, { id: gift.id, amount: 5000 });
  expect(await inTurn([gift, corrected], (shown) => admin.refusal(deleteContribution, shown))).toEqual(
    REFUSED_THEN_DONE,
  );

  const club = await endingSeason();
  const payment = await club.pay('Anna', 100);
  const raised = await club.admin(updateClubTransaction, { id: payment.id, amount: 5000 });
  expect(
    await inTurn([payment, raised], ({ id, version }) =>
      club.admin.refusal(deleteClubTransaction, { clubTransactionId: id, version }),
    ),
  ).toEqual(REFUSED_THEN_DONE);
});

test('hours are approved only at the amount that was shown', async () => {
  const { admin, ids, worked } = await sampleActivities();
  const { id, registrations } = await worked([ids.Anna]);
  const [{ registrationId, minutes, amount }] = registrations;
  await admin(updateActivity, { id, hourlyRate: 1200 });
  expect(
    await inTurn([amount, 1000], (shownAmount) =>
      admin.refusal(approveHours, { registrations: [{ registrationId, minutes, shownAmount }] }),
    ),
  ).toEqual(REFUSED_THEN_DONE);
});

test('a transfer is declined, and one is undone, only at the amount that was shown', async () => {
  const { admin, of, pay } = await endingSeason();
  await pay('Anna', 700);
  expect(
    await inTurn([5000, 5700], (shownAvailable) =>
      admin.refusal(transferToNextSeason, { ...of('Anna'), shownAvailable }),
    ),
  ).toEqual(REFUSED_THEN_DONE);

  await admin(undoTransfer, of('Anna'));
  await admin(transferToNextSeason, of('Anna', 300));
  expect(
    await inTurn([0, 300], (shownTransferred) => admin.refusal(undoTransfer, { ...of('Anna'), shownTransferred })),
  ).toEqual(REFUSED_THEN_DONE);
});

test.each(['available', 'nothing'])(
  'a season is closed carrying %s only at the amount that was shown',
  async (carry) => {
    const { server, admin, inSeason, pay } = await endingSeason();
    server.setClock('2026-01-05');
    const { available } = await admin(getClosingPreview, inSeason);
    await pay('Anna', 700);
    expect(
      await inTurn([available, available + 700], (shownAvailable) =>
        admin.refusal(closeSeason, { ...inSeason, carry, shownAvailable }),
      ),
    ).toEqual(REFUSED_THEN_DONE);
  },
);
