import { listAuditEntries } from '@ajour/shared-domain/audit';
import { bookBankLines, deletePaymentRule, listPaymentRules, updatePaymentRule } from '@ajour/shared-domain/banking';
import { assignUnmatchedPayment, restoreUnmatchedPayment } from '@ajour/shared-domain/imports';
import { resultOf, sampleBank } from '../../../testing/sample-bank';
import { statement } from '../../../testing/statement-club';

async function withRules() {
  const bank = await sampleBank();
  const { account, admin } = bank;
  return {
    ...bank,
    rules: async () => (await admin(listPaymentRules)).rows,
    /** Imports the rows, and returns their lines. */
    async arrive(...rows: string[]) {
      const { importId } = await account.upload(statement(...rows));
      return (await account.lines()).filter((line) => line.importId === importId);
    },
  };
}

test("a parent's own gifts never follow their payment for a child", async () => {
  const { arrive, book, inClub, clubTarget, churchTarget } = await withRules();
  await clubTarget('Frida', 3000);
  await churchTarget('Ingrid', 12_000);
  const [forChild] = await arrive('1;300;Ingrid Lunde;Bidrag mai 2025');
  await book(forChild, [inClub('Frida', 300)], { remember: true });

  const later = await arrive(
    '2;300;LUNDE INGRID;Bidrag juni 02.06.',
    '3;1000;Ingrid Lunde;Bidrag',
    '4;300;Ingrid Lunde;Tiende',
    '5;350;Ingrid Lunde;Bidrag',
  );
  expect(later.map(resultOf)).toEqual([
    '300 Frida club',
    '1000 Ingrid church',
    '300 Ingrid church',
    '350 waiting payerOrChild',
  ]);
});

test("a stranger's rule takes any amount until the message names someone else, or they get a second destination", async () => {
  const { arrive, book, inClub } = await withRules();
  await book((await arrive('1;100;Turid Nes;'))[0], [inClub('Frida', 100)], { remember: true });
  const later = await arrive(
    '2;70;Turid Nes;Leir',
    '3;71;Turid Nes;Til Cato Ås',
    '4;72;Turid Nes;Til Anna',
    '5;73;Turid Nes;nr 1003',
    '6;-99;Turid Nes;',
  );
  expect(later.map(resultOf)).toEqual([
    '70 Frida club',
    '71 waiting twoSigns',
    '72 waiting twoSigns',
    '73 waiting twoSigns',
    '-99 setAside outgoing',
  ]);

  await book(later[1], [inClub('Cato', 71)], { remember: true });
  expect((await arrive('7;71;Turid Nes;Til Cato Ås', '8;100;Turid Nes;', '9;70;Turid Nes;')).map(resultOf)).toEqual([
    '71 Cato club',
    '100 Frida club',
    '70 waiting noMatch',
  ]);
});

test('a rule repeats a split and other income, needs the same message without a payer, and waits where rules disagree', async () => {
  const { arrive, book, inClub } = await withRules();
  const [split, interest, one, other] = await arrive(
    '1;100;Turid Nes;Barna',
    '1;3;;Renter',
    '1;50;Kari Dal;',
    '2;50;Kari Dal;',
  );
  await book(split, [inClub('Anna', 60), inClub('Cato', 40)], { remember: true });
  await book(interest, [{ ledger: 'church', amount: 3 }], { remember: true });
  await book(one, [inClub('Anna', 50)], { remember: true });
  await book(other, [inClub('Cato', 50)], { remember: true });

  expect(
    (
      await arrive('3;100;Turid Nes;Barna', '4;120;Turid Nes;Barna', '5;4;;Renter juni', '6;3;;Annet', '7;50;Kari Dal;')
    ).map(resultOf),
  ).toEqual([
    '100 60 Anna club + 40 Cato club',
    '120 waiting noMatch',
    '4 other church',
    '3 waiting noMatch',
    '50 waiting rulesDisagree',
  ]);
});

test('undoing a booking removes only a rule that it made, and moving one can correct the rule behind it', async () => {
  const { admin, arrive, book, inClub, rules } = await withRules();
  const [first, waited] = await arrive('1;100;Turid Nes;', '2;20;Turid Nes;');
  await book(first, [inClub('Frida', 100)], { remember: true });
  await admin(assignUnmatchedPayment, { id: waited.id, shares: [inClub('Frida', 20)] });
  await admin(restoreUnmatchedPayment, waited);
  const [second, third] = await arrive('3;30;Turid Nes;', '4;40;Turid Nes;');
  await book(second, []);
  expect(await rules()).toMatchObject([{ payer: 'Turid Nes', bookedCount: 2, bookedAmount: 140 }]);

  await book(third, [inClub('Cato', 40)], { remember: true });
  expect([(await rules()).length, (await arrive('5;9;Turid Nes;')).map(resultOf)]).toEqual([1, ['9 Cato club']]);
  await book(third, []);
  expect(await rules()).toEqual([]);
});

test('a waiting line gets a confident suggestion from a newer rule, and several are booked in one go or not at all', async () => {
  const { admin, account, arrive, book, inClub } = await withRules();
  const [first] = await arrive(
    '1;100;Turid Nes;',
    '2;20;Turid Nes;',
    '3;30;Kari Dal;Til Frida Lunde',
    '4;40;Kari Dal;',
  );
  await book(first, [inClub('Frida', 100)], { remember: true });
  const lines = (await account.queue()).flatMap(({ id, version, suggestions }) =>
    suggestions.filter(({ isConfident }) => isConfident).map(({ shares }) => ({ id, version, shares })),
  );

  expect(await admin.refusal(bookBankLines, { lines: [lines[0], { ...lines[1], version: 9 }] })).toBe(
    '409 lineChanged',
  );
  expect(await account.queue()).toHaveLength(3);
  await admin(bookBankLines, { lines });
  expect(await account.results()).toEqual(['100 Frida club', '20 Frida club', '30 Frida club', '40 waiting noMatch']);
});

test('a rule is edited and removed, and what it booked stays', async () => {
  const { admin, account, arrive, book, inClub, inChurch, rules } = await withRules();
  await book((await arrive('1;100;I. Lunde;Fast'))[0], [inClub('Frida', 100)], { remember: true });
  const [{ id, version }] = await rules();
  await admin(updatePaymentRule, {
    id,
    version,
    message: 'Fast gave, juni',
    shares: [inClub('Frida', 100), inChurch('Ingrid', 50)],
  });
  expect(await admin.refusal(updatePaymentRule, { id, version, shares: [inClub('Frida', 1)] })).toBe(
    '409 staleVersion',
  );
  await arrive('2;150;I. Lunde;Fast gave');
  await admin(deletePaymentRule, { id });
  await arrive('3;150;I. Lunde;Fast gave');
  expect(await account.results()).toEqual([
    '100 Frida club',
    '150 100 Frida club + 50 Ingrid church',
    '150 waiting weakMatch',
  ]);
  expect((await admin(listAuditEntries, { record: 'paymentRules' })).rows.map(({ action }) => action)).toEqual([
    'delete',
    'delete',
    'update',
    'update',
    'create',
  ]);
});
