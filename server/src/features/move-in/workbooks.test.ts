import { listContributions, listMemberTargets } from '@ajour/shared-domain/church';
import { getClubStatus } from '@ajour/shared-domain/clubs';
import { moveInImport } from '@ajour/shared-domain/imports';
import { listClubs } from '@ajour/shared-domain/organizations';
import { emptyChurch, YEAR } from '../../testing/empty-church';
import { workbookOf } from '../../testing/packed-files';
import { sample } from '../../testing/sample-club';
import { columnsHolding } from '../../testing/search-database';

interface Expected {
  name: string;
  externalId: string | null;
  club: string | null;
  pledge: number;
  paid: number;
  spouse?: string[];
  guardians?: string[];
}

type Church = Awaited<ReturnType<typeof emptyChurch>>;

/** One line to a person: first and last name, address, club, pledge, paid, and spouse or guardians. */
async function linesOf({ everyone }: Church): Promise<string[]> {
  return (await everyone())
    .sort((one, other) => one.personId - other.personId)
    .map((one) =>
      [
        one.firstName,
        one.lastName,
        one.address1,
        one.postalCode,
        one.city,
        one.club,
        one.pledge,
        one.paid,
        one.spouse ?? one.guardians.join(' + '),
      ].join('|'),
    );
}

test("the parish's workbook gives its people, families and sums, and gives them once", async () => {
  const { admin, teamId, clubSeasonId, moveIn, everyone, byName } = await emptyChurch();
  const { workbook }: { workbook: Expected[] } = JSON.parse(sample('parish/expected.json').toString());
  const preview = await moveIn(sample('parish/members.xlsx'));

  const people = await byName();
  expect(Object.keys(people)).toHaveLength(327);
  for (const { spouse = [], guardians = [], externalId, ...expected } of workbook) {
    const number = externalId ?? expect.stringMatching(/^3\d{3}$/);
    expect(people[expected.name]).toMatchObject({
      ...expected,
      externalId: number,
      spouse: spouse[0] ?? null,
      guardians,
    });
  }

  const total = (club: string | null, figure: 'pledge' | 'paid') =>
    workbook.reduce((sum, person) => sum + (person.club === club ? person[figure] : 0), 0);
  expect(preview.moveIn).toMatchObject({
    people: { added: 327, numbered: workbook.filter(({ externalId }) => !externalId).length },
    places: ['Studenter', 'Tweens', 'Ungdom', null].map((clubName) => ({
      clubName,
      pledged: total(clubName, 'pledge'),
      paid: total(clubName, 'paid'),
    })),
    fileTotals: { pledged: 3_300_000, paid: 2_249_550 },
    minorsAlone: [],
  });
  expect(preview.metadata.otherYears).toEqual([2024]);
  for (const { id: clubId, name } of await admin(listClubs, { teamId })) {
    const status = await admin(getClubStatus, { clubId, clubSeasonId });
    expect(status).toMatchObject({ totalTarget: total(name, 'pledge'), totalPaid: total(name, 'paid') });
  }
  const { page } = await admin(listContributions, { teamId, ...YEAR });
  expect(page).toMatchObject({ cash: 0, byKind: { opening: total(null, 'paid') } });
  expect(JSON.stringify(await admin(listMemberTargets, { teamId, ...YEAR }))).toContain('Accepted on paper');

  const before = await everyone();
  expect((await moveIn(sample('parish/members.xlsx'))).summary).toMatchObject({ import: 0, duplicate: 327 });
  expect(await everyone()).toEqual(before);
});

