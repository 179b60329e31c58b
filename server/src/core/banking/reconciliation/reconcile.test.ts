import { RECONCILED_PARTS } from '@ajour/shared-domain/banking';
import { sampleBank } from '../../../testing/sample-bank';
import { statement } from '../../../testing/statement-club';

const withBalances = (...rows: string[]) => ['Dato;Navn;Beløp;Saldo', ...rows].join('\n');

test("the bank's sum is church, clubs, other, set aside and waiting, and each figure opens its lines", async () => {
  const { account, clubId, book, inClub, inChurch } = await sampleBank();
  await account.upload(
    statement(
      '2;100;Ingrid Lunde;',
      '3;60;Turid Nes;',
      '4;7;Kari Dal;',
      '5;-40;Shop;',
      '6;1000;Town;Grant',
      '30;9;Ingrid Lunde;',
    ),
  );
  const [split, , grant] = await account.queue();
  await book(split, [inClub('Frida', 20), inClub('Siri', 30), inChurch('Anna', 4)]);
  await book(grant, [{ ledger: 'club', clubId, giver: 'Town', amount: 1000 }]);
  const period = { fromDate: '2025-06-01', toDate: '2025-06-29' };

  expect(await account.proof(period)).toMatchObject({
    ...{ total: 1127, church: 104, clubs: 50, other: 1000, setAside: -40, waiting: 13, moneyIn: 1167, moneyOut: 40 },
    incoming: { setAside: 0, waiting: 13 },
    byClub: [{ name: 'Fjordvik Idrett', amount: 30 }, { amount: 20 }],
  });
  const behind = async (part: string) => (await account.lines({ ...period, part })).map(({ amount }) => amount);
  expect(await Promise.all(RECONCILED_PARTS.map(behind))).toEqual([[100, 60], [60], [1000], [-40], [60, 7]]);
});

test("the bank's balances are checked, and the days that no file covers are named", async () => {
  const { account, addAccount } = await sampleBank();
  await account.upload(withBalances('3.3.2025;Al Bo;20;130', '3.3.2025;Al Bo;10;110'));
  await account.upload(withBalances('2.4.2025;Al Bo;5;135'));
  await account.upload(withBalances('2.6.2025;Al Bo;5;440'));
  expect(await account.proof()).toMatchObject({
    balances: { opening: 100, closing: 440 },
    gaps: [{ from: '2025-04-03', to: '2025-06-01', difference: 300 }],
  });
  expect((await account.proof({ fromDate: '2025-03-01', toDate: '2025-03-31' })).gaps).toEqual([]);
  expect((await account.verify(withBalances('3.6.2025;Al Bo;5;445', '4.6.2025;Al Bo;5;460'))).notices).toEqual([
    expect.stringMatching(/^The balances in the file/),
  ]);

  const bare = await addAccount();
  for (const day of [1, 5, 25]) await bare.upload(statement(`${day};5;Al Bo;`));
  expect((await bare.proof()).gaps).toEqual([{ from: '2025-06-06', to: '2025-06-24', difference: null }]);
});

test('a payout is set aside on both accounts, and flagged until payments and fees explain it', async () => {
  const { account, addAccount } = await sampleBank();
  const vipps = await addAccount({ kind: 'vipps' });
  const report = (...rows: string[]) =>
    [
      'Salgssted,Bokføringsdato,Type,Beløp,Gebyr,Valuta,Kundens navn,Melding,PSP-referanse',
      ...rows.map((row) => `Kirken,2025-06-0${row}`),
    ].join('\n');
  await account.upload(statement('5;296;Vipps AS;Utb. 20 Vippsnr 100200'));
  expect([await account.results(), (await account.proof()).unexplainedPayouts]).toMatchObject([
    ['296 setAside payout'],
    [{ difference: 296 }],
  ]);

  await vipps.upload(report('3,Belastning,200,-2,NOK,Ingrid Lunde,,2', '4,Utbetaling planlagt,-296,,NOK,,,'));
  expect([(await account.proof()).unexplainedPayouts, (await vipps.proof()).unexplainedPayouts]).toMatchObject([
    [],
    [{ amount: -296, difference: -98 }],
  ]);
  await vipps.upload(report('2,Belastning,100,-2,NOK,Ingrid Lunde,,1'));
  expect((await vipps.proof()).unexplainedPayouts).toEqual([]);
});
