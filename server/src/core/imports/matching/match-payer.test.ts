import { rowTextOf } from '../bank-statements/row-text';
import { Line } from '../reader/line';
import { Directory } from './directory';
import { matchPayer } from './match-payer';
import { signsIn } from './signs';
import { suggest } from './suggest';
import { payerKey } from './words';

const members = [
  '1001 Anna/Lunde',
  '1002 Bjørn/Sæther',
  '1003 Cato/Ås',
  '1004 Dina/Wójcik',
  '1005 Erik/Wójcik',
  '1006 Hanna/Müller',
  '1007 Frida/Lunde',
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
  const displayName = `${firstName} ${lastName}`;
  return { id, externalId: String(id), firstName, lastName, displayName, middleName: null, clubId: 1, spouseId: null };
});
const directory = new Directory(members, [{ guardianId: 1009, childId: 1007 }]);
const memory = new Map([
  [payerKey('Oddvar Rygh'), 1003],
  [payerKey('Erik Wójcik'), 1004],
  [payerKey('Per Berg'), 1020],
]);

/** The member's number, or why there is none and who is suggested. A null payer is a statement without that column. */
function match(payer: string | null, message: string): string {
  const line = new Line({ line: 2, cells: [payer ?? '', message] }, { payer: 0, description: 1 });
  const text = rowTextOf(line, { messages: [1], others: [], all: [0, 1], constants: new Set() });
  const signs = signsIn(text, directory, memory);
  const { member, reason } = matchPayer(text, signs);
  const suggested = suggest(text, signs, directory, () => true).map(({ personId }) => personId);
  return member ? String(member.id) : [reason, ...suggested.slice(0, 2)].join(' ');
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
  ['Erik Wójcik', '', '1004'],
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
  ['a middle name', 'Anna Marie Lunde', '', 'noMatch 1001 1007'],
  ['an initial', 'F. Lunde', '', 'noMatch 1007 1001'],
  ['a misspelling', 'Hanna Muler', '', 'noMatch 1006'],
  ["a firm with a member's name", 'Anna Lunde AS', '', 'weakMatch 1001 1007'],
  ['a joint account', 'Dina og Erik Wójcik', '', 'weakMatch 1005 1004'],
  ['a longer name in capitals', null, 'ANNA LUNDE HANSEN Sommerfest', 'weakMatch 1001 1007'],
  ['a house number', 'Turid Nes', 'ul. Polna nr 1004', 'noMatch 1004'],
  ['a year', 'Turid Nes', 'Gave 2025', 'noMatch'],
  ['a year after the word for member', 'Turid Nes', 'Kontingent medlem 2025', 'noMatch'],
  ['a bare number', 'Turid Nes', 'Gave 1004', 'noMatch 1004'],
  ["an invoice's number", 'Turid Nes', 'Rechnungs-Nr. 1004', 'noMatch 1004'],
  ['a longer number', 'Turid Nes', 'nr 1004/2025', 'noMatch 1004'],
  ['two numbers', 'Turid Nes', 'nr 1004 og 1005', 'twoSigns 1004 1005'],
  ["a parent who pays for a child's number", 'Ingrid Lunde', 'nr 1007', 'twoSigns 1007 1009'],
  ["a parent who writes a child's first name", 'Ingrid Lunde', 'Leir for Frida', 'twoSigns 1007 1009'],
  ['a member who names another', 'Cato Ås', 'Gave fra Hanna Müller', 'twoSigns 1006 1003'],
  ['a stranger who names a member', 'Turid Nes', 'Cato Ås', 'weakMatch 1003'],
  ['a stranger who names a member in free text', null, 'Turid Nes gave til Cato Ås', 'weakMatch 1003'],
  ['a remembered payer who gives another number', 'Oddvar Rygh', 'nr 1006', 'twoSigns 1006 1003'],
])('%s matches nobody', (_case, payer, message, result) => {
  expect(match(payer, message)).toBe(result);
});
