import { getProfile, setCulture } from '@ajour/shared-domain/access';
import { addParticipants, removeParticipants } from '@ajour/shared-domain/activities';
import { getTotalTargets } from '@ajour/shared-domain/church';
import {
  acceptOwnClubProposal,
  createClubProposal,
  listClubProposals,
  proposeToMany,
} from '@ajour/shared-domain/clubs';
import { saveLeagueTag, saveLeagueTagMembers } from '@ajour/shared-domain/leagues';
import * as calls from '@ajour/shared-domain/messages';
import { createMember } from '@ajour/shared-domain/people';
import { sampleActivities } from '../../testing/sample-activities';
import { sampleChurch } from '../../testing/sample-church';
import { workedExample } from '../../testing/sample-club';
import { sampleMessages } from '../../testing/sample-messages';
import type { Api } from '../../testing/test-server';

async function texts(api: Api, messageId: number) {
  const { rows } = await api(calls.listMessageRecipients, { messageId, sort: 'displayName' });
  return rows.map(({ text }) => text.replaceAll('\u00a0', ' '));
}

test("the preview says who is reached and how, a child's goes to the guardian, and sending does the same", async () => {
  const { admin, draft, send, connect, statuses, deliver, smtp, server, ids, clubId } = await sampleMessages();
  await connect('Cato', 7);
  await server.as(ids.Frida);
  const wording = { text: 'Hi {recipient}, about {name} ({memberNumber})' };
  const { rows, page } = await admin(calls.previewMessage, draft(wording));
  expect(
    rows.map(({ displayName, readers }) => [
      displayName,
      ...readers.map((reader) => `${reader.displayName} ${reader.by}`),
    ]),
  ).toEqual([
    ['Geir Øvrebø'],
    ['Anna Lunde', 'Anna Lunde mail'],
    ['Bjørn Sæther', 'Bjørn Sæther mail'],
    ['Cato Ås', 'Cato Ås telegram,inbox'],
    ['Dina Wójcik', 'Dina Wójcik mail'],
    ['Erik Wójcik', 'Erik Wójcik mail'],
    ['Frida Lunde', 'Ingrid Lunde mail', 'Frida Lunde inbox'],
    ['Hanna Müller', 'Hanna Müller mail'],
  ]);
  expect(page).toMatchObject({ people: 8, unreachable: 1, copies: { mail: 6, telegram: 1, inbox: 2 } });
  expect(page.example.text).toBe('Hi Anna, about Anna Lunde (1001)');
  expect((await admin(calls.previewMessage, { ...draft(), search: 'wojcik', offset: 1 })).rows).toMatchObject([
    { personId: ids.Erik },
  ]);
  expect((await admin(calls.listMessages)).rows).toEqual([]);

  const message = await send(wording);
  expect(message.statuses).toEqual({ failed: 0, retrying: 0, queued: 7, sent: 0, inbox: 1, unreachable: 1 });
  await deliver();
  expect(await statuses(message.id)).toEqual(
    expect.arrayContaining(['Cato sent', 'Frida inbox', 'Geir unreachable', 'Ingrid sent']),
  );
  const toIngrid = () => smtp.mails.filter(({ envelopeTo }) => envelopeTo[0] === 'ingrid@example.org');
  expect(toIngrid()[0].text).toMatch(/^Hi Ingrid, about Frida Lunde \(1007\).*guardian of Frida Lunde/s);

  const sibling = { firstName: 'Jon', lastName: 'Lunde', birthDate: '2012-01-01', email: 'jon@example.org' };
  await admin(createMember, { ...sibling, clubId, guardianIds: [ids.Ingrid] });
  await send();
  await send(wording);
  await deliver();
  // One of the message that is the same for all, and one per child of the other.
  expect(toIngrid()).toHaveLength(1 + 1 + 2);
  expect(smtp.mails.flatMap(({ envelopeTo }) => envelopeTo)).not.toContain(sibling.email);
});

test("club amounts and statuses are the worked example's, with spouses pooled", async () => {
  const { admin, send, to, draft, otherClubId, server } = await sampleMessages();
  const text = '{firstName} {amountDue} {paid} {target}';
  expect(await texts(admin, (await send({ audience: 'behind', ledger: 'club', clubId: null, text })).id)).toEqual([
    'Cato NOK 0.01 NOK 1,999.99 NOK 5,000.00',
    'Hanna NOK 200.00 NOK 1,000.00 NOK 3,000.00',
  ]);
  expect(await texts(admin, (await send({ ...to('Dina'), ledger: 'club', text })).id)).toEqual([
    'Dina NOK 0.00 NOK 5,000.00 NOK 10,000.00\n\nThe target, and what is paid and due, are for both spouses together.',
  ]);
  const waiting = { audience: 'notAccepted', ledger: 'club', text: '{recipient} {firstName} {proposed}' } as const;
  expect(await texts(admin, (await send(waiting)).id)).toEqual(['Ingrid Frida NOK 2,000.00']);
  expect(await admin.refusal(calls.sendMessage, draft({ ...waiting, clubId: otherClubId }))).toBe('409 audienceEmpty');
  server.setClock('2026-01-01');
  for (const audience of ['behind', 'notAccepted'] as const)
    expect(await admin.refusal(calls.sendMessage, draft({ audience, ledger: 'club' }))).toBe('409 audienceEmpty');
});

