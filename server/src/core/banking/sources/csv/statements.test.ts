import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { contributionsImport } from '@ajour/shared-domain/church';
import { listTeamMembers } from '@ajour/shared-domain/people';
import { sample, verifyFile } from '../../../../testing/sample-club';
import { outcomes, statement, statementClub } from '../../../../testing/statement-club';

const expected = JSON.parse(sample('expected.json').toString());

test('each sample statement is recognised and gives its expected lines, in either ledger', async () => {
  const { admin, teamId, verify, setCurrency } = await statementClub();
  const numbers = new Map(
    (await admin(listTeamMembers)).rows.map(({ personId, externalId }) => [personId, externalId]),
  );
  const names = Object.keys(expected).filter((name) => name.startsWith('statements/'));
  const ignored = {};
  for (const name of names) {
    const { currency, culture, lines } = expected[name];
    await setCurrency(currency);
    const inChurch = await verifyFile(admin, contributionsImport, sample(name), { teamId, culture });
    for (const preview of [await verify(sample(name), { culture }), inChurch]) {
      const read = preview.lines
        .filter(({ outcome }) => outcome !== 'ignored')
        .map(({ outcome, personId, date, amount }) => ({
          outcome,
          externalId: numbers.get(personId) ?? null,
          date,
          amount,
        }));
      expect([name, preview.isValid, preview.metadata.statement.source, read]).toEqual([name, true, 'known', lines]);
    }
    ignored[inChurch.metadata.statement.name] = outcomes(inChurch).flatMap(
      (line) => line.match(/^ignored (.*)/)?.[1] ?? [],
    );
  }
  expect(ignored).toEqual({
    Vipps: ['vippsFee', 'vippsPayout'],
    DNB: ['outgoing', 'vippsPayoutInBank'],
    'SpareBank 1': ['outgoing'],
    Nordea: ['pendingRow', 'outgoing'],
    mBank: ['outgoing', 'balanceRow', 'footnote'],
    ING: ['outgoing'],
  });
});

// Each holds the same three incoming payments and one outgoing, among whatever else its bank prints.
test('the statements of other banks are read by the guess alone', async () => {
  const { verify, setCurrency } = await statementClub();
  const files = readdirSync(join(__dirname, '../../../../../../samples/other-banks'));
  const results = {};
  for (const name of files) {
    await setCurrency({ no: 'NOK', pl: 'PLN' }[name.slice(0, 2)] ?? 'EUR');
    const { lines, metadata, importValidationErrors } = await verify(sample(`other-banks/${name}`));
    const shown = lines.filter(({ outcome, notes }) => outcome !== 'ignored' || notes[0].code === 'outgoing');
    results[name] = [
      metadata.statement?.source,
      ...importValidationErrors.map(({ message }) => message),
      ...shown
        .map(({ date, outcome, amount, name, payer }) =>
          [date, outcome, amount, outcome === 'ignored' ? '-' : (name ?? payer?.toUpperCase())].join(' '),
        )
        .sort(),
    ];
  }
  const right = [
    'guessed',
    '2025-06-02 import 1250.5 Hanna Müller',
    '2025-06-13 import 200 Dina Wójcik',
    '2025-06-24 unmatched 75 TURID NES',
    '2025-06-25 ignored -435.8 -',
  ];
  expect(files.length).toBeGreaterThanOrEqual(10);
  expect(results).toEqual(Object.fromEntries(files.map((name) => [name, right])));
});

test('the sums by outcome add up to the money in the file', async () => {
  const { verify, upload } = await statementClub();
  await upload(statement('2;100;Anna Lunde;'));
  const file = statement('2;100;Anna Lunde;', '3;20,50;Cato Ås;', '4;3;Turid Nes;', '5;-40;Shop;', '6;7;Cato Ås;');
  const { sums } = await verify(file, { options: { overrules: [{ line: 6, outcome: 'ignored' }] } });
  expect(sums).toEqual({ in: 130.5, out: 40, import: 20.5, unmatched: 3, duplicate: 100, ignored: -33, error: 0 });
});

