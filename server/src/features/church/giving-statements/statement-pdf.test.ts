import { crc32, deflateSync } from 'node:zlib';
import {
  contributionsImport,
  getStatementDocument,
  getStatementLogo,
  getStatementPdf,
  getStatementProgress,
  previewStatementMailing,
  sendStatements,
  updateStatementSettings,
} from '@ajour/shared-domain/church';
import { addDays } from '@ajour/shared-domain/dates';
import { peopleImport } from '@ajour/shared-domain/imports';
import { getInboxAttachment, listInbox } from '@ajour/shared-domain/messages';
import { updateMember } from '@ajour/shared-domain/people';
import { getOwnStatementPdf } from '@ajour/shared-domain/self-service';
import { pdfPages } from '../../../testing/pdf-pages';
import { sampleChurch, YEAR_2025 } from '../../../testing/sample-church';
import { importFile } from '../../../testing/sample-club';
import { sampleMessages } from '../../../testing/sample-messages';

/** A black square, with an alpha channel. */
function png(side: number, rows = side) {
  const number = (value: number) => Buffer.from(value.toString(16).padStart(8, '0'), 'hex');
  const chunk = (type: string, data: Buffer) => {
    const body = Buffer.concat([Buffer.from(type), data]);
    return Buffer.concat([number(data.length), body, number(crc32(body))]);
  };
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    chunk('IHDR', Buffer.concat([number(side), number(side), Buffer.from([8, 6, 0, 0, 0])])),
    chunk('IDAT', deflateSync(Buffer.alloc(rows * (1 + 4 * side)))),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}

test('a weekly giver gets numbered pages with the letterhead, the fund and the method, and no bank text', async () => {
  const { admin, ids, fund, give } = await sampleChurch({ today: '2025-12-31' });
  await admin(updateMember, { personId: ids.Łukasz, address1: 'Żółta 5', city: 'Łódź', country: 'PL' });
  for (let week = 0; week < 52; week += 1) {
    const [contributionDateTimeLocal, method] = [addDays('2025-01-05', 7 * week), week < 2 ? 'cash' : 'bank'] as const;
    await give({
      memberId: ids.Łukasz,
      contributionDateTimeLocal,
      method,
      fundId: fund.id,
      description: 'NETTGIRO 4711',
    });
  }
  await give({ memberId: ids.Bjørn });

  const withLogo = (bytes: Buffer) =>
    admin.refusal(updateStatementSettings, {
      footer: 'Org. no. 1',
      thanks: 'Bóg zapłać!',
      logo: bytes.toString('base64'),
    });
  for (const broken of [Buffer.from('<svg/>'), png(8).subarray(0, 50), png(8, 7), Buffer.from('ffd8ffe00010', 'hex')])
    expect(await withLogo(broken)).toBe('400 logoUnreadable');
  expect([await withLogo(png(1001)), await withLogo(png(8))]).toEqual(['400 logoTooLarge', '200']);
  expect((await admin(getStatementLogo)).url).toMatch(/^data:image\/png;base64,/);

  const { bytes } = await admin(getStatementPdf, YEAR_2025);
  const [other, first, second, ...rest] = pdfPages(bytes);
  expect(first).toMatch(
    /^Fjordvik Giving statement .* NOK 5,200.00 Łukasz Dąbrowski Żółta 5 Łódź Poland .* Bóg zapłać! .* 05\/01\/2025 General fund Cash 100.00 .* 1 \/ 2$/,
  );
  expect(second).toMatch(
    /^Date Purpose Method Amount .* Total NOK 5,200.00 Of which by bank NOK 5,000.00 Of which in notes and coins NOK 200.00 Org. no. 1 .* Łukasz Dąbrowski · Fjordvik 2 \/ 2$/,
  );
  expect([other, rest]).toEqual([expect.stringMatching(/Bjørn Sæther · Fjordvik 1 \/ 1$/), []]);
  expect(first + second).not.toContain('NETTGIRO');
  expect(Buffer.from(bytes).includes('/Subtype /Image')).toBe(true);

  const searched = { ...YEAR_2025, search: 'saether' };
  expect(pdfPages((await admin(getStatementPdf, searched)).bytes)).toEqual([other]);
  expect(
    Buffer.from((await admin(getStatementDocument, searched)).bytes)
      .toString()
      .match(/<article/g),
  ).toHaveLength(1);
});