test('church amounts agree with Total targets', async () => {
  const { admin, send, acceptedTarget, propose, give, ids, teamId } = await sampleMessages(sampleChurch);
  await acceptedTarget();
  await give({ amount: 3999 });
  await give({ amount: 500, contributionDateTimeLocal: '2024-12-31' });
  await acceptedTarget({ memberId: ids.Bjørn });
  await give({ memberId: ids.Bjørn, amount: 4000 });
  await propose({ memberId: ids.Hanna, proposedTargetAmount: 600 });

  const behind = await send({ audience: 'behind', ledger: 'church', text: '{firstName} {amountDue} {paid} {target}' });
  expect(await texts(admin, behind.id)).toEqual(['Anna NOK 1.00 NOK 3,999.00 NOK 12,000.00']);
  const [anna] = (await admin(getTotalTargets, { teamId, fromDate: '2025-01-01', toDate: '2025-12-31' })).rows;
  expect(anna.dueAmount - anna.totalContributionsAmount).toBe(1);
  const waiting = await send({ audience: 'notAccepted', ledger: 'church', text: '{firstName} {proposed}' });
  expect(await texts(admin, waiting.id)).toEqual(['Hanna NOK 600.00']);
});

test('a tag and an activity are audiences, and whoever leaves the reserve list is told', async () => {
  const club = await sampleMessages();
  const { admin, send, statuses, ids, deliver, smtp } = club;
  const tag = await admin(saveLeagueTag, { name: 'Choir' });
  await admin(saveLeagueTagMembers, {
    clubMemberLeagueTeamTagsToAdd: [{ leagueTeamTagId: tag.id, clubMemberId: ids.Hanna }],
    clubMemberLeagueTeamTagsIdsToDelete: [],
  });
  const toTag = await send({ audience: 'tag', tagId: tag.id });
  expect([toTag.audienceName, await statuses(toTag.id)]).toEqual(['Choir', ['Hanna queued']]);

  const { id } = await (await sampleActivities(async () => club)).plan({ neededNumberOfParticipants: 1 });
  const [first] = await admin(addParticipants, { id, participantIds: [ids.Anna, ids.Bjørn] });
  expect(await statuses((await send({ audience: 'activity', activityId: id })).id)).toEqual(['Anna queued']);
  const bjorn = await club.server.as(ids.Bjørn);
  await admin(removeParticipants, { id, registrationIds: [first.registrationId] });
  expect((await bjorn(calls.listInbox)).rows).toMatchObject([
    { kind: 'promotion', topic: 'Bjørn has a place: Car wash', link: `/activities/${id}`, senderName: null },
  ]);
  await deliver();
  expect(smtp.mails.at(-1).text).toContain('Car wash on 16 May 2025');
});

test("proposals are announced only when asked, a child's acceptance asks the parent, and each reads their own language", async () => {
  const { admin, server, ids, inSeason, otherClubId, targetType, signUp, deliver, smtp } = await sampleMessages();
  const [ingrid, frida, siri] = [
    await signUp('Ingrid', 'ingrid@example.org'),
    await server.as(ids.Frida),
    await server.as(ids.Siri),
  ];
  await ingrid(setCulture, { culture: 'no-NO' });
  const { id: proposalId } = (await admin(listClubProposals, inSeason)).find(({ personId }) => personId === ids.Frida);
  const acceptance = { proposalId, updatedAmount: 1500, isDeclarationConfirmed: true };
  expect(await frida.refusal(acceptOwnClubProposal, { ...acceptance, version: 99 })).toMatch(/^409/);
  expect(await ingrid(calls.countUnread)).toBe(0);
  await frida(acceptOwnClubProposal, acceptance);
  await deliver();
  expect(smtp.mails).toMatchObject([
    { subject: 'Frida trenger godkjenningen din', text: expect.stringMatching(/1\s500,00\skr/) },
  ]);
  expect((await ingrid(calls.listInbox)).rows).toMatchObject([
    { kind: 'approvalRequest', aboutName: 'Frida Lunde', link: '/me' },
  ]);
  expect(await frida(calls.countUnread)).toBe(0);

  const terms = { ...inSeason, clubId: otherClubId, clubTargetTypeId: targetType.id, totalProposedAmount: 700 };
  const { warnings } = await admin.reply(proposeToMany, { ...terms, basis: 'amount', isAnnounced: true });
  const [{ id: messageId }] = (await admin(calls.listMessages)).rows;
  const link = `/administration/messages/${messageId}?status=unreachable`;
  expect(warnings).toEqual([{ code: 'notAnnounced', params: { count: 1, names: 'Łukasz Dąbrowski', link } }]);
  expect((await siri(calls.listInbox)).rows).toMatchObject([
    { kind: 'proposal', text: expect.stringContaining('700.00') },
  ]);
  for (const isAnnounced of [undefined, true]) {
    const { personId } = await admin(createMember, { firstName: 'New', lastName: 'One', clubId: otherClubId });
    const member = await server.as(personId);
    await admin(createClubProposal, { ...terms, memberId: personId, isAnnounced });
    expect(await member(calls.countUnread)).toBe(isAnnounced ? 1 : 0);
  }
});

