import { getMessage, listMessageRecipients, listMessages, previewMessage } from '@ajour/shared-domain/messages';
import { createMember, deleteMember, eraseMember, updateMember } from '@ajour/shared-domain/people';
import { sampleMessages } from '../../testing/sample-messages';

test('spouses with one address get one reminder, and every reminder to a spouse says that it is shared', async () => {
  const { admin, server, ids, draft, send, deliver, smtp, statuses } = await sampleMessages();
  server.setClock('2025-07-15');
  const reminder = { audience: 'behind', ledger: 'club', text: 'Please pay {amountDue}.' } as const;
  const mailsTo = (address: string) =>
    smtp.mails.filter(({ envelopeTo }) => envelopeTo[0] === address).map(({ text }) => text);
  const SHARED = expect.stringMatching(/1,000\.00.*for both spouses together/s);

  const { page } = await admin(previewMessage, draft(reminder));
  await send(reminder);
  await deliver();
  expect(mailsTo('wojcik@example.org')).toEqual([SHARED]);
  expect(mailsTo('hanna@example.org')).toEqual([expect.not.stringContaining('spouses')]);
  expect(smtp.mails).toHaveLength(page.copies.mail);

  await server.as(ids.Dina);
  expect(await statuses((await send(reminder)).id)).toEqual(expect.arrayContaining(['Dina inbox', 'Erik queued']));
  await deliver();

  await admin(updateMember, { personId: ids.Erik, email: 'erik@example.org' });
  await send(reminder);
  await deliver();
  expect(mailsTo('erik@example.org')).toEqual([SHARED]);
});

test('the preview and the history count the same recipients, and the history keeps them when people go', async () => {
  const { admin, ids, clubId, draft, send, deliver } = await sampleMessages();
  await admin(updateMember, { personId: ids.Frida, guardianIds: [ids.Ingrid, ids.Siri] });
  const { personId } = await admin(createMember, { firstName: 'By', lastName: 'Mistake', clubId });
  const { page } = await admin(previewMessage, draft());
  expect(page).toMatchObject({ recipients: 10, unreachableRecipients: 4 });

  const { id: messageId } = await send();
  await deliver();
  const counts = { recipients: 10, statuses: { sent: 6, unreachable: 4 } };
  expect(await admin(getMessage, { messageId })).toMatchObject({ ...counts, erasedRecipients: 0 });

  const waiting = await send();
  await admin(eraseMember, { personId: ids.Anna, displayName: 'Anna Lunde' });
  await admin(deleteMember, { personId });
  expect(await admin(getMessage, { messageId })).toMatchObject({ ...counts, erasedRecipients: 2 });
  expect((await admin(listMessageRecipients, { messageId })).page.total).toBe(8);
  expect((await admin(listMessages)).rows).toMatchObject([
    { id: waiting.id, recipients: 10, statuses: { queued: 5, unreachable: 5 } },
    counts,
  ]);
});
