import * as calls from '@ajour/shared-domain/messages';
import { createMember, eraseMember, exportMember, mergeMembers, updateMember } from '@ajour/shared-domain/people';
import { DEMO_MARK } from '#core/directory';
import { sampleMessages } from '../../testing/sample-messages';

test("a status or an amount needs that ledger's role: to send, to preview, and to read later", async () => {
  const { withRole, draft, send, to, ids } = await sampleMessages();
  const [club, church, team] = [await withRole(3), await withRole(4), await withRole(6)];
  for (const [api, ledger] of [
    [team, 'club'],
    [team, 'church'],
    [church, 'club'],
    [club, 'church'],
  ] as const) {
    for (const changes of [
      { audience: 'behind' },
      { audience: 'notAccepted' },
      { text: '{paid}' },
      { topic: '{target}' },
    ] as const) {
      for (const call of [calls.previewMessage, calls.sendMessage])
        expect(await api.refusal(call, draft({ ...changes, ledger }))).toBe('403 audienceNeedsLedger');
    }
  }
  expect(await team.refusal(calls.sendMessage, draft({ audience: 'activity', activityId: 1 }))).toBe(
    '403 audienceNeedsRole',
  );

  await send({ topic: 'General' });
  const secrets = [
    await send({ topic: 'Behind', audience: 'behind', ledger: 'club' }),
    await send({ ...to('Anna'), topic: 'Amount', text: 'Paid {paid}', ledger: 'club' }),
  ];
  for (const api of [church, team]) {
    expect((await api(calls.listMessages)).rows.map(({ topic }) => topic)).toEqual(['General']);
    for (const { id: messageId } of secrets) {
      for (const call of [calls.getMessage, calls.listMessageRecipients, calls.retryMessage])
        expect(await api.refusal(call, { messageId })).toBe('404 notFound');
    }
  }
  expect((await club(calls.listMessages)).page.total).toBe(3);

  const exported = async (api) => {
    const { bytes } = await api(exportMember, { personId: ids.Anna });
    return JSON.parse(Buffer.from(bytes).toString()).records.messageRecipients.map(({ text }) => text);
  };
  expect(await exported(team)).toEqual(['Hello']);
  expect(await exported(club)).toEqual(['Hello', 'Paid NOK\u00a015,000.00']);
});

test("a club administrator writes to the clubs' people only, and does not read others' private messages", async () => {
  const { admin, withRole, draft, send, to } = await sampleMessages();
  const club = await withRole(3);
  const { personId } = await admin(createMember, { firstName: 'Olav', lastName: 'Elder', email: 'olav@example.org' });
  for (const call of [calls.sendMessage, calls.mailAccountLinks])
    expect(await club.refusal(call, draft({ audience: 'people', personIds: [personId] }))).toBe('404 notFound');
  await send({ audience: 'people', personIds: [personId], topic: 'Private' });
  await club(calls.sendMessage, draft({ ...to('Ingrid'), topic: 'Own' }));
  expect((await club(calls.listMessages)).rows.map(({ topic }) => topic)).toEqual(['Own']);
});

test("changing someone's contact address does not redirect their amounts", async () => {
  const { withRole, signUp, send, to, ids, deliver, smtp } = await sampleMessages();
  const [team, anna] = [await withRole(6), await signUp('Anna', 'Anna@example.org')];
  const email = 'team-admin@example.org';
  expect(await team.refusal(updateMember, { personId: ids.Hanna, email })).toBe('403 opensHiddenMoney');
  const remind = async () => {
    await send({ ...to('Anna'), topic: 'Paid {paid}', text: '{paid}', ledger: 'club' });
    await deliver();
    return smtp.mails.at(-1);
  };
  expect((await remind()).subject).toContain('15,000.00');

  await team(updateMember, { personId: ids.Anna, email });
  const mail = await remind();
  expect(mail).toMatchObject({ envelopeTo: [email], subject: 'You have a new message' });
  expect(JSON.stringify(mail)).not.toMatch(/15,000|Paid/);
  expect((await anna(calls.listInbox)).rows[0].text).toContain('15,000.00');
});

test("a guardian's copies about money end on the 18th birthday, in the inbox and in the outbox", async () => {
  const { signUp, send, to, server, deliver, smtp, statuses } = await sampleMessages();
  const ingrid = await signUp('Ingrid', 'ingrid@example.org');
  const { id } = await send({ ...to('Frida'), text: '{paid}', ledger: 'club' });
  server.setClock('2031-02-10T22:59:00Z');
  expect(await ingrid(calls.countUnread)).toBe(1);
  server.setClock('2031-02-10T23:00:00Z');
  expect((await ingrid(calls.listInbox)).rows).toEqual([]);
  await deliver();
  expect([smtp.mails, await statuses(id)]).toEqual([[], ['Ingrid failed noLongerGuardian']]);
  expect(await statuses((await send(to('Frida', 'Anna'))).id)).toEqual(['Anna queued', 'Frida unreachable']);
});

test('a demo mails nobody unless it is told to, not even what was queued', async () => {
  const { admin, send, to, server, deliver, smtp, draft } = await sampleMessages();
  await send(to('Anna'));
  await server.services.store.write((db) =>
    db.insertInto('settings').values({ key: DEMO_MARK, value: 'yes' }).execute(),
  );
  expect((await admin(calls.previewMessage, draft())).page.copies.mail).toBe(0);
  await deliver();
  expect(smtp.mails).toEqual([]);
  smtp.settings.isForDemo = true;
  await deliver();
  expect(smtp.mails).toHaveLength(1);
});

test('a merge keeps the inbox and the chat, and an erasure takes the queued copies and the name', async () => {
  const { admin, connect, send, to, ids, deliver, smtp, telegram, statuses } = await sampleMessages();
  await connect('Siri', 7);
  const { id: messageId } = await send({ ...to('Anna', 'Hanna', 'Siri'), topic: 'Thanks to Anna Lunde' });
  const { personId } = await admin(createMember, { firstName: 'Sirikit', lastName: 'Holm' });
  await admin(mergeMembers, { personId, duplicateId: ids.Siri });
  await admin(eraseMember, { personId: ids.Anna, displayName: 'Anna Lunde' });
  await deliver();
  expect(await statuses(messageId)).toEqual(['Hanna sent', 'Sirikit sent']);
  expect(JSON.stringify([smtp.mails, telegram.sent])).not.toMatch(/\banna\b/i);
  expect((await admin(calls.listMessages, { search: 'lunde' })).rows).toEqual([]);
});
