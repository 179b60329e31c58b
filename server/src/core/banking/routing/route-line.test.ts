import { ZERO } from '@ajour/shared-domain/money';
import { Line } from '#core/imports';
import { byPerson, groupBy } from '#platform/lists';
import { serves, shareOf } from '../accounts/served';
import { RowTextReader } from '../sources/csv/row-text';
import { payerKey } from '../words/words';
import { Directory } from './directory';
import { PayerReader } from './payer';
import { routeLine } from './route-line';
import { signsIn } from './signs';
import { propose, rankPeople } from './suggest';

const YOUTH = 1;
const members = [
  '1001 Anna/Lunde',
  '1002 Bjørn/Sæther',
  '1003 Cato/Ås',
  '1004 Dina/Wójcik',
  '1005 Erik/Wójcik',
  '1006 Hanna/Müller',
  '1007 Frida/Lunde',
  '1008 Mai/Lunde',
  '1009 Ingrid/Lunde',
  '1020 Per/Berg',
  '1021 Per/Berg',
  "1022 Sean/O'Neil",
  '1023 Anne-Marie/van Dijk',
  '1024 Siri/Holm',
  '1025 Siri/Holm Dahl',
  '2025 Geir/Øvrebø',
].map((text) => {
  const [id, [firstName, lastName]] = [Number(text.slice(0, 4)), text.slice(5).split('/')];
  const birthDate = [1007, 1008].includes(id) ? '2013-01-01' : '1980-01-01';
  const clubId = id === 1009 ? null : YOUTH;
  return {
    id,
    externalId: String(id),
    firstName,
    lastName,
    displayName: `${firstName} ${lastName}`,
    middleName: null,
    birthDate,
    clubId,
    spouseId: { 1004: 1005, 1005: 1004 }[id] ?? null,
  };
});
const directory = new Directory(
  members,
  [1007, 1008].map((childId) => ({ guardianId: 1009, childId })),
);
const ONLY_CLUB = { servesChurch: 0, clubIds: [YOUTH] };
const SHARED = { servesChurch: 1, clubIds: [YOUTH] };

const rule = (payer: string, personId: number) => ({
  id: personId,
  payerKey: payerKey(payer),
  message: null,
  amount: null,
  shares: [shareOf(personId, { ledger: 'club', clubId: null }, ZERO)],
});
const pledge = (personId: number, clubId: number | null, amount: number) => ({
  personId,
  clubId,
  ledger: clubId ? 'club' : 'church',
  amount: amount * 100,
  instalments: 12,
  from: '2025-01-01',
  to: '2025-12-31',
});

function worldOf(served, pledges = []) {
  return {
    teamId: 1,
    served,
    directory,
    payers: new PayerReader(directory, new Set(['ungdom', 'tak'])),
    clubs: [{ id: YOUTH, name: 'Ungdom', phrase: ['ungdom'] }],
    funds: [{ id: 7, name: 'Roof', phrases: [['tak']] }],
    pledges: byPerson(pledges.filter((one) => serves(served, one))),
    takes: (place, member) => serves(served, place) && (place.clubId === null || place.clubId === member.clubId),
    // As an earlier release remembered them.
    rules: groupBy(
      [rule('Oddvar Rygh', 1003), rule('Erik Wójcik', 1004), rule('Per Berg', 1020)],
      (one) => one.payerKey,
    ),
    references: new Map(),
    namesByAccount: new Map([
      ['111', new Set(['Cato Ås', 'C. Ås'])],
      ['222', new Set(['Cato Ås', 'Turid Nes'])],
    ]),
    outgoing: new Map(),
    booked: [],
  };
}

/** A null payer is a statement without that column. */
function lineOf(payer: string | null, message: string, more = {}) {
  const row = new Line({ line: 2, cells: [payer ?? '', message] }, { payer: 0, description: 1 });
  const words = new RowTextReader({ messages: [1], others: [], all: [0, 1], constants: new Set() }).read(row);
  return {
    ...words,
    date: '2025-06-02',
    amount: 10_000,
    nature: 'payment',
    payerAccount: null,
    reference: null,
    ...more,
  };
}

/** The member's number, or why there is none and who is suggested. */
function match(payer: string | null, message: string, more = {}): string {
  const [world, line] = [worldOf(ONLY_CLUB), lineOf(payer, message, more)];
  const verdict = routeLine(world, line);
  const suggested = [...rankPeople(world, line, signsIn(line, world)).keys()].map(({ id }) => id);
  return verdict.state === 'booked'
    ? String(verdict.shares[0].personId)
    : [verdict.reason, ...suggested.slice(0, 2)].join(' ');
}

