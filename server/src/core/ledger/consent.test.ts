import { acceptMemberTargets, updateTargetType, withdrawMemberTargets } from '@ajour/shared-domain/church';
import { TARGET_STATUS } from '@ajour/shared-domain/ledger';
import { createMember } from '@ajour/shared-domain/people';
import { sampleChurch } from '../../testing/sample-church';

const { Pending, AwaitsParentApproval, Confirmed } = TARGET_STATUS;

/** Anna's child, who is 18 on 2025-05-16, with a proposal of 12,000. */
async function family(birthDate: string | null = '2007-05-16') {
  const church = await sampleChurch();
  const { admin, server, ids, propose } = church;
  const { personId } = await admin(createMember, {
    firstName: 'Liv',
    lastName: 'Lunde',
    birthDate,
    guardianIds: [ids.Anna],
  });
  const { id } = await propose({ memberId: personId });
  return { ...church, one: { ids: [id] }, child: await server.as(personId), parent: await server.as(ids.Anna) };
}

test('an adult confirms the declaration and may lower the amount, and nobody else can do it for them', async () => {
  const { admin, server, ids, fund, propose, withRole } = await sampleChurch();
  await admin(updateTargetType, { id: fund.id, voluntaryStatement: '<p>Freely given.</p>' });
  const one = { ids: [(await propose({ memberId: ids.Dina })).id] };
  const dina = await server.as(ids.Dina);

  for (const other of [await server.as(ids.Erik), await withRole(3, 6)])
    expect(await other.refusal(acceptMemberTargets, { ...one, note: 'Said so' })).toBe('403 noAccess');
  expect(await dina.refusal(acceptMemberTargets, { ...one, isDeclarationConfirmed: false })).toBe(
    '400 declarationNeeded',
  );
  expect(await dina.refusal(acceptMemberTargets, { ...one, updatedAmount: 12_000.01 })).toBe('400 aboveProposed');
  expect(await dina.refusal(acceptMemberTargets, { ...one, updatedAmount: 0 })).toBe('400 notAboveMinimum');
  expect(await dina(acceptMemberTargets, { ...one, updatedAmount: 9000 })).toMatchObject([
    { status: Confirmed, proposedTargetAmount: 12_000, targetAmount: 9000, acceptedById: ids.Dina },
  ]);
  expect(await dina.refusal(acceptMemberTargets, one)).toBe('409 alreadyAccepted');
  expect(await server.services.store.read.selectFrom('memberTargets').select('declaration').execute()).toEqual([
    { declaration: '<p>Freely given.</p>' },
  ]);
});

test("a child's acceptance waits for a guardian, who may decline it, or lower it and never raise it", async () => {
  const { admin, one, child, parent, ids } = await family();
  const acceptAsChild = () => child(acceptMemberTargets, { ...one, updatedAmount: 500 });
  expect(await acceptAsChild()).toMatchObject([{ status: AwaitsParentApproval, targetAmount: 500 }]);
  expect(await child.refusal(acceptMemberTargets, one)).toBe('409 awaitsParent');
  expect(await child.refusal(withdrawMemberTargets, one)).toBe('403 noAccess');

  for (const withdrawer of [parent, admin]) {
    expect(await withdrawer(withdrawMemberTargets, one)).toMatchObject([
      { status: Pending, targetAmount: null, acceptedById: null },
    ]);
    await acceptAsChild();
  }
  expect(await parent.refusal(acceptMemberTargets, { ...one, updatedAmount: 501 })).toBe('400 aboveProposed');
  expect(await parent(acceptMemberTargets, { ...one, updatedAmount: 400 })).toMatchObject([
    { status: Confirmed, targetAmount: 400, acceptedById: ids.Anna },
  ]);
  expect(await parent.refusal(withdrawMemberTargets, one)).toBe('409 onlyAwaitingWithdrawn');
});

test('a guardian accepts a pending target for the child at once', async () => {
  const { one, parent } = await family();
  expect(await parent(acceptMemberTargets, one)).toMatchObject([{ status: Confirmed, targetAmount: 12_000 }]);
});

test("an administrator accepts in a parent's place", async () => {
  const { admin, one, child } = await family();
  await child(acceptMemberTargets, { ...one, updatedAmount: 500 });
  expect(await admin(acceptMemberTargets, one)).toMatchObject([{ status: Confirmed, targetAmount: 500 }]);
});

test("at midnight before the 18th birthday, in the team's zone, the guardian's right passes to the member", async () => {
  const { server, one, child, parent } = await family();
  await child(acceptMemberTargets, one);
  server.setClock('2025-05-15T22:00:00Z');
  expect(await parent.refusal(acceptMemberTargets, one)).toBe('403 noAccess');
  expect(await parent.refusal(withdrawMemberTargets, one)).toBe('403 noAccess');
  expect(await child(acceptMemberTargets, one)).toMatchObject([{ status: Confirmed }]);
});

test('without a birth date only an administrator can record an acceptance, with a note', async () => {
  const { one, child, parent, withRole } = await family(null);
  for (const relative of [child, parent])
    expect(await relative.refusal(acceptMemberTargets, one)).toBe('403 birthDateNeeded');
  const treasurer = await withRole(4);
  expect(await treasurer.refusal(acceptMemberTargets, one)).toBe('400 noteNeeded');
  expect(await treasurer(acceptMemberTargets, { ...one, note: 'On paper' })).toMatchObject([
    { status: Confirmed, acceptanceNote: 'On paper', acceptedById: treasurer.personId },
  ]);
});
