import { createBankAccount } from '@ajour/shared-domain/banking';
import { createContribution } from '@ajour/shared-domain/church';
import { addClubTransaction } from '@ajour/shared-domain/clubs';
import { moveInImport } from '@ajour/shared-domain/imports';
import { LANGUAGES } from '@ajour/shared-domain/languages';
import { type InboxMessage, listInbox, listMessages } from '@ajour/shared-domain/messages';
import {
  getOwnTopics,
  getReminderSettings,
  listRemindable,
  previewReminder,
  saveOwnTopics,
  saveReminderSettings,
  sendReminders,
} from '@ajour/shared-domain/reminders';
import { getPaymentSheet, reportGift } from '@ajour/shared-domain/self-service';
import { Context } from '#platform/calls';
import { restoredBackup, storedDatabase } from '../../testing/fixtures';
import { accountIn, sampleBank } from '../../testing/sample-bank';
import { importFile } from '../../testing/sample-club';
import { sampleMessages } from '../../testing/sample-messages';
import { startTestServer, type TestServer } from '../../testing/test-server';
import { passOverEntries } from '.';
import { remindersFeature } from './feature';

/** Every chore, on two servers at once. */
const doChores = ({ services }: TestServer) =>
  Promise.all(
    [1, 2].flatMap(() => remindersFeature.chores.map(({ run }) => run(services, new AbortController().signal))),
  );

/** The worked example on 15 May, with an account that members see. */
async function withAccount() {
  const club = await sampleMessages();
  const { admin, server, clubId, smtp } = club;
  await Context.system(server.services).write(passOverEntries);
  const fields = { name: 'Main', kind: 'bank', number: '86011117947', servesChurch: true, clubIds: [clubId] } as const;
  const { id } = await admin(createBankAccount, { ...fields, isShownToMembers: true });
  /** What has been mailed since the last look. */
  async function mailed() {
    await doChores(server);
    await club.deliver();
    return smtp.mails.splice(0);
  }
  await mailed();
  const subjects = async () => (await mailed()).map(({ envelopeTo, subject }) => `${envelopeTo} ${subject}`).sort();
  const pay = (name: string, amount: number, transactionDate = '2025-05-14') =>
    admin(addClubTransaction, { clubId, userId: club.ids[name], transactionDate, amount });
  return { ...club, account: accountIn(admin, id), mailed, subjects, pay };
}

const statement = (...rows: string[]) => ['Dato;Beløp;Navn;Melding', ...rows].join('\n');

test('Remind these sends the ready text with the payment details, once a day, and only in a ledger that one keeps', async () => {
  const { server, admin, ids, clubId, account, withRole, signUp, mailed } = await withAccount();
  const behind = { ledger: 'club', kind: 'behind' } as const;
  const listed = async (filter = {}) =>
    (await admin(listRemindable, { ...behind, clubId, ...filter })).people.map(
      ({ name, amount, lastReminded, obstacle }) =>
        [name.split(' ')[0], amount, lastReminded, obstacle].filter(Boolean).join(' '),
    );
  server.setClock('2025-07-05');
  await signUp('Bjørn', 'bjorn-the-user');
  await account.upload(statement('30.6.2025;77;H. Müller;'));
  expect(await listed()).toEqual([
    'Bjørn 2000',
    'Cato 1000.01 unreachable',
    'Dina 1000',
    'Erik 1000',
    'Hanna 800 inQueue',
  ]);
  expect(await listed({ kind: 'notAccepted' })).toEqual(['Frida 2000']);

  const everyone = { ...behind, personIds: Object.values(ids) };
  const example = await admin(previewReminder, { ...behind, personId: ids.Hanna });
  expect(await admin(sendReminders, everyone)).toMatchObject({ reminded: 4, passedOver: 7 });
  expect(await admin.refusal(sendReminders, everyone)).toBe('409 nobodyToRemind');
  expect((await listed()).filter((row) => row.includes('2025-07-05'))).toHaveLength(4);

  const [bjorn, couple, hanna, ...others] = await mailed();
  const { reference } = await (await server.as(ids.Hanna))(getPaymentSheet, { ledger: 'club' });
  expect(hanna.text).toContain(example.text);
  expect(hanna.text).toMatch(
    new RegExp(`NOK.800.00 .*Account: 8601.11.17947 .*message: ${reference}.*through 30 June 2025`, 's'),
  );
  expect(couple.text).toMatch(/NOK.1,000.00 .*both spouses together/s);
  // His contact address is not the one that he signs in with.
  expect([bjorn.subject, /NOK|8601/.test(bjorn.text), others]).toEqual(['You have a new message', false, []]);

  const churchAdmin = await withRole(4);
  for (const call of [listRemindable, sendReminders, getReminderSettings, saveReminderSettings])
    expect(await churchAdmin.refusal(call, everyone)).toBe('403 audienceNeedsLedger');
  expect((await churchAdmin(listMessages)).rows).toEqual([]);
  expect((await (await withRole(3))(listRemindable, behind)).people.map(({ obstacle }) => obstacle)).not.toContain(
    'inQueue',
  );
});