test('a mail is in the language and formats of its reader', async () => {
  const { admin, ids, inSeason, server, signUp, deliver, smtp } = await sampleMessages();
  await (await signUp('Ingrid', 'ingrid@example.org'))(setCulture, { culture: 'de-DE' });
  const { id: proposalId } = (await admin(listClubProposals, inSeason)).find(({ personId }) => personId === ids.Frida);
  const frida = await server.as(ids.Frida);
  await frida(acceptOwnClubProposal, { proposalId, updatedAmount: 1500, isDeclarationConfirmed: true });
  await deliver();
  expect(smtp.mails).toMatchObject([
    { subject: 'Frida braucht deine Zustimmung', text: expect.stringMatching(/ein Ziel von 1\.500,00\sNOK/) },
  ]);
});

test('a church proposal is announced too', async () => {
  const { propose, server, ids } = await sampleChurch();
  const anna = await server.as(ids.Anna);
  await propose({ isAnnounced: true });
  expect((await anna(calls.listInbox)).rows).toMatchObject([{ text: expect.stringContaining('12,000.00') }]);
});

test('with neither channel, only inboxes are reached, each by its owner alone, and nothing claims to be sent', async () => {
  const { admin, server, ids, clubId } = await workedExample();
  const draft = { audience: 'club', clubId, topic: 'News', text: 'Hello' } as const;
  expect(await admin(calls.getDeliveryChannels)).toEqual({ mail: false, telegram: false, isDemo: false });
  expect(await admin.refusal(calls.sendMessage, draft)).toBe('409 nobodyReachable');
  expect(await admin.refusal(calls.mailAccountLinks, { personIds: [ids.Anna] })).toBe('409 mailNotSetUp');

  const [anna, hanna] = [await server.as(ids.Anna), await server.as(ids.Hanna)];
  expect(await anna.refusal(calls.createTelegramLink)).toBe('409 telegramNotSetUp');
  const twice = () => admin.reply(calls.sendMessage, draft, { 'idempotency-key': 'once' });
  await twice();
  const { data: message } = await twice();
  expect(message.statuses).toMatchObject({ sent: 0, queued: 0, inbox: 2, unreachable: 6 });
  expect(message.senderId).toBe((await admin(getProfile)).userId);
  await admin(calls.sendMessage, { ...draft, topic: 'More' });

  const { rows, page } = await anna(calls.listInbox, { limit: 1, offset: 1 });
  expect([rows, page]).toMatchObject([
    [{ topic: 'News', senderName: 'Alma Admin', isRead: false }],
    { total: 2, unread: 2 },
  ]);
  expect(await hanna.refusal(calls.markInboxRead, { ids: [rows[0].id] })).toBe('404 notFound');
  await anna(calls.markInboxRead, { ids: [rows[0].id] });
  await hanna(calls.markInboxRead);
  expect([await anna(calls.countUnread), await hanna(calls.countUnread)]).toEqual([1, 0]);
  const read = await admin(calls.listMessageRecipients, { messageId: message.id, status: 'inbox' });
  expect(read.rows.map(({ readAt }) => readAt !== null)).toEqual([true, true]);
  expect((await admin(calls.listMessages, { search: 'MORE' })).page.total).toBe(1);

  for (const [changes, field, code] of [
    [{ topic: ' ' }, 'topic', 'required'],
    [{ text: 'x'.repeat(5001) }, 'text', 'tooManyCharacters'],
    [{ text: 'Hi {navn}' }, 'text', 'unknownPlaceholder'],
    [{ topic: '{paid}' }, 'ledger', 'messageNeedsLedger'],
    [{ audience: 'people', personIds: [] }, 'personIds', 'required'],
    [{ audience: 'people', personIds: [ids.Anna, 9999] }, 'personIds', 'notFound'],
    [{ audience: 'tag', tagId: 9999 }, 'tagId', 'notFound'],
  ] as const) {
    for (const call of [calls.previewMessage, calls.sendMessage])
      expect((await admin.reply(call, { ...draft, ...changes })).errors).toMatchObject([{ field, code }]);
  }
});

test('an announced proposal tells a reader without a login how to answer', async () => {
  const { admin, inSeason, otherClubId, targetType, deliver, smtp, server } = await sampleMessages();
  const terms = { ...inSeason, clubId: otherClubId, clubTargetTypeId: targetType.id, totalProposedAmount: 700 };
  for (const email of ['with@example.org', 'without@example.org']) {
    const { personId } = await admin(createMember, { firstName: 'New', lastName: 'One', clubId: otherClubId, email });
    if (email === 'with@example.org') await server.as(personId);
    await admin(createClubProposal, { ...terms, memberId: personId, isAnnounced: true });
  }
  await deliver();
  expect(smtp.mails.map(({ text }) => text.includes('You have no login'))).toEqual([false, true]);
});