test('a Dutch workbook: a cover sheet, surname prefixes, house numbers, a role column and identity numbers', async () => {
  const church = await emptyChurch({ timeZone: 'Europe/Amsterdam', currency: 'EUR' });
  const file = workbookOf({
    Kerkenraad: [
      ['Naam', 'Functie'],
      ['Jan van der Berg', 'Voorzitter'],
    ],
    Leden: [
      ['Ledenlijst De Ark'],
      [],
      [
        'BSN',
        'Voornaam',
        'Tussenvoegsel',
        'Naam',
        'Relatie',
        'Straat',
        'Nr',
        'Postcode',
        'Woonplaats',
        'E-mail',
        'Jeugdgroep',
        'Toezegging (€)',
        'Betaald (€)',
      ],
      [
        111222333,
        'Jan',
        'van der',
        'Berg',
        'Vader',
        'Dorpsstraat',
        4,
        '1234 AB',
        'Ede',
        'jan@example.org',
        null,
        1200,
        900.5,
      ],
      [123456782, 'Els', 'de', 'Wit', 'Moeder', 'Dorpsstraat', 4, '1234 AB', 'Ede', null, null, 600, null],
      [987654321, 'Ria', null, 'Bos', 'Oma', 'Dorpsstraat', 4, '1234 AB', 'Ede', null, null, 100, 100],
      [192837465, 'Kees', null, 'Smit', 'Vader', 'Kerkweg', '12a', '6711 CD', 'Ede', null, null, null, null],
      [564738291, 'Tim', 'van der', 'Berg', 'Zoon', 'Dorpsstraat', 4, '1234 AB', 'Ede', null, 'Tieners', 120, 60],
      [675849302, 'Fleur', null, 'Smit', 'Dochter', 'Kerkweg', '12a', '6711 CD', 'Ede', null, 'tieners', 80, 0],
      [null, null, null, 'Totaal', null, null, null, null, null, null, null, 2100, 1060.5],
    ],
  });
  const preview = await church.preview(file);
  expect(preview.notices.join()).toContain('not stored: BSN');
  expect(preview.moveIn?.fileTotals).toEqual({ pledged: 2100, paid: 1060.5 });
  expect(await columnsHolding(church.server, /\n;Jan;van der;Berg;/)).toEqual(['imports.file']);
  expect(JSON.stringify(preview)).not.toContain('111222333');
  expect(await columnsHolding(church.server, /111222333/)).toEqual([]);

  await church.admin(moveInImport.complete, { importId: preview.importId });
  expect(await columnsHolding(church.server, /111222333/)).toEqual([]);
  expect(await linesOf(church)).toEqual([
    'Jan|van der Berg|Dorpsstraat 4|1234 AB|Ede||1200|900.5|Els de Wit',
    'Els|de Wit|Dorpsstraat 4|1234 AB|Ede||600|0|Jan van der Berg',
    'Ria|Bos|Dorpsstraat 4|1234 AB|Ede||100|100|',
    'Kees|Smit|Kerkweg 12a|6711 CD|Ede||0|0|',
    'Tim|van der Berg|Dorpsstraat 4|1234 AB|Ede|Tieners|120|60|Els de Wit + Jan van der Berg',
    'Fleur|Smit|Kerkweg 12a|6711 CD|Ede|Tieners|80|0|Kees Smit',
  ]);
});

test('a Spanish workbook: two surnames, a postal code kept as a number, an address written once and subtotals', async () => {
  const church = await emptyChurch({ timeZone: 'Europe/Madrid', currency: 'EUR' });
  const preview = await church.moveIn(
    workbookOf({
      Miembros: [
        [
          'Pagado 2025',
          'Compromiso 2025',
          'Compromiso 2026',
          'Nombre y apellidos',
          'F. nacimiento',
          'Domicilio',
          'C.P.',
          'Localidad',
          'Grupo',
          'Nº socio',
        ],
        [1000.5, 1500, 1600, 'José María García López', '23/04/1975', 'Calle Mayor 3', 8001, 'Barcelona', null, '007'],
        [null, 300, null, 'María del Carmen de la Fuente Ruiz', '02/11/1978', null, null, null, null, '008'],
        [50, 100, null, 'Lucía García de la Fuente', '05/06/2012', null, null, null, 'Jóvenes', null],
        [20, 40, null, 'Pablo García de la Fuente', '05/06/2003', null, null, null, 'Jóvenes', null],
        [1070.5, 1940, null, 'Subtotal'],
        [10, 60, null, 'Juan Carlos Vidal', '14/01/2010', 'Av. del Mar 8', 8320, 'El Masnou', 'Jóvenes', '012'],
        [10, 60, null, 'Subtotal'],
      ],
    }),
  );
  expect(await linesOf(church)).toEqual([
    'José María|García López|Calle Mayor 3|08001|Barcelona||1500|1000.5|María del Carmen de la Fuente Ruiz',
    'María del Carmen|de la Fuente Ruiz|Calle Mayor 3|08001|Barcelona||300|0|José María García López',
    'Lucía|García de la Fuente|Calle Mayor 3|08001|Barcelona|Jóvenes|100|50|José María García López + María del Carmen de la Fuente Ruiz',
    'Pablo|García de la Fuente|Calle Mayor 3|08001|Barcelona|Jóvenes|40|20|',
    'Juan Carlos|Vidal|Av. del Mar 8|08320|El Masnou|Jóvenes|60|10|',
  ]);
  expect(preview.moveIn).toMatchObject({
    fileTotals: { pledged: 2000, paid: 1080.5 },
    minorsAlone: [{ name: 'Juan Carlos Vidal', age: 15 }],
  });
  expect(preview.lines.flatMap(({ person }) => person?.externalId ?? [])).toEqual([
    '007',
    '008',
    '1001',
    '1002',
    '012',
  ]);
});

