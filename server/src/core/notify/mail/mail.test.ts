import { readFileSync } from 'node:fs';
import { Socket } from 'node:net';
import tls from 'node:tls';
import { mailAccountLinks } from '@ajour/shared-domain/messages';
import { Context } from '#platform/calls';
import { openStore } from '#platform/database';
import { makeCertificate } from '../../../../../e2e/src/operations/certificate';
import { smtpReply, startMailServer } from '../../../testing/mail-server';
import { sampleClub } from '../../../testing/sample-club';
import { sampleMessages } from '../../../testing/sample-messages';
import { cleanUps } from '../../../testing/test-stores';
import { deliverDue } from '../outbox/deliver';
import { hurry } from '../outbox/outbox';
import { subjectOf } from './smtp-replies';

afterEach(() => jest.restoreAllMocks());

test.each([
  ['RCPT TO', '550 5.1.1 <sender.quota@example.org>: Recipient address rejected: User unknown', 'recipient'],
  ['RCPT TO', '550 <relay@example.org> is not known', 'recipient'],
  ['RCPT TO', '552 5.2.2 The account is over quota', 'recipient'],
  ['RCPT TO', '450 4.7.1 <a@example.org>: Recipient address rejected: Greylisted', 'recipient'],
  ['RCPT TO', '553 5.7.1 <post@example.org>: Sender address rejected: not owned by user', 'sender'],
  ['RCPT TO', '550 5.1.0 <post@example.org>: Sender address rejected: User unknown', 'sender'],
  ['RCPT TO', '554 5.7.1 <a@example.org>: Relay access denied', 'sender'],
  ['RCPT TO', '450 4.7.1 <a@example.org>: Recipient address rejected: Rate limit reached', 'pace'],
  ['RCPT TO', '451 4.7.500 Server busy', 'pace'],
  ['RCPT TO', '421 Closing', 'pace'],
  ['MAIL FROM', '550 No', 'sender'],
  ['MAIL FROM', '450 4.7.1 Error: too much mail', 'pace'],
  ['MAIL FROM', '552 5.3.4 Message size exceeds fixed limit', 'message'],
  ['MAIL FROM', '530 5.7.0 Authentication required', 'login'],
  ['DATA', '550 5.4.5 Daily user sending limit exceeded', 'sender'],
  ['the final dot', '554 5.2.0 STOREDRV.Submission.Exception:SubmissionQuotaExceededException', 'sender'],
  ['the final dot', '554 5.2.252 SendAsDenied', 'sender'],
  ['the final dot', '432 4.3.2 Concurrent connections limit exceeded', 'pace'],
  ['the final dot', '554 5.7.1 Rejected as spam', 'message'],
])('at %s, "%s" is about the %s', (step, response, subject) => {
  const error = step === 'the final dot' ? { code: 'EMESSAGE', command: 'DATA' } : { code: 'EENVELOPE', command: step };
  expect(subjectOf({ ...error, response, responseCode: Number.parseInt(response, 10) })).toBe(subject);
});

test.each([
  ['beforeData', '550 5.4.5 Daily user sending limit exceeded'],
  ['beforeRecipient', '553 5.7.1 Sender address rejected'],
  ['beforeSender', '550 5.7.1 Not allowed'],
] as const)('%s, "%s" holds all mail for as long as it lasts, and says why', async (hook, reply) => {
  const { send, to, deliver, smtp, statuses, wait, server } = await sampleMessages(sampleClub);
  const refuse = jest.fn(() => smtpReply(reply));
  smtp.hooks[hook] = refuse;
  const { id } = await send(to('Anna', 'Bjørn', 'Hanna'));
  for (let round = 1; round <= 10; round += 1) {
    await deliver();
    wait(299);
    await deliver();
    expect(refuse).toHaveBeenCalledTimes(round);
    if (round < 10) wait(21_600);
  }
  expect(await statuses(id)).toEqual(['Anna', 'Bjørn', 'Hanna'].map((name) => `${name} retrying accountRefused`));

  smtp.hooks[hook] = () => undefined;
  await Context.system(server.services).write(hurry);
  await deliver();
  expect(await statuses(id)).toEqual(['Anna sent', 'Bjørn sent', 'Hanna sent']);
});

