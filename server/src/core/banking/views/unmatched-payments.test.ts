import { contributionsImport, listContributions } from '@ajour/shared-domain/church';
import {
  addClubTransaction,
  closeSeason,
  createClubSeason,
  getClosingPreview,
  updateClubSettings,
} from '@ajour/shared-domain/clubs';
import * as calls from '@ajour/shared-domain/imports';
import { createMember, eraseMember } from '@ajour/shared-domain/people';
import fc from 'fast-check';
import { sql } from 'kysely';
import { tableNames } from '#platform/database';
import { seasonOf } from '../../../testing/ending-season';
import { importFile } from '../../../testing/sample-club';
import { outcomes, statement, statementClub } from '../../../testing/statement-club';

const TURID = '2;100;Turid Nes;Leir';
const inClub = (personId: number, amount: number) => ({ personId, amount, ledger: 'club' as const });
const deletion = (teamId: number, { importId }) => ({ teamId, importType: 7 as const, importIdsToDelete: [importId] });

test('a payment waits once, and is a duplicate when it has been assigned or dismissed', async () => {
  const { admin, ids, upload, queue, assign, booked } = await statementClub();
  const file = statement(TURID, TURID, TURID);
  await upload(file);
  expect(outcomes(await upload(file))).toEqual(Array(3).fill('unmatched noMatch alreadyWaiting'));
  const [first, second, third, ...more] = await queue();
  expect([first, more]).toMatchObject([
    { payer: 'Turid Nes', description: 'Leir', amount: 100, date: '2025-06-02' },
    [],
  ]);

  await assign(third, ids.Frida);
  await admin(calls.dismissUnmatchedPayment, { id: second.id });
  expect((await upload(file)).summary).toMatchObject({ import: 0, duplicate: 2, unmatched: 1 });
  expect([await admin(calls.countUnmatchedPayments), await booked()]).toEqual([1, ['Frida 100']]);
  expect(await queue(admin, { status: 'assigned' })).toMatchObject([
    { bookings: [{ displayName: 'Frida Lunde', amount: 100 }] },
  ]);

  for (const { id } of [second, third]) await admin(calls.restoreUnmatchedPayment, { id });
  expect([(await admin(calls.listUnmatchedPayments)).page, await booked()]).toEqual([{ total: 3, sum: 300 }, []]);
  expect(await admin.refusal(calls.restoreUnmatchedPayment, { id: first.id })).toBe('409 paymentNotSettled');
});

test('two people who assign a payment at once book it once', async () => {
  const { ids, upload, queue, booked, withRole } = await statementClub();
  await upload(statement(TURID));
  const [{ id }] = await queue();
  const treasurers = [await withRole(3), await withRole(2)];
  const answers = await Promise.all(
    treasurers.map((api) => api.refusal(calls.assignUnmatchedPayment, { id, shares: [inClub(ids.Anna, 100)] })),
  );
  expect([answers.sort(), await booked()]).toEqual([['200', '409 paymentSettled'], ['Anna 100']]);
});

test('a split adds up and may span clubs and ledgers, and deleting the import removes all of it', async () => {
  const { admin, teamId, ids, otherClubId, upload, queue, booked, withRole } = await statementClub();
  const imported = await upload(statement(TURID, '3;5;Kari Dal;'));
  const [{ id }] = await queue();
  const treasurer = await withRole(3);
  const shares = [
    inClub(ids.Anna, 50),
    inClub(ids.Siri, 30),
    { personId: ids.Ingrid, amount: 20, ledger: 'church' as const },
  ];
  const refusal = (some, api = admin) => api.refusal(calls.assignUnmatchedPayment, { id, shares: some });
  const inChurch = async () =>
    (await admin(listContributions, { teamId, fromDate: '2025-01-01', toDate: '2025-12-31' })).rows.map(
      ({ amount }) => amount,
    );

  expect(await refusal(shares.slice(1))).toBe('400 splitDoesNotAddUp');
  expect(await refusal([inClub(ids.Ingrid, 100)])).toBe('400 payeeNotInClub');
  expect(await refusal([{ ...inClub(ids.Anna, 100), clubId: otherClubId }])).toBe('400 payeeNotInClub');
  expect(await refusal(shares, treasurer)).toBe('403 noAccess');
  expect(await refusal(shares)).toBe('200');
  expect([await booked(), await booked(otherClubId), await inChurch()]).toEqual([['Anna 50'], ['Siri 30'], [20]]);
  expect((await queue(treasurer, { status: 'assigned' }))[0].bookings).toHaveLength(2);

  expect(await treasurer.refusal(calls.restoreUnmatchedPayment, { id })).toBe('409 assignmentFixed');
  expect(await treasurer.refusal(calls.deleteImports, deletion(teamId, imported))).toBe('409 importRowsElsewhere');
  await admin(calls.deleteImports, deletion(teamId, imported));
  expect([await booked(), await booked(otherClubId), await inChurch(), await queue()]).toEqual([[], [], [], []]);
});

