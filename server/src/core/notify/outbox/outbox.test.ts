import { getMessage, mailAccountLinks, retryMessage } from '@ajour/shared-domain/messages';
import { updateMember } from '@ajour/shared-domain/people';
import { Context } from '#platform/calls';
import { openStore } from '#platform/database';
import { sampleClub } from '../../../testing/sample-club';
import { sampleMessages } from '../../../testing/sample-messages';
import { deliverDue } from './deliver';
import { claimNext, recordAttempt } from './outbox';
import { startDelivery } from './start-delivery';

test('a refused address fails only its recipient, and a retry goes to them alone, at the corrected address', async () => {
  const { admin, send, to, deliver, smtp, statuses, ids, wait, logged } = await sampleMessages(sampleClub);
  smtp.refusals.set('bjorn@example.org', 550).set('hanna@example.org', 452);
  const { id: messageId } = await send(to('Anna', 'Bjørn', 'Hanna', 'Ingrid'));
  await deliver();
  expect(await statuses(messageId)).toEqual([
    'Anna sent',
    'Bjørn failed addressRefused',
    'Hanna retrying deferred',
    'Ingrid sent',
  ]);
  expect(logged).toHaveLength(2);
  expect(JSON.stringify(logged)).not.toMatch(/@|Hello|News/);

  smtp.refusals.clear();
  wait(29);
  await deliver();
  expect(smtp.mails).toHaveLength(2);
  wait(1);
  await deliver();
  await admin(updateMember, { personId: ids.Bjørn, email: 'bjorn@new.example' });
  expect(await admin(retryMessage, { messageId })).toEqual({ queued: 1 });
  await deliver();
  expect(smtp.mails.slice(2).flatMap(({ envelopeTo }) => envelopeTo)).toEqual([
    'hanna@example.org',
    'bjorn@new.example',
  ]);
  expect(await admin(retryMessage, { messageId })).toEqual({ queued: 0 });
});

test('a mail server that is down is tried once a round, with back-off, and does not hold up Telegram', async () => {
  const { admin, send, to, deliver, smtp, statuses, wait, logged, connect } = await sampleMessages(sampleClub);
  await connect('Cato', 7);
  await smtp.stop();
  const { id: messageId } = await send(to('Anna', 'Cato', 'Hanna'));
  await deliver();
  for (const [round, seconds] of [30, 120, 600, 1800, 3600, 10_800, 21_600].entries()) {
    wait(seconds - 1);
    await deliver();
    expect(logged).toHaveLength(round + 1);
    expect(await statuses(messageId)).toEqual(['Anna retrying unavailable', 'Cato sent', 'Hanna retrying unavailable']);
    wait(1);
    await deliver();
  }
  expect(await statuses(messageId)).toEqual(['Anna failed unavailable', 'Cato sent', 'Hanna failed unavailable']);

  await smtp.restart();
  const { account } = smtp.settings;
  smtp.settings.account = { user: 'ajour', pass: 'wrong' };
  await admin(retryMessage, { messageId });
  await deliver();
  expect(await statuses(messageId)).toContain('Hanna retrying accountRefused');

  smtp.settings.account = account;
  smtp.settings.security = 'startTls';
  await admin(retryMessage, { messageId });
  await deliver();
  // This server offers no encryption, so it gets neither the password nor a mail.
  expect(smtp.mails).toEqual([]);

  smtp.settings.security = 'none';
  await admin(retryMessage, { messageId });
  await deliver();
  expect((await admin(getMessage, { messageId })).statuses.sent).toBe(3);
});

test('names and text stay text in headers and HTML', async () => {
  const { admin, send, to, deliver, smtp, ids } = await sampleMessages(sampleClub);
  const firstName = '<img src=x> {name} "Å", eve@example.org';
  await admin(updateMember, { personId: ids.Anna, firstName });
  await send({
    ...to('Anna'),
    topic: 'Blåbær\r\nBcc: eve@example.org',
    text: '{firstName}\n.\n<a href="x">$& $t(open)</a>',
  });
  await deliver();
  const [mail] = smtp.mails;
  expect(mail).toMatchObject({
    envelopeTo: ['anna@example.org'],
    to: [{ name: `${firstName} Lunde`, address: 'anna@example.org' }],
    replyTo: [{ address: 'admin@example.org' }],
    subject: expect.stringMatching(/^Blåbær +Bcc: eve@example.org$/),
  });
  expect(mail.headers.map(({ key }) => key)).not.toContain('bcc');
  expect(mail.text).toContain(`${firstName}\n.\n<a href="x">$& $t(open)</a>`);
  expect(mail.html).not.toMatch(/<img|<a /);
});

test("two servers send each mail once, a dead one's lease runs out, and a single link goes first", async () => {
  const { admin, send, to, server, smtp, log, wait, deliver, ids } = await sampleMessages(sampleClub);
  for (const topic of ['A', 'B', 'C']) await send({ ...to('Anna', 'Bjørn', 'Hanna'), topic });
  const abandoned = await Context.system(server.services).write((ctx) => claimNext(ctx, 'mail'));
  const other = { ...server.services, store: await openStore(server.location) };
  await Promise.all([deliver(), deliverDue(other, 'mail', log)]).finally(other.store.close);
  expect([abandoned.id, smtp.mails.length]).toEqual([1, 8]);

  wait(900);
  await admin(mailAccountLinks, { personIds: [ids.Dina] });
  await deliver();
  expect(smtp.mails.slice(8).map(({ subject }) => subject)).toEqual(['Your invitation from Fjordvik', 'A']);
  expect(new Set(smtp.mails.map(({ subject, envelopeTo }) => subject + envelopeTo)).size).toBe(10);
});

test('a server that has lost its lease cannot mark a delivered mail as failed', async () => {
  const { send, to, server, smtp, wait, deliver, statuses } = await sampleMessages(sampleClub);
  const { id } = await send(to('Anna'));
  const stalled = await Context.system(server.services).write((ctx) => claimNext(ctx, 'mail'));
  wait(900);
  await deliver();

  await Context.system(server.services).write((ctx) =>
    recordAttempt(ctx, stalled, { result: 'outage', failure: 'unavailable' }),
  );
  expect([await statuses(id), smtp.mails.length]).toEqual([['Anna sent'], 1]);
});

test('stopping finishes the mail in flight and leaves the rest for the next start', async () => {
  const { send, to, server, smtp, log, logged, statuses } = await sampleMessages(sampleClub);
  const { id } = await send(to('Anna', 'Hanna'));
  const runUntilOneMail = () =>
    new Promise((resolve) => {
      const stop = startDelivery(server.services, log);
      smtp.hooks.beforeReply = async () => resolve(stop());
    });
  await runUntilOneMail();
  expect(await statuses(id)).toEqual(['Anna sent', 'Hanna queued']);
  await runUntilOneMail();
  expect([await statuses(id), smtp.mails.length, logged]).toEqual([['Anna sent', 'Hanna sent'], 2, []]);
});