test('the church is reminded in the same way, in each language', async () => {
  const { server, admin, ids, churchTarget } = await sampleBank();
  await churchTarget('Anna', 1200);
  const behind = { ledger: 'church', kind: 'behind' } as const;
  const anna = await server.as(ids.Anna);
  expect((await admin(listRemindable, behind)).people).toMatchObject([{ amount: 600, clubName: null, obstacle: null }]);
  await admin(sendReminders, { ...behind, personIds: [ids.Anna] });
  const { reference } = await anna(getPaymentSheet, { ledger: 'church' });

  const texts = new Set<string>();
  for (const language of LANGUAGES) {
    const [message] = (await anna.reply(listInbox, {}, { 'accept-language': language }))
      .data as never as InboxMessage[];
    expect(message).toMatchObject({
      text: expect.stringMatching(new RegExp(`600[.,]00.*${reference}$`, 's')),
      link: `/me?pay=church&for=${ids.Anna}`,
    });
    texts.add(message.text);
  }
  expect(texts.size).toBe(6);
});

test('the schedule is off at first, waits for its day and a fresh import, spares who may have paid, and sends once', async () => {
  const { server, admin, account, subjects } = await withAccount();
  const ledger = 'club';
  const on = async (time: string) => {
    server.setClock(time);
    return subjects();
  };
  expect(await subjects()).toEqual([]);
  server.setClock('2025-06-04');
  await admin(saveReminderSettings, { ledger, remindsBehind: true, remindsNotAccepted: true, sendsThanks: false });
  expect(await on('2025-06-04T10:00:00Z')).toEqual([]);
  expect(await on('2025-06-05T04:00:00Z')).toEqual([]);
  expect(await on('2025-06-05T10:00:00Z')).toEqual(['ingrid@example.org A proposed target waits for Frida']);
  expect((await admin(getReminderSettings, { ledger })).waitingForImport).toContain('Fjordvik Ungdom');

  // Bjørn is behind only on May, which this statement does not cover to its end.
  await account.upload(statement('29.5.2025;-5;Bank;Fee'));
  expect(await subjects()).toEqual(['hanna@example.org A reminder from Fjordvik Ungdom']);
  expect(await on('2025-06-20T10:00:00Z')).toEqual([]);

  server.setClock('2025-07-05T10:00:00Z');
  await admin(saveReminderSettings, { ledger, remindsNotAccepted: false });
  await account.upload(statement('30.6.2025;77;H. Müller;', '1.7.2025;88;D. Wójcik;'));
  expect(await subjects()).toEqual(['bjorn@example.org A reminder from Fjordvik Ungdom']);
  expect(await admin.refusal(saveReminderSettings, { ledger, dayOfMonth: 31 })).toBe('400 aboveMaximum');
});