test('a remembered payer matches later imports, which take their waiting twins out of the queue', async () => {
  const { admin, teamId, ids, upload, queue, assign, booked } = await statementClub();
  await upload(statement(TURID, '3;7;Turid Nes;'));
  await assign((await queue())[0], ids.Frida, { remember: true });
  const later = await upload(statement(TURID, '3;7;Turid Nes;', '9;8;NES TURID;'));
  expect(later.lines.map(({ outcome }) => outcome)).toEqual(['duplicate', 'import', 'import']);
  expect([await queue(), await booked()]).toEqual([[], ['Frida 100', 'Frida 7', 'Frida 8']]);

  await admin(calls.deleteImports, deletion(teamId, later));
  const [back] = await queue();
  expect(await admin(calls.listPaymentSuggestions, { id: back.id })).toMatchObject([
    { personId: ids.Frida, reason: 'remembered' },
  ]);

  const { rows } = await admin(calls.listRememberedPayers, { search: 'turid' });
  expect(rows).toMatchObject([{ payer: 'Turid Nes', displayName: 'Frida Lunde' }]);
  await admin(calls.forgetPayer, { id: rows[0].id });
  expect(outcomes(await upload(statement('9;8;NES TURID;')))).toEqual(['unmatched noMatch']);
});

test("a member of another club waits, is suggested with their club, and is booked by that club's import", async () => {
  const { admin, ids, otherClubId, upload, queue, booked } = await statementClub();
  const file = statement('2;100;LUKASZ DABROWSKI;');
  expect(outcomes(await upload(file))).toEqual(['unmatched otherClub']);
  expect(await admin(calls.listPaymentSuggestions, { id: (await queue())[0].id })).toMatchObject([
    { personId: ids.Łukasz, reason: 'name', clubId: otherClubId },
  ]);
  await upload(file, { clubId: otherClubId });
  expect([await queue(), await booked(otherClubId)]).toEqual([[], ['Łukasz 100']]);
});

test('each role sees only the payments, payers and suggestions of its ledger', async () => {
  const { admin, teamId, ids, upload, queue, withRole } = await statementClub();
  await upload(statement('2;1;Ingrid Lunde;'));
  await importFile(admin, contributionsImport, statement('3;2;Turid Nes;', '4;3;Kari Dal;'), { teamId });
  const [ofClub, ofChurch, remembered] = await queue();
  const [treasurer, church] = [await withRole(3), await withRole(4)];
  const shares = [{ personId: ids.Ingrid, amount: 3, ledger: 'church' as const }];
  await church(calls.assignUnmatchedPayment, { id: remembered.id, shares, remember: true });

  expect([await queue(treasurer), await queue(church)]).toEqual([[ofClub], [ofChurch]]);
  expect(await treasurer(calls.countUnmatchedPayments)).toBe(1);
  for (const call of [calls.dismissUnmatchedPayment, calls.listPaymentSuggestions])
    expect(await treasurer.refusal(call, { id: ofChurch.id })).toBe('404 notFound');
  expect((await treasurer(calls.listRememberedPayers)).rows).toEqual([]);
  expect(await treasurer.refusal(calls.forgetPayer, (await church(calls.listRememberedPayers)).rows[0])).toBe(
    '404 notFound',
  );

  const suggested = async (api) =>
    (await api(calls.listPaymentSuggestions, { id: ofClub.id })).map(
      ({ displayName, ledger }) => `${displayName} ${ledger}`,
    );
  expect(await suggested(treasurer)).toEqual(['Frida Lunde club', 'Anna Lunde club']);
  expect(await suggested(admin)).toEqual(['Ingrid Lunde church', 'Frida Lunde club', 'Anna Lunde club']);
});

test('assigning confirms a payment that was entered by hand, and restoring takes that back', async () => {
  const { admin, clubId, ids, upload, queue, assign, booked } = await statementClub();
  await admin(addClubTransaction, { clubId, userId: ids.Frida, transactionDate: '2025-06-04', amount: 100 });
  await upload(statement(TURID));
  const [payment] = await queue();
  for (const [more, entries] of [
    [{}, 1],
    [{}, 1],
    [{ bookAnyway: true }, 2],
  ] as const) {
    await assign(payment, ids.Frida, more);
    expect(await booked()).toHaveLength(entries);
    await admin(calls.restoreUnmatchedPayment, { id: payment.id });
  }
});

test('Close season counts what waits, and a closed season takes nothing from a statement or the queue', async () => {
  const { admin, ids, inSeason, server, season, upload, queue } = await statementClub();
  await upload(statement(TURID, '3;5;Kari Dal;'));
  const [waiting, dismissed] = await queue();
  await admin(calls.dismissUnmatchedPayment, { id: dismissed.id });
  expect((await admin(getClosingPreview, inSeason)).open).toContainEqual({
    code: 'openUnmatchedPayments',
    count: 1,
  });

  server.setClock('2026-01-05');
  await admin(createClubSeason, seasonOf(2026));
  await admin(updateClubSettings, {
    clubSeasonId: season.id,
    clubSettings: { clubId: inSeason.clubId, minContributionPercentage: 100 },
    userClubSettings: [],
  });
  await admin(closeSeason, { ...inSeason, carry: 'nothing' });
  expect((await upload(statement('9;5;Anna Lunde;'))).lines[0]).toMatchObject({
    outcome: 'unmatched',
    notes: [{}, { message: expect.stringContaining(`Season ${season.name} is closed`) }],
  });
  expect(await admin.refusal(calls.assignUnmatchedPayment, { id: waiting.id, shares: [inClub(ids.Anna, 100)] })).toBe(
    '409 seasonClosed',
  );
});