test.each([
  ['LUNDE, ANNA', '', '1001'],
  ['BJOERN SAETHER', 'Gave 2025', '1002'],
  ['Aas Cato', '', '1003'],
  ['FRAU HANNA MUELLER', '', '1006'],
  ['WOJCIK DINA UL. POLNA 1 00-001 WARSZAWA', '', '1004'],
  ['Anna Lunde, Storgata 1', '', '1001'],
  ['SEAN O’NEIL', '', '1022'],
  ['ONEIL SEAN', '', '1022'],
  ['SEAN O NEIL', '', '1022'],
  ['VAN DIJK ANNE MARIE', '', '1023'],
  ['Siri Holm Dahl', '', '1025'],
  ['Siri Holm', '', '1024'],
  [null, 'Overføring Innland ANNA LUNDE', '1001'],
  [null, 'Fra: Anna Lunde Betalt: 02.06.25', '1001'],
  [null, 'TRANSFERENCIA DE ANNA LUNDE, CONCEPTO Campamento', '1001'],
  [null, '/TRTP/SEPA OVERBOEKING/NAME/Anna Lunde/REMI/Zomerkamp/EREF/NOTPROVIDED', '1001'],
  [null, 'ANNA LUNDE Sommerfest', '1001'],
  ['Innbetaling', 'Anna Lunde', '1001'],
  ['Turid Nes', 'nr 1004', '1004'],
  ['Turid Nes', 'Sommerleir, medlemsnr. 1004', '1004'],
  ['Turid Nes', 'Mitgliedsnummer: 1004', '1004'],
  ['Turid Nes', 'nº de socio 1004', '1004'],
  ['Turid Nes', '1004', '1004'],
  [null, 'Naam: Turid Nes Omschrijving: 1004 IBAN: NL00BANK0000000001', '1004'],
  ['Per Berg', 'nr 1021', '1021'],
  ['Anna Lunde', 'Faktura nr 1004', '1001'],
  ['RYGH ODDVAR', '', '1003'],
  ['Anna Marie Lunde', '', '1001'],
  ['LUNDE ANNA M.', '', '1001'],
  [null, 'Overføring Innland Anna Marie Lunde Gave juni', '1001'],
  ['Ingrid Lunde', 'nr 1007', '1007'],
  ['Ingrid Lunde', 'Leir nr 1007', '1007'],
  ['Ingrid Lunde', 'Leir for Frida', '1007'],
  [null, 'Overføring Innland Ingrid Lunde Frida oktober', '1007'],
  ['Dina Wójcik', 'Til Erik', '1005'],
  ['Turid Nes', 'Gave nr 01004', '1004'],
  [null, 'Overføring Innland Turid Nes nr 1004', '1004'],
  ['Anna Lunde', 'Gave per måned', '1001'],
])('payer %p with the text %p is member %s', (payer, message, result) => {
  expect(match(payer, message)).toBe(result);
});

test.each([
  ['two members of one name, also when one is remembered', 'Per Berg', '', 'namesakes 1020 1021'],
  ['a name inside a longer name', 'Anna Lunde Hansen', '', 'weakMatch 1001 1007'],
  ['a name inside a double name', 'Mari-Anna Lunde', '', 'weakMatch 1001 1007'],
  ['a name inside a longer name in free text', null, 'Overføring Anna Lunde van Dam', 'weakMatch 1001 1007'],
  ['a name after a lower-case one', null, 'Overføring marie Anna Lunde', 'weakMatch 1001 1007'],
  ['a surname with a particle', null, 'De Lunde Anna', 'weakMatch 1001 1007'],
  ['a name inside longer words', 'Marianna Lundeby', '', 'noMatch'],
  ['a member whom an earlier release remembered for another', 'Erik Wójcik', '', 'payerOrChild 1004 1005'],
  ['two holders in free text', null, 'Overføring Dina Wójcik og Erik Wójcik Gave', 'weakMatch 1004 1005'],
  ['two holders with a slash', null, 'WOJCIK DINA/ERIK', 'weakMatch 1004 1005'],
  ['a first name that is a month', 'Ingrid Lunde', 'Gave mai', 'twoSigns 1007 1008'],
  ['a first name with another surname', 'Ingrid Lunde', 'Til Frida Hansen', 'twoSigns 1007 1008'],
  ['a first name from outside the family', 'Anna Lunde', 'Til Cato', 'twoSigns 1001 1007'],
  ['a number that a space has broken', 'Turid Nes', 'nr 10 03', 'noMatch 1003'],
  ["a decision's number in free text", null, 'Stadtkasse Talheim Bescheid Nr. 1004', 'noMatch 1004'],
  ['a name after a word for the recipient', null, 'Gave til Cato Ås', 'weakMatch 1003'],
  ['a number that nobody has', 'Anna Lunde', 'nr 1099', 'twoSigns 1001 1007'],
  ['an initial', 'F. Lunde', '', 'weakMatch 1007 1001'],
  ['a misspelling', 'Hanna Muler', '', 'weakMatch 1006'],
  ["a firm with a member's name", 'Anna Lunde AS', '', 'weakMatch 1001 1007'],
  ['a joint account', 'Dina og Erik Wójcik', '', 'weakMatch 1004 1005'],
  ['a longer name in capitals', null, 'ANNA LUNDE HANSEN Sommerfest', 'weakMatch 1001 1007'],
  ['a house number', 'Turid Nes', 'ul. Polna nr 1004', 'noMatch 1004'],
  ['a year', 'Turid Nes', 'Gave 2025', 'noMatch'],
  ['a year after the word for member', 'Turid Nes', 'Kontingent medlem 2025', 'noMatch'],
  ['a bare number', 'Turid Nes', 'Gave 1004', 'noMatch 1004'],
  ["an invoice's number", 'Turid Nes', 'Rechnungs-Nr. 1004', 'noMatch 1004'],
  ['a longer number', 'Turid Nes', 'nr 1004/2025', 'noMatch 1004'],
  ['two numbers', 'Turid Nes', 'nr 1004 og 1005', 'severalNamed 1004 1005'],

  ['a member who names another', 'Cato Ås', 'Gave fra Hanna Müller', 'twoSigns 1006 1003'],
  ['a stranger who names a member', 'Turid Nes', 'Cato Ås', 'weakMatch 1003'],
  ['a stranger who names a member in free text', null, 'Turid Nes gave til Cato Ås', 'weakMatch 1003'],
  ['a remembered payer who gives another number', 'Oddvar Rygh', 'nr 1006', 'twoSigns 1006 1003'],
])('%s matches nobody', (_case, payer, message, result) => {
  expect(match(payer, message)).toBe(result);
});