test('a large PDF says how far it has come', async () => {
  const { admin } = await sampleChurch();
  const file = (header: string, cells: string) =>
    [header, ...Array.from({ length: 51 }, (_, at) => `${2000 + at},${cells}${at + 1}`)].join('\n');
  await importFile(admin, peopleImport, file('externalId,firstName,lastName', 'Giver,No'));
  await importFile(admin, contributionsImport, file('externalId,date,amount', '2025-03-01,'));
  const progress = () => admin(getStatementProgress, { progressKey: 'mine' });
  expect(await progress()).toEqual({ done: 0, total: 0 });
  await admin(getStatementPdf, { ...YEAR_2025, progressKey: 'mine' });
  expect(await progress()).toEqual({ done: 50, total: 51 });
});

test('each giver is sent their own statement once, and those whom nothing reaches are listed for paper', async () => {
  const { admin, ids, give, smtp, deliver, signUp } = await sampleMessages(sampleChurch);
  const [anna, bjorn] = [await signUp('Anna', 'anna@example.org'), await signUp('Bjørn', 'another@example.org')];
  for (const name of ['Anna', 'Bjørn', 'Cato', 'Dina', 'Frida', 'Hanna']) await give({ memberId: ids[name] });
  await give({ memberId: ids.Erik, kind: 'refund', amount: 40 });
  smtp.refusals.set('hanna@example.org', 550);

  expect(await admin(previewStatementMailing, YEAR_2025)).toMatchObject({
    due: 6,
    inInbox: 2,
    negative: [{ name: 'Erik Wójcik', total: -40 }],
    paper: [{ name: 'Cato Ås' }],
  });
  expect(await admin.refusal(sendStatements, YEAR_2025)).toBe('409 negativeStatement');
  const send = async (more = {}) => (await admin(sendStatements, { ...YEAR_2025, negatives: 'skip', ...more })).sent;
  expect((await Promise.all([send(), send()])).sort()).toEqual([0, 5]);
  await deliver();

  const attached = smtp.mails.map(({ envelopeTo, attachments }) => [
    envelopeTo[0],
    ...attachments.map(
      ({ content }) => /Issued to (.*) by/.exec(pdfPages(new Uint8Array(content as ArrayBuffer))[0])[1],
    ),
  ]);
  // Bjørn signs in with another address than his contact address, which therefore gets no amounts.
  expect(attached.sort()).toEqual([
    ['anna@example.org', 'Anna Lunde'],
    ['bjorn@example.org'],
    ['ingrid@example.org', 'Frida Lunde'],
    ['wojcik@example.org', 'Dina Wójcik'],
  ]);
  const [message] = (await bjorn(listInbox)).rows;
  expect(message).toMatchObject({ topic: 'Giving statement for Bjørn Sæther', hasAttachment: true });
  expect(pdfPages((await bjorn(getInboxAttachment, message)).bytes)).toEqual(
    pdfPages((await bjorn(getOwnStatementPdf, { year: 2025 })).bytes),
  );
  expect(await anna.refusal(getInboxAttachment, message)).toMatch(/^404/);
  expect(await anna.refusal(getOwnStatementPdf, { year: 2025, personId: ids.Bjørn })).toMatch(/^404/);

  // Hanna's mail was refused, so she needs paper too.
  expect(
    pdfPages((await admin(getStatementPdf, { ...YEAR_2025, onlyPaper: true })).bytes)
      .map((page) => /Issued to (\S+)/.exec(page)[1])
      .sort(),
  ).toEqual(['Cato', 'Hanna']);
  await give({ amount: 5 });
  expect([
    await send({ search: 'anna lunde' }),
    await send({ search: 'dina' }),
    await send({ search: 'dina', again: true }),
  ]).toEqual([1, 0, 1]);
  expect(await send({ search: 'erik', negatives: 'send' })).toBe(1);
});
