import { acceptOwnClubProposal } from '@ajour/shared-domain/clubs';
import { listInbox, previewMessage } from '@ajour/shared-domain/messages';
import { archiveMembers, updateMember } from '@ajour/shared-domain/people';
import { declineChildTarget, getOwnOverview } from '@ajour/shared-domain/self-service';
import { sampleMessages } from '../../testing/sample-messages';

test('a child is told when a parent declines, and the parent is not', async () => {
  const { server, ids } = await sampleMessages();
  const [frida, ingrid] = [await server.as(ids.Frida), await server.as(ids.Ingrid)];
  const [{ id }] = (await frida(getOwnOverview)).proposals;
  await frida(acceptOwnClubProposal, { proposalId: id, updatedAmount: 1500, isDeclarationConfirmed: true });
  await ingrid(declineChildTarget, { personId: ids.Frida, ledger: 'club', targetId: id });

  expect((await frida(listInbox)).rows).toMatchObject([
    { kind: 'declined', topic: 'Your target was not approved', text: expect.stringContaining('1,500.00'), link: '/me' },
  ]);
  expect((await ingrid(listInbox)).rows).toMatchObject([{ kind: 'approvalRequest' }]);
});

test('a child whose guardians are archived is mailed news, and nothing about money', async () => {
  const { admin, ids, draft, to } = await sampleMessages();
  await admin(updateMember, { personId: ids.Frida, email: 'frida@example.org' });
  await admin(archiveMembers, { personIds: [ids.Ingrid], isArchived: true });
  const readers = async (changes: object) => (await admin(previewMessage, draft(changes))).rows[0].readers;

  expect(await readers(to('Frida'))).toMatchObject([{ personId: ids.Frida, by: ['mail'] }]);
  expect(await readers({ ...to('Frida'), ledger: 'club', text: '{paid}' })).toEqual([]);
  expect(await readers({ audience: 'notAccepted', ledger: 'club' })).toEqual([]);
});

test('a child with no guardian who could approve is marked, so that the page says whom to contact', async () => {
  const { server, admin, ids } = await sampleMessages();
  const frida = await server.as(ids.Frida);
  const lacksGuardian = async () => (await frida(getOwnOverview)).proposals[0].lacksGuardian;
  expect(await lacksGuardian()).toBe(false);
  await admin(archiveMembers, { personIds: [ids.Ingrid], isArchived: true });
  expect(await lacksGuardian()).toBe(true);
  await admin(updateMember, { personId: ids.Frida, guardianIds: [] });
  expect(await lacksGuardian()).toBe(true);
  await admin(updateMember, { personId: ids.Frida, birthDate: '2000-01-01' });
  expect(await lacksGuardian()).toBe(false);
});