test("erasure takes a payer's name out of rows, the queue and remembered payers, and the old file books nothing", async () => {
  const { admin, ids, server, upload, queue, assign, booked } = await statementClub();
  const file = statement(
    '2;1;MUELLER HANNA;',
    '3;2;H. Müller;',
    '4;3;Hanna Müller;Til Frida',
    '5;4;Hanna Müller;Til Cato',
  );
  await upload(file);
  const [initial, forFrida] = await queue();
  await assign(initial, ids.Hanna, { remember: true });
  await assign(forFrida, ids.Frida, { remember: true });
  await upload(file);
  const before = (await booked()).length;

  await admin(eraseMember, { personId: ids.Hanna, displayName: 'Hanna Müller' });
  expect((await upload(file)).summary).toMatchObject({ import: 0, duplicate: 3, unmatched: 1 });
  expect([(await booked()).length, await queue()]).toMatchObject([before, [{ amount: 4 }]]);
  const { read, dialect } = server.services.store;
  for (const table of await tableNames(read, dialect)) {
    const { rows } = await sql`select * from ${sql.table(table)}`.execute(read);
    expect([table, JSON.stringify(rows).match(/.{0,40}m(ü|ue?)ller/i)]).toEqual([table, null]);
  }
});

test('overlapping slices in any order, with assignments in between, book what the whole statement does', async () => {
  const { admin, teamId, ids, upload, queue, assign, booked } = await statementClub();
  const OWNERS = { 'Anna Lunde': 'Anna', 'ÅS CATO': 'Cato', 'Turid Nes': 'Frida', 'H. Müller': 'Hanna' };
  const day = fc.integer({ min: 1, max: 4 });
  const row = fc.tuple(
    day,
    fc.constantFrom(50, 200, -30),
    fc.constantFrom(...Object.keys(OWNERS)),
    fc.constantFrom('', 'Gave'),
  );
  const step = fc.record({ days: fc.tuple(day, day), assigned: fc.nat(2), remember: fc.boolean() });
  const assignFirst = async (count: number, remember: boolean) => {
    for (const payment of (await queue()).slice(0, count))
      await assign(payment, ids[OWNERS[payment.payer]], { remember });
  };

  await fc.assert(
    fc.asyncProperty(
      fc.array(row, { minLength: 8, maxLength: 14 }),
      fc.array(step, { minLength: 3, maxLength: 5 }),
      async (rows, steps) => {
        const importIdsToDelete: number[] = [];
        const covered = new Set();
        for (const { days, assigned, remember } of steps) {
          const slice = rows.filter(([date]) => date >= Math.min(...days) && date <= Math.max(...days));
          if (!slice.some(([, amount]) => amount > 0)) continue;
          for (const one of slice) covered.add(one);
          importIdsToDelete.push((await upload(statement(...slice.map((cells) => cells.join(';'))))).importId);
          await assignFirst(assigned, remember);
        }
        await assignFirst(rows.length, false);

        const once = rows.filter((one) => covered.has(one) && one[1] > 0);
        expect(await booked()).toEqual(once.map(([, amount, payer]) => `${OWNERS[payer]} ${amount}`).sort());
        if (importIdsToDelete.length > 0)
          await admin(calls.deleteImports, { teamId, importType: 7, importIdsToDelete });
        for (const { id } of (await admin(calls.listRememberedPayers)).rows) await admin(calls.forgetPayer, { id });
      },
    ),
    { seed: 10, numRuns: 12 },
  );
});

test('a payment is booked, and its payer not remembered, when it is split or the payer has a namesake', async () => {
  const { admin, ids, clubId, upload, queue, booked } = await statementClub();
  await admin(createMember, { firstName: 'Anna', lastName: 'Lunde', clubId });
  await upload(statement(TURID, '3;7;Anna Lunde;'));
  const waiting = await queue();
  const warningsOf = async (payer: string, ...shares: object[]) => {
    const { id } = waiting.find((payment) => payment.payer === payer);
    const { warnings } = await admin.reply(calls.assignUnmatchedPayment, { id, shares, remember: true });
    return warnings.map(({ code }) => code);
  };

  expect(await warningsOf('Turid Nes', inClub(ids.Cato, 60), inClub(ids.Geir, 40))).toEqual(['splitNotRemembered']);
  expect(await warningsOf('Anna Lunde', inClub(ids.Anna, 7))).toEqual(['namesakeNotRemembered']);
  await upload(statement('9;1;Turid Nes;', '9;2;Anna Lunde;'));
  expect(await booked()).toEqual(['Anna 7', 'Cato 60', 'Geir 40']);
});
