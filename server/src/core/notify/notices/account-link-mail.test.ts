import { grantRole } from '@ajour/shared-domain/access';
import {
  listInbox,
  listMessageRecipients,
  listMessages,
  mailAccountLinks,
  retryMessage,
} from '@ajour/shared-domain/messages';
import { createOrganization } from '@ajour/shared-domain/organizations';
import { updateMember } from '@ajour/shared-domain/people';
import { sql } from 'kysely';
import { tableNames } from '#platform/database';
import type { Mail } from '../../../testing/mail-server';
import { sampleMessages } from '../../../testing/sample-messages';
import { startTestServer, type TestServer } from '../../../testing/test-server';

const pathIn = ({ text }: Mail) => /\/invitation\/[\w-]+/.exec(text)[0];

const submit = ({ app }: TestServer, url: string, fields: Record<string, string>) =>
  app.inject({
    method: 'POST',
    url,
    headers: { 'content-type': 'application/x-www-form-urlencoded' },
    payload: String(new URLSearchParams(fields)),
  });

test('a mailed invitation works once, and neither the sender nor the database ever holds its secret', async () => {
  const { withRole, ids, deliver, smtp, server } = await sampleMessages();
  const team = await withRole(6);
  const result = await team(mailAccountLinks, { personIds: [ids.Anna, ids.Cato, ids.Anna] });
  expect(result).toMatchObject({ queued: 1, skipped: [{ personId: ids.Cato, reason: 'noEmailAddress' }] });
  await deliver();
  expect(smtp.mails).toMatchObject([{ envelopeTo: ['anna@example.org'], subject: 'Your invitation from Fjordvik' }]);
  const path = pathIn(smtp.mails[0]);

  const { store } = server.services;
  const seen: unknown[] = [
    result,
    await team(listMessages),
    await team(listMessageRecipients, { messageId: result.messageId }),
  ];
  for (const table of await tableNames(store.read, store.dialect))
    seen.push((await sql`select * from ${sql.table(table)}`.execute(store.read)).rows);
  expect(JSON.stringify(seen)).not.toContain(path.split('/')[2]);

  const account = { name: 'anna@example.org', password: 'four plain words here' };
  expect((await submit(server, path, account)).statusCode).toBe(303);
  expect((await submit(server, path, { ...account, password: 'four other words here' })).statusCode).toBe(410);
  expect((await (await server.as(ids.Anna))(listInbox)).rows).toEqual([]);
});

test("a mailed link opens no role that the sender could not grant, and a password link goes only to the login's address", async () => {
  const { admin, withRole, ids, organizationId, deliver, smtp, signUp, statuses } = await sampleMessages();
  const team = await withRole(6);
  await signUp('Bjørn', 'bjorn.login@example.org');
  await signUp('Dina', 'dina');
  for (const userId of [ids.Anna, ids.Bjørn]) await admin(grantRole, { organizationId, roleId: 2, userId });
  for (const personId of [ids.Dina, ids.Siri]) await team(updateMember, { personId, email: 'team-admin@example.org' });

  const personIds = [ids.Anna, ids.Bjørn, ids.Dina, ids.Siri, ids.Hanna];
  const { messageId, skipped } = await team(mailAccountLinks, { personIds });
  expect(skipped.map(({ reason }) => reason)).toEqual(['invitationOpensRole', 'loginHasNoAddress']);
  // While the mails wait, one person gets a role and another a new address.
  await admin(grantRole, { organizationId, roleId: 2, userId: ids.Siri });
  await admin(updateMember, { personId: ids.Hanna, email: 'hanna@new.example' });
  await deliver();
  await team(retryMessage, { messageId });
  await deliver();
  expect(await statuses(messageId)).toEqual(['Bjørn sent', 'Hanna failed linkWithdrawn', 'Siri failed linkWithdrawn']);
  expect(smtp.mails).toMatchObject([
    { envelopeTo: ['bjorn.login@example.org'], subject: 'Set a new password for Ajour' },
  ]);
});

test('"forgot password" answers known and unknown addresses alike, also when it throttles', async () => {
  const { server, signUp, deliver, smtp, admin, wait } = await sampleMessages();
  await signUp('Anna', 'anna.login@example.org');
  const ask = async (name: string) => {
    const { statusCode, body } = await submit(server, '/sign-in/forgot-password', { name });
    return { statusCode, body: body.replace(name, '') };
  };
  for (const statusCode of [200, 200, 200, 429]) {
    const known = await ask('Anna.Login@example.org');
    expect(known.statusCode).toBe(statusCode);
    // The second is a contact address, which names no login.
    for (const unknown of ['nobody@example.org', 'anna@example.org']) expect(await ask(unknown)).toEqual(known);
  }
  expect(await ask('"><b>')).toMatchObject({ statusCode: 400, body: expect.not.stringContaining('<b>') });

  await deliver();
  expect(smtp.mails).toMatchObject([{ envelopeTo: ['anna.login@example.org'] }]);
  expect((await submit(server, pathIn(smtp.mails[0]), { password: 'four new words here' })).statusCode).toBe(303);
  expect((await admin(listMessages)).rows).toEqual([]);

  wait(15 * 60);
  const answers = [];
  for (let index = 0; index <= 20; index += 1) answers.push((await ask(`guess${index}@example.org`)).statusCode);
  expect(answers).toEqual([...Array(20).fill(200), 429]);
});

test('without mail, "forgot password" promises none', async () => {
  const { body } = await submit(await startTestServer(), '/sign-in/forgot-password', { name: 'anna@example.org' });
  expect(body).toContain('This server sends no mail');
});

test('inviting many sends no password link to those who already have a login', async () => {
  const { admin, ids, deliver, smtp, signUp } = await sampleMessages();
  await signUp('Bjørn', 'bjorn@example.org');
  const { skipped } = await admin(mailAccountLinks, { personIds: [ids.Anna, ids.Bjørn], onlyInvitations: true });
  expect(skipped).toMatchObject([{ personId: ids.Bjørn, reason: 'personHasLogin' }]);
  await deliver();
  expect(smtp.mails).toMatchObject([{ envelopeTo: ['anna@example.org'] }]);
});

test("an invitation comes from the person's own team, whichever one is selected", async () => {
  const { admin, ids, deliver, smtp } = await sampleMessages();
  const other = await admin(createOrganization, { churchName: 'Other', timeZone: 'Europe/Oslo', currency: 'NOK' });
  await admin.inTeam(other.teamId)(mailAccountLinks, { personIds: [ids.Anna] });
  await deliver();
  expect(smtp.mails).toMatchObject([{ subject: 'Your invitation from Fjordvik' }]);
});
