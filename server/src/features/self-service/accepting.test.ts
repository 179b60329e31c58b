import { acceptMemberTargets, updateMemberTarget, updateTargetType } from '@ajour/shared-domain/church';
import {
  acceptOwnClubProposal,
  addClubTransaction,
  createClubProposal,
  updateClubProposal,
  updateClubTargetType,
} from '@ajour/shared-domain/clubs';
import {
  acceptChildTarget,
  declineChildTarget,
  getOwnOverview,
  listChildren,
  type OwnProposal,
} from '@ajour/shared-domain/self-service';
import { sampleChurch } from '../../testing/sample-church';
import type { Api } from '../../testing/test-server';

const asRead = ({ version, declaration }: OwnProposal) => ({
  version,
  shownDeclaration: declaration,
  isDeclarationConfirmed: true,
});
const waitingFor = async (api: Api) => (await api(getOwnOverview)).proposals[0];

describe.each(['club', 'church'] as const)('a target in the %s ledger', (ledger) => {
  async function proposed(name: string) {
    const church = await sampleChurch();
    const { server, admin, ids, inSeason, targetType, fund } = church;
    const memberId = ids[name];
    const isClub = ledger === 'club';
    const { id } = isClub
      ? await admin(createClubProposal, {
          ...inSeason,
          memberId,
          clubTargetTypeId: targetType.id,
          totalProposedAmount: 1000,
        })
      : await church.propose({ memberId, proposedTargetAmount: 1000 });
    const member = await server.as(memberId);
    return {
      ...church,
      member,
      target: { personId: memberId, ledger, targetId: id },
      accept: (given: object) =>
        isClub
          ? member.refusal(acceptOwnClubProposal, { ...given, proposalId: id })
          : member.refusal(acceptMemberTargets, { ...given, ids: [id] }),
      raise: () =>
        isClub
          ? admin(updateClubProposal, { id, totalProposedAmount: 5000 })
          : admin(updateMemberTarget, { id, proposedTargetAmount: 5000 }),
      reword: () =>
        isClub
          ? admin(updateClubTargetType, { ...targetType, declaration: 'I owe this.' })
          : admin(updateTargetType, { id: fund.id, voluntaryStatement: '<p>I owe this.</p>' }),
    };
  }

  test('is refused with a bad amount, with no declaration, and when it has changed since it was read', async () => {
    const { member, accept, raise, reword } = await proposed('Anna');
    const first = asRead(await waitingFor(member));
    expect(await accept({ ...first, updatedAmount: 0 })).toBe('400 notAboveMinimum');
    expect(await accept({ ...first, updatedAmount: 1000.01 })).toBe('400 aboveProposed');
    expect(await accept({ ...first, isDeclarationConfirmed: false })).toBe('400 declarationNeeded');

    await raise();
    expect(await accept(first)).toBe('409 staleVersion');
    const second = asRead(await waitingFor(member));
    await reword();
    expect(await accept(second)).toBe('409 declarationChanged');

    expect(await accept({ ...asRead(await waitingFor(member)), updatedAmount: 800 })).toBe('200');
    expect(await member(getOwnOverview)).toMatchObject({ proposals: [], accounts: [{ progress: { target: 800 } }] });
  });

  test('waits for a parent under 18, who can decline it or lower it further', async () => {
    const { server, ids, member, target, accept } = await proposed('Frida');
    const ingrid = await server.as(ids.Ingrid);
    const ofChild = async () => (await ingrid(listChildren))[0].proposals[0];
    expect([(await waitingFor(member)).step, (await ofChild()).step]).toEqual(['ask', 'accept']);

    await accept({ ...asRead(await waitingFor(member)), updatedAmount: 600 });
    expect((await waitingFor(member)).step).toBe('awaitsParent');
    expect(await member.refusal(acceptChildTarget, { ...target, isDeclarationConfirmed: true })).toBe('404 notFound');
    await ingrid(declineChildTarget, target);
    expect(await waitingFor(member)).toMatchObject({ step: 'ask', amount: 1000 });

    await accept({ ...asRead(await waitingFor(member)), updatedAmount: 600 });
    expect(await ofChild()).toMatchObject({ step: 'approve', amount: 600, proposedAmount: 1000 });
    const approval = { ...target, ...asRead(await ofChild()) };
    expect(await ingrid.refusal(acceptChildTarget, { ...approval, updatedAmount: 601 })).toBe('400 aboveProposed');
    expect(await ingrid.refusal(acceptChildTarget, { ...approval, isDeclarationConfirmed: false })).toBe(
      '400 declarationNeeded',
    );
    const twice = [1, 2].map(() =>
      ingrid.reply(acceptChildTarget, { ...approval, updatedAmount: 500 }, { 'idempotency-key': 'tap' }),
    );
    expect((await Promise.all(twice)).map(({ statusCode }) => statusCode)).toEqual([200, 200]);
    expect(await member(getOwnOverview)).toMatchObject({ proposals: [], accounts: [{ progress: { target: 500 } }] });
  });
});

test("a child's status is hidden in the ledger where a target waits, and a parent accepts only the child's", async () => {
  const { server, admin, ids, clubId, inSeason, targetType, acceptedTarget, propose } = await sampleChurch();
  const [frida, ingrid] = [await server.as(ids.Frida), await server.as(ids.Ingrid)];
  await acceptedTarget({ memberId: ids.Frida });
  await admin(addClubTransaction, { clubId, userId: ids.Frida, transactionDate: '2025-03-01', amount: 100 });
  const terms = { memberId: ids.Frida, clubTargetTypeId: targetType.id, totalProposedAmount: 1000 };
  const { id } = await admin(createClubProposal, { ...inSeason, ...terms });
  await frida(acceptOwnClubProposal, { proposalId: id, isDeclarationConfirmed: true });
  expect((await frida(getOwnOverview)).accounts).toMatchObject([{ progress: null }, { progress: { target: 12_000 } }]);

  const ofAnother = { personId: ids.Frida, ledger: 'church', targetId: (await propose({ memberId: ids.Ingrid })).id };
  expect(await ingrid.refusal(acceptChildTarget, { ...ofAnother, isDeclarationConfirmed: true })).toBe('404 notFound');
});