test('a payment is thanked for once a day, with the new status, and nothing else is', async () => {
  const { server, admin, teamId, season, ids, account, pay, signUp, mailed, subjects } = await withAccount();
  await pay('Hanna', 150);
  await account.upload(statement('14.5.2025;50;Hanna Müller;'));
  await pay('Anna', 10, '2025-03-31');
  await (await signUp('Ingrid', 'ingrid@example.org'))(reportGift, {
    contributionDateTimeLocal: '2025-05-15',
    amount: 5,
  });
  await importFile(admin, moveInImport, 'Name,Email,Pledge,Paid\nOle Nes,ole@example.org,1200,500', {
    clubSeasonId: season.id,
  });
  expect((await mailed()).map(({ text }) => text)).toEqual([
    expect.stringMatching(/received NOK.200.00 for Hanna Müller.*NOK.1,200.00 of NOK.3,000.00, so Hanna is on track/s),
  ]);

  await admin(createContribution, { teamId, memberId: ids.Hanna, contributionDateTimeLocal: '2025-05-15', amount: 9 });
  expect(await subjects()).toEqual([]);
  server.setClock('2025-05-16');
  await pay('Hanna', 1);
  await pay('Frida', 1);
  expect(await subjects()).toEqual([
    'hanna@example.org Thank you from Fjordvik Ungdom',
    'ingrid@example.org Thank you from Fjordvik Ungdom',
  ]);
  expect(await subjects()).toEqual([]);
});

test.each([
  ['an upgrade', storedDatabase],
  ['a restore', restoredBackup],
])('%s thanks for nothing that was booked before it', async (_name, open) => {
  const server = await startTestServer({ location: await open('1.1.0'), today: '2025-05-16' });
  const thanked = async () => {
    await doChores(server);
    return server.services.store.read.selectFrom('messages').select('id').where('kind', '=', 'thanks').execute();
  };
  for (const { id } of await server.services.store.read
    .selectFrom('people')
    .select('id')
    .where('clubId', '=', 1)
    .execute())
    await server.as(id);
  expect(await thanked()).toEqual([]);
  const admin = (await server.globalAdmin()).inTeam(1);
  await admin(createContribution, { teamId: 1, memberId: 2, contributionDateTimeLocal: '2025-05-16', amount: 1 });
  expect(await thanked()).toHaveLength(1);
});

test("a mail's signed link turns its topic off by a POST alone, and the profile turns it on again", async () => {
  const { server, admin, ids, signUp, pay, mailed } = await withAccount();
  const hanna = await signUp('Hanna', 'hanna@example.org');
  await pay('Hanna', 1);
  const [mail] = await mailed();
  const header = (name: string) => mail.headers.find(({ key }) => key === name).value;
  const address = header('list-unsubscribe').slice(1, -1);
  const url = new URL(address).pathname;
  expect([header('list-unsubscribe-post'), mail.text.includes(address)]).toEqual(['List-Unsubscribe=One-Click', true]);

  const post = (path: string, type = 'application/x-www-form-urlencoded') =>
    server.app.inject({
      method: 'POST',
      url: path,
      headers: { 'content-type': type },
      payload: 'List-Unsubscribe=One-Click',
    });
  expect((await server.app.inject(url)).body).toContain('<form method="post">');
  for (const changed of [
    url.replace('thanks', 'reminders'),
    url.replace(`/${ids.Hanna}-`, `/${ids.Anna}-`),
    url.slice(0, -1),
    '/unsubscribe/x',
  ])
    expect((await post(changed)).statusCode).toBe(404);
  expect(await hanna(getOwnTopics)).toEqual({ reminders: true, thanks: true });

  for (const reply of [await post(url), await post(url, 'multipart/form-data; boundary=x')])
    expect([reply.statusCode, reply.headers['set-cookie'], reply.body.includes('Hanna')]).toEqual([
      200,
      undefined,
      false,
    ]);
  expect(await hanna(saveOwnTopics, { reminders: false })).toEqual({ reminders: false, thanks: false });
  server.setClock('2025-05-16');
  await pay('Hanna', 1);
  const behind = { ledger: 'club', kind: 'behind', personIds: [ids.Hanna] } as const;
  expect([await mailed(), await admin.refusal(sendReminders, behind)]).toEqual([[], '409 nobodyToRemind']);
  expect((await admin(listRemindable, behind)).people).toContainEqual(
    expect.objectContaining({ obstacle: 'turnedOff' }),
  );

  await hanna(saveOwnTopics, { reminders: true });
  expect(await admin(sendReminders, behind)).toMatchObject({ reminded: 1 });
});