test('a Polish workbook: a sheet for each year, surnames first, a family column and the address in one cell', async () => {
  const church = await emptyChurch({ timeZone: 'Europe/Warsaw', currency: 'PLN' });
  const header = [
    'Lp.',
    'Rodzina',
    'Nazwisko i imię',
    'PESEL',
    'Rok urodzenia',
    'Adres',
    'Grupa',
    'Deklaracja',
    'Wpłacono',
  ];
  const rows = (pledge: number) => [
    header,
    [1, 'R1', 'Kowalski Jan Paweł', '80010112345', 1980, 'ul. Długa 5/2, 00-238 Warszawa', null, pledge, '1 200,00 zł'],
    [2, 'R2', 'Nowak Zofia', '50020254321', 1950, 'ul. Długa 5/2, 00-238 Warszawa', null, 600, '-'],
    [3, 'R1', 'Kowalska Anna', '82030311111', 1982, 'ul. Długa 5/2, 00-238 Warszawa', null, null, null],
    [4, 'R1', 'Kowalska Ola', '14240422222', 2014, 'ul. Długa 5/2, 00-238 Warszawa', 'Młodzież', 240, 120],
  ];
  const preview = await church.moveIn(
    workbookOf({ 'Rok 2024': [...rows(1), [5, 'R3', 'Lis Ewa']], 'Rok 2025': rows(2400) }),
  );
  expect(preview.metadata).toMatchObject({ sheet: 'Rok 2025', nameOrder: 'lastFirst' });
  expect(await linesOf(church)).toEqual([
    'Jan Paweł|Kowalski|ul. Długa 5/2|00-238|Warszawa||2400|1200|Anna Kowalska',
    'Zofia|Nowak|ul. Długa 5/2|00-238|Warszawa||600|0|',
    'Anna|Kowalska|ul. Długa 5/2|00-238|Warszawa||0|0|Jan Paweł Kowalski',
    'Ola|Kowalska|ul. Długa 5/2|00-238|Warszawa|Młodzież|240|120|Anna Kowalska + Jan Paweł Kowalski',
  ]);
});

test('a German workbook: headings between families, “Name” beside “Vorname”, and code and town in one cell', async () => {
  const church = await emptyChurch({ timeZone: 'Europe/Berlin', currency: 'EUR' });
  await church.moveIn(
    workbookOf({
      Tabelle1: [
        ['Name', 'Vorname', 'Geb.-Datum', 'Taufe', 'Anschrift', 'PLZ/Ort', 'Zusage 25', 'Gezahlt am', 'Gezahlt'],
        ['Familie Müller'],
        ['Müller', 'Jörg', '3.2.71', '1.5.88', 'Am Markt 1', '01067 Dresden', 900, '1.3.25', 450],
        ['Müller', 'Lena', '9.9.04', null, null, null, null],
        ['Müller', 'Tom', '1.1.15', null, null, null, null],
        ['Familie von Arx'],
        ['von Arx', 'Urs', '7.7.60', null, null, null, 300],
        ['Roth', 'Eva', '8.8.62'],
        [],
        ['Stand: 1.10.2025'],
      ],
    }),
  );
  expect(await linesOf(church)).toEqual([
    'Jörg|Müller|Am Markt 1|01067|Dresden||900|450|',
    'Lena|Müller|Am Markt 1|01067|Dresden||0|0|',
    'Tom|Müller|Am Markt 1|01067|Dresden||0|0|Jörg Müller',
    'Urs|von Arx|||||300|0|Eva Roth',
    'Eva|Roth|||||0|0|Urs von Arx',
  ]);
});

test.each([
  ['no header', ''],
  ['headers in a language that Ajour does not know', 'Jäsen;Syntynyt;Osoite;;;Puhelin;Sähköposti;Tunnus\n'],
])('a CSV file with %s is read by its values', async (_name, header) => {
  const church = await emptyChurch();
  await church.moveIn(
    `${header}Anna Marie Lunde;14.03.1980;Vika 1;0150;Oslo;912 34 567;anna@example.org;140380 12345\n` +
      'Jan van der Berg;01.02.1979;Vika 1;0150;Oslo;+47 400 00 001;jan@example.org;010279 54321\n',
  );
  expect(await church.everyone()).toMatchObject([
    {
      firstName: 'Anna Marie',
      birthDate: '1980-03-14',
      postalCode: '0150',
      city: 'Oslo',
      cellPhone: '912 34 567',
      email: 'anna@example.org',
    },
    { lastName: 'van der Berg', spouse: 'Anna Marie Lunde' },
  ]);
  expect(await columnsHolding(church.server, /140380/)).toEqual([]);
});