test('a statement that cannot be imported says why', async () => {
  const { verify } = await statementClub();
  const refusal = async (file) => {
    const { isValid, importValidationErrors } = await verify(file);
    return isValid ? 'valid' : importValidationErrors.map(({ message }) => message).join(' ');
  };
  const rows = (...lines: string[]) => lines.join('\n');

  expect(await refusal(sample('statements/ing.csv'))).toBe('The amounts are in EUR, but this team counts in NOK.');
  expect(await refusal(sample('statements/mbank.csv'))).toBe('The amounts are in PLN, but this team counts in NOK.');
  expect(await refusal(sample('other-banks/nl-abn-amro.csv'))).toMatch(/^The amounts are in EUR/);
  expect(await refusal(sample('other-banks/es-caixabank.csv'))).toMatch(/^The amounts are in EUR/);
  expect(await refusal(rows('Dato;Beløp;Valuta;Navn', '2.6.2025;5;NOK;Al Bo', '2.6.2025;5;SEK;Al Bo'))).toMatch(
    /^Line 3.*SEK/,
  );
  expect(await refusal(statement('2;-5;Shop;', '3;-6;Shop;'))).toMatch(/no incoming payments/);
  expect(await refusal(rows('Aa;Bb;Cc;Dd', '2.6.2025;Anna Lunde;5,00;9,00', '3.6.2025;Cato Ås;7,00;1,00'))).toMatch(
    /^Both “Cc” and “Dd” could be the column for “Amount”/,
  );
  expect(await refusal(rows('Dato;Tekst;Saldo', '2.6.2025;Anna Lunde;5,00'))).toMatch(
    /^No column was found for “Amount”/,
  );
  expect(
    await refusal(
      rows(
        'Dato;Tekst;Beløp;X;Saldo',
        '2.6.2025;Al Bo;5,00;p;15,00',
        '3.6.2025;C D;7,00;m;8,00',
        '4.6.2025;E F;1,00;p;9,00',
      ),
    ),
  ).toMatch(/^The balance shows that some of these amounts went out/);
  expect(await refusal(rows('Datum;Naam;Bedrag;Af Bij', '2.6.2025;Al Bo;5;Bij', '2.6.2025;Al Bo;5;?'))).toMatch(
    /^Line 3.*Af Bij/,
  );
  expect(await refusal(rows('Dato;Tekst;Inn;Ut;', '2.6.2025;Al Bo;5;;', '2.6.2025;Gave; Al Bo;5;;'))).toMatch(
    /^Line 3: The row has 6/,
  );
  expect(await refusal(statement('2;5;Anna Lunde;', ';5;Anna Lunde;', '31;5;Anna Lunde;'))).toMatch(
    /Line 3.*missing.*Line 4.*impossible/,
  );
  expect(await refusal(rows('Medlem;Dato;Beløp;Tekst', '1001;2.6.2025;5;Gave'))).toMatch(/“Member number”/);
  expect(await refusal(rows('1001;2.6.2025;5,50;Gave', '1002;2.6.2025;6,50;Gave'))).toMatch(/no header row/);
});

test("the account holder's own name, a refund in a typed list and a message that says Saldo are each read for what they are", async () => {
  const { verify } = await statementClub();
  const own = ['Turid Nes', 'Per Berg', 'Kari Dal'].map((payer, day) => `1${day}.06.2025;Anna Lunde;${payer};5,50`);
  expect(outcomes(await verify(own.join('\n')))).toEqual(Array(3).fill('unmatched noMatch'));
  expect(
    outcomes(await verify('name,date,amount,kind\nAnna Lunde,2025-06-02,5,\nAnna Lunde,2025-06-02,5,refund')),
  ).toEqual(['import matchedByName', 'ignored notAPayment']);
  expect(outcomes(await verify(statement('2;5;Anna Lunde;Saldo', '3;5;;Utgående saldo')))).toEqual([
    'import matchedByName',
    'ignored balanceRow',
  ]);
});