test('an account identifies the member whose name it came with, unless it came with several', () => {
  expect(match('C. Ås', '', { payerAccount: '111' })).toBe('1003');
  expect(match(null, 'Gave', { payerAccount: '111' })).toBe('1003');
  expect(match('Kari Dal', '', { payerAccount: '111' })).toBe('noMatch');
  expect(match('C. Ås', '', { payerAccount: '222' })).toBe('weakMatch 1003');
});

const PLEDGES = [
  pledge(1009, null, 12_000),
  pledge(1007, YOUTH, 3600),
  pledge(1008, YOUTH, 2400),
  pledge(1001, null, 6000),
  pledge(1001, YOUTH, 10_000),
  pledge(1002, YOUTH, 1200),
];

test.each([
  ['Ingrid Lunde', '', 1000, '1009 church'],
  ['Ingrid Lunde', '', 300, 'payerOrChild'],
  ['Ingrid Lunde', 'Frida', 50, '1007 club'],
  ['Ingrid Lunde', 'Frida og Mai Lunde', 500, 'severalNamed'],
  ['Ingrid Lunde', 'Tiende', 300, '1009 church'],
  ['Ingrid Lunde', 'Til nytt tak', 300, '1009 church 7'],
  ['Ingrid Lunde', 'Ungdom', 1000, 'notServed'],
  ['Anna Lunde', '', 500, '1001 church'],
  ['Anna Lunde', '', 833, '1001 club'],
  ['Anna Lunde', '', 700, 'whichLedger'],
  ['Anna Lunde', 'Ungdom', 500, '1001 club'],
  ['Anna Lunde', 'Ungdom og tak', 500, 'whichLedger'],
  ['Bjørn Sæther', 'Takk', 77, '1002 club'],
  ['Cato Ås', '', 77, 'whichLedger'],
])('on a shared account, %s with %p and %d goes to %s', (payer, message, amount, result) => {
  const { shares, reason } = routeLine(worldOf(SHARED, PLEDGES), lineOf(payer, message, { amount: amount * 100 }));
  expect(shares ? [shares[0].personId, shares[0].ledger, shares[0].fundId].filter(Boolean).join(' ') : reason).toBe(
    result,
  );
});

test.each([
  ['Ingrid Lunde', '', 300, ['1007 300']],
  ['Ingrid Lunde', '', 500, ['1007 300', '1008 200']],
  ['I. Lunde', 'Gave', 1000, ['1009 1000']],
  ['Turid Nes', 'Til Bjørn Sæther', 45, ['1002 45']],
  ['Turid Nes', 'Til Cato Ås', 45, undefined],
  ['Ingrid Lunde', '', 450, undefined],
])('%s with %p and %d is confidently suggested as %p', (payer, message, amount, result) => {
  const line = { ...lineOf(payer, message, { amount: amount * 100 }), reason: 'weakMatch' };
  const sure = propose(worldOf(SHARED, PLEDGES), line, line.amount).find(({ isConfident }) => isConfident);
  expect(sure?.shares.map((share) => `${share.personId} ${share.amount / 100}`)).toEqual(result);
});

test.each(['Gave 1008', 'Takk 01008'])('a line that waits with %p suggests the child before the parent', (message) => {
  const [world, line] = [worldOf(SHARED, PLEDGES), lineOf('Ingrid Lunde', message, { amount: 45_000 })];
  expect(routeLine(world, line).state).toBe('waiting');
  expect([...rankPeople(world, line, signsIn(line, world)).keys()].map(({ id }) => id).slice(0, 3)).toEqual([
    1008, 1009, 1007,
  ]);
});
