import { getProfile } from '@ajour/shared-domain/access';
import { contributionsImport } from '@ajour/shared-domain/church';
import { addClubTransaction } from '@ajour/shared-domain/clubs';
import {
  deleteGift,
  getOwnHistory,
  getOwnStatement,
  reportGift,
  updateGift,
  updateOwnContact,
} from '@ajour/shared-domain/self-service';
import { sampleChurch } from '../../testing/sample-church';
import { importFile } from '../../testing/sample-club';

const GIFT = { contributionDateTimeLocal: '2025-05-10', amount: 250, description: 'Collection' };

test('a member adds, corrects and deletes a gift in the church ledger, and a repeat saves once', async () => {
  const { server, ids, ledger } = await sampleChurch();
  const anna = await server.as(ids.Anna);
  expect(await anna.refusal(reportGift, { ...GIFT, amount: 0 })).toBe('400 notAboveMinimum');
  expect(await anna.refusal(reportGift, { ...GIFT, contributionDateTimeLocal: '2025-05-16' })).toBe('400 futureDate');

  const smuggled = { ...GIFT, kind: 'opening', isSelfReported: false, memberId: ids.Bjørn };
  await Promise.all([1, 2].map(() => anna.reply(reportGift, smuggled, { 'idempotency-key': 'tap' })));
  const { rows } = await ledger();
  expect(rows).toMatchObject([{ memberId: ids.Anna, amount: 250, kind: 'payment', isSelfReported: true }]);

  const [{ id, version }] = rows;
  expect(await anna(updateGift, { id, version, amount: 300 })).toMatchObject({
    amount: 300,
    description: 'Collection',
  });
  expect(await anna.refusal(updateGift, { id, version, amount: 1 })).toBe('409 staleVersion');
  expect(await anna.refusal(updateGift, { id, contributionDateTimeLocal: '2025-05-16' })).toBe('400 futureDate');
  expect(await anna.refusal(deleteGift, { id, version })).toBe('409 staleVersion');
  await anna(deleteGift, { id });
  expect((await ledger()).rows).toEqual([]);
});

test("the treasurer's entries, and a gift that an import has confirmed, are not the member's to change", async () => {
  const { server, admin, ids, teamId, give, ledger } = await sampleChurch();
  const anna = await server.as(ids.Anna);
  const [booked, confirmed] = [await give(), await anna(reportGift, GIFT)];
  await importFile(admin, contributionsImport, 'externalId,date,amount\n1001,2025-05-11,250', { teamId });

  for (const call of [updateGift, deleteGift]) {
    expect(await anna.refusal(call, { id: booked.id, amount: 1 })).toBe('403 onlyOwnGifts');
    expect(await anna.refusal(call, { id: confirmed.id, amount: 1 })).toBe('409 giftConfirmed');
  }
  expect((await anna(getOwnHistory)).lines.map(({ mark }) => mark)).toEqual([null, null]);
  expect((await ledger()).page.sum).toBe(350);
});

test('the history holds both ledgers by year, and totals cash apart from work', async () => {
  const { server, admin, ids, clubId, give } = await sampleChurch();
  const inClub = { clubId, userId: ids.Anna };
  await admin(addClubTransaction, { ...inClub, transactionDate: '2025-04-01', amount: 500 });
  await admin(addClubTransaction, { ...inClub, transactionDate: '2025-04-02', amount: 40, kind: 'refund' });
  await admin(addClubTransaction, { ...inClub, transactionDate: '2025-01-01', amount: 900, kind: 'opening' });
  await give({ amount: 104.17, kind: 'work', hours: 0.83 });
  await give({ amount: 70, contributionDateTimeLocal: '2023-12-31' });
  const anna = await server.as(ids.Anna);
  await anna(reportGift, GIFT);

  const { years, lines, totals } = await anna(getOwnHistory);
  expect(years).toEqual([2025, 2023]);
  expect(lines.map(({ ledger, amount, mark }) => [ledger, amount, mark])).toEqual([
    ['church', 250, 'selfReported'],
    ['club', -40, null],
    ['club', 500, null],
    ['church', 104.17, null],
    ['club', 900, null],
  ]);
  expect(totals).toEqual({ clubCash: 460, churchCash: 250, unconfirmed: 250, workValue: 104.17, minutes: 50 });
  expect((await anna(getOwnHistory, { year: 2023 })).totals.churchCash).toBe(70);
  expect(Buffer.from((await anna(getOwnStatement, { year: 2023 })).bytes).toString()).toMatch(
    /Anna Lunde[\s\S]*70\.00/,
  );
});

test('a member changes their contact details, and neither their sign-in name nor anything else', async () => {
  const { server, ids } = await sampleChurch();
  const frida = await server.as(ids.Frida);
  const before = await frida(getProfile);
  expect(await frida.refusal(updateOwnContact, { email: 'frida' })).toBe('400 invalidEmail');

  await frida(updateOwnContact, { email: 'frida@example.org', city: 'Oslo', cellPhone: '123' });
  await frida.reply(updateOwnContact, { cellPhone: '', birthDate: '1990-01-01', spouseId: ids.Anna });
  expect(await frida(getProfile)).toEqual({ ...before, email: 'frida@example.org', city: 'Oslo' });
});