test('a correction is remembered for that header row once its import is complete', async () => {
  const { verify, upload, booked } = await statementClub();
  const file = (date: string) => `Aa;Bb;Cc;Dd\n${date};Anna Lunde;5,00;9,00`;
  const options = { columns: { amount: 3 }, dateOrder: 'dayFirst' };
  await verify(file('02/06/2025'), { options });
  expect((await verify(file('03/06/2025'))).isValid).toBe(false);

  await upload(file('02/06/2025'), { options });
  const { metadata, lines } = await upload(file('03/06/2025'));
  expect([metadata.statement.source, lines[0].date, await booked()]).toEqual([
    'remembered',
    '2025-06-03',
    ['Anna 9', 'Anna 9'],
  ]);
});

test('choosing another column for the payer does not make old rows new', async () => {
  const { upload } = await statementClub();
  const file = 'Dato;Beløp;Tekst;Info 2\n2.6.2025;5;Gave;Anna Lunde';
  await upload(file);
  expect((await upload(file, { options: { columns: { payer: 3 } } })).summary).toMatchObject({
    import: 0,
    duplicate: 1,
  });
});

test('in the preview the user matches a row, and books an outgoing one as a refund, once', async () => {
  const { upload, verify, booked, ids } = await statementClub();
  const file = statement('2;50;A. Lunde;', '3;-20;Cato Ås;Paid twice');
  expect((await verify(file)).lines[0].suggestions[0]).toMatchObject({ personId: ids.Anna, reason: 'similarName' });

  const options = { matches: [{ line: 2, personId: ids.Anna }], overrules: [{ line: 3, outcome: 'import' }] };
  await upload(file, { options });
  await upload(file, { options });
  expect(await booked()).toEqual(['Anna 50', 'Cato -20']);
});

test('a payment that was once retyped into a file of ids is booked with a warning', async () => {
  const { upload } = await statementClub();
  await upload('externalId,date,amount\n1001,2025-06-02,50');
  expect(outcomes(await upload(statement('2;50;Anna Lunde;Gave')))).toEqual(['import matchedByName onlyTextDiffers']);
});

test('money out is told from money in however a file marks it', async () => {
  const { verify } = await statementClub();
  const amounts = async (...rows: string[]) => (await verify(rows.join('\n'))).lines.map(({ amount }) => amount);
  const [first, second, third] = ['2.6.2025;Anna Lunde', '3.6.2025;Cato Ås', '4.6.2025;Turid Nes'];
  for (const rows of [
    ['Dato;Navn;Inn/Ut', `${first};5,00`, `${second};-7,00`, `${third};1,00`],
    ['Dato;Navn;Beløp;Type', `${first};5;Innbetaling`, `${second};7;Utbetaling`, `${third};1;Innbetaling`],
    ['Datum;Name;Umsatz', `${first};5,00 H`, `${second};7,00 S`, `${third};1,00 H`],
    ['Fecha;Concepto;Debe;Haber', `${first};0,00;5,00`, `${second};7,00;0,00`, `${third};-;1,00`],
    [`${first};5,00;Credit;105,00`, `${second};7,00;Debet;98,00`, `${third};1,00;Credit;99,00`],
    [`${first};;5,00;105,00`, `${second};-7,00;;98,00`, `${third};;1,00;99,00`],
    [`${first};105,50;5`, `${second};98,50;-7`, `${third};99,50;1`],
  ])
    expect([rows[0], await amounts(...rows)]).toEqual([rows[0], [5, -7, 1]]);
});

test('a Vipps report without one of its columns still has its refund, fee and payout', async () => {
  const { verify } = await statementClub();
  const preview = await verify(sample('statements/vipps.csv').toString().replace('Melding', ''));
  expect(outcomes(preview).slice(-3)).toEqual(['import matchedByName', 'ignored vippsFee', 'ignored vippsPayout']);
  expect(preview.sums.import).toBe(1450.5);
});