test.each(['421 4.4.2 Rate exceeded', '451 4.7.1 Slow down'])('"%s" pauses all mail, and fails none', async (reply) => {
  const { send, to, deliver, smtp, wait, server } = await sampleMessages(sampleClub);
  for (const topic of 'ABCD') await send({ ...to('Anna', 'Bjørn', 'Hanna'), topic });
  let offered = 0;
  smtp.hooks.beforeSender = () => (offered++ === 0 ? undefined : smtpReply(reply));
  for (let round = 0; round < 20; round += 1) {
    offered = 0;
    await deliver();
    const wasTurnedAway = offered > 1;
    offered = 0;
    wait(59);
    if (wasTurnedAway) await deliver();
    expect(offered).toBe(0);
    wait(1);
  }
  const rows = await server.services.store.read.selectFrom('outbox').select(['status', 'attempts']).execute();
  expect([rows, smtp.mails.length]).toEqual([Array(12).fill({ status: 'sent', attempts: 1 }), 12]);
});

test('a mail that is always turned away lets the others by', async () => {
  const { send, to, deliver, smtp, wait, statuses } = await sampleMessages(sampleClub);
  smtp.refusals.set('anna@example.org', 421);
  await send(to('Anna'));
  const { id } = await send(to('Hanna'));
  for (let round = 0; round < 7; round += 1) {
    await deliver();
    wait(60);
  }
  expect(await statuses(id)).toEqual(['Hanna sent']);
});

test('the rate holds for all servers together', async () => {
  const { send, to, deliver, smtp, wait, server, log } = await sampleMessages(sampleClub);
  smtp.settings.perMinute = 4;
  for (const topic of 'AB') await send({ ...to('Anna', 'Bjørn', 'Hanna'), topic });
  const other = { ...server.services, store: await openStore(server.location) };
  cleanUps.push(other.store.close);
  const sentAt: number[] = [];
  for (let second = 0; second < 80; second += 1) {
    await Promise.all([deliver(), deliverDue(other, 'mail', log)]);
    sentAt.push(...smtp.mails.splice(0).map(() => second));
    wait(1);
  }
  expect(sentAt).toEqual([0, 15, 30, 45, 60, 76]);
});

test('a mail that goes again keeps its Message-ID, unless its link is a new one', async () => {
  const { admin, send, to, deliver, smtp, server, ids } = await sampleMessages(sampleClub);
  await send(to('Anna', 'Hanna'));
  await admin(mailAccountLinks, { personIds: [ids.Dina] });
  await deliver();
  // As if the server had died before it noted them as sent.
  await server.services.store.write((db) => db.updateTable('outbox').set({ settledAt: null }).execute());
  await deliver();
  const [link, anna, hanna, newLink, ...again] = smtp.mails.map(({ messageId }) => messageId);
  expect(again).toEqual([anna, hanna]);
  expect(new Set([link, anna, hanna, newLink]).size).toBe(4);
  expect(anna).toMatch(/^<[\w-]+@fjordvik\.example>$/);
});

test('a slow server has ten minutes to answer, and no other server takes the mail meanwhile', async () => {
  const { send, to, deliver, smtp, wait, statuses } = await sampleMessages(sampleClub);
  const limits = jest.spyOn(Socket.prototype, 'setTimeout');
  const { id } = await send(to('Anna'));
  smtp.hooks.beforeReply = async () => {
    smtp.hooks.beforeReply = async () => undefined;
    wait(600);
    await deliver();
  };
  await deliver();
  expect(limits.mock.calls.map(([ms]) => ms)).toContain(600_000);
  expect([await statuses(id), smtp.mails.length]).toEqual([['Anna sent'], 1]);
});

test.each([
  ['https://ajour.example.org', 'ajour.example.org'],
  ['http://127.0.0.1:3000', '[127.0.0.1]'],
  ['http://[::1]:3000', '[ipv6:::1]'],
])('a server at %s greets as %s', async (publicUrl, name) => {
  const { send, to, deliver, smtp, server } = await sampleMessages(sampleClub);
  server.services.settings.publicUrl = publicUrl;
  await send(to('Anna'));
  await deliver();
  expect(smtp.mails).toMatchObject([{ greeting: name }]);
});

test('with STARTTLS, the password and the mail go only to a server whose certificate is trusted', async () => {
  const { send, to, deliver, server, wait, statuses } = await sampleMessages(sampleClub);
  const certificate = await makeCertificate(server.location.data, '127.0.0.1');
  const smtp = await startMailServer(certificate, 'startTls');
  cleanUps.push(smtp.stop);
  server.services.settings.mail = smtp.settings;
  const { id } = await send(to('Anna'));
  await deliver();
  expect([await statuses(id), smtp.mails]).toEqual([['Anna retrying unavailable'], []]);

  // Node reads NODE_EXTRA_CA_CERTS only as it starts.
  const { connect } = tls;
  const ca = readFileSync(certificate.cert);
  jest.spyOn(tls, 'connect').mockImplementation((options, onSecure) => connect({ ...options, ca }, onSecure));
  wait(30);
  await deliver();
  expect(smtp.mails).toMatchObject([{ isSecure: true, user: 'ajour' }]);
});
