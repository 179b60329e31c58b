import { NAMES } from '@ajour/server/app';
import { addDays, type IsoDate } from '@ajour/shared-domain/dates';
import { FIRST_MEMBER_NUMBER, PEOPLE_PER_CLUB } from './bulk-rows';

/** With the team's own 1,000 they make 5,000. */
export const MORE_PAYERS = 4000;

const lines = (header: string, rows: number, cells: (row: number) => (string | number)[]): string =>
  [header, ...Array.from({ length: rows }, (_, row) => cells(row).join(';'))].join('\r\n');

/** Never whole, so that no row confirms a payment that the data set holds. */
const amountOf = (row: number): string => `${50 + (row % 900)},10`;

export function paymentFile(clubId: number, start: IsoDate, rows: number): string {
  const first = FIRST_MEMBER_NUMBER + (clubId - 1) * PEOPLE_PER_CLUB;
  return lines('externalId;date;amount;description;reference', rows, (row) => [
    first + (row % PEOPLE_PER_CLUB),
    addDays(start, row % 293),
    amountOf(row),
    'Gave til klubben',
    `R${row}`,
  ]);
}

/** Names that are made of few words, and that nobody in the data set has. */
export function payerOf(index: number): [string, string] {
  const { first, last } = NAMES.norwegian;
  const rest = Math.floor(index / first.length);
  return [
    first[index % first.length] ?? '',
    `${last[rest % last.length]} ${NAMES.polish.last[Math.floor(rest / last.length)]}`,
  ];
}

export function peopleFile(rows: number): string {
  return lines('externalId;firstName;lastName', rows, (row) => [900_000 + row, ...payerOf(row)]);
}

/** Families of four: two adults in the church, and two children in a club. */
export function memberList(rows: number, year: string): string {
  return lines(`Nr;Navn;Født;Adresse;Postnr;Poststed;Klubb;Løfte ${year};Betalt ${year}`, rows, (row) => {
    const [first, last] = payerOf(row);
    const isChild = row % 4 > 1;
    return [
      row % 10 === 0 ? '' : 800_000 + row,
      `${last}, ${first}`,
      `${String(1 + (row % 28)).padStart(2, '0')}.03.${Number(year) - (isChild ? 14 : 44)}`,
      ...(row % 4 === 0 ? [`Kirkeveien ${row + 1}`, '0570', 'Oslo'] : ['', '', '']),
      isChild ? `Klubb ${row % 5}` : '',
      isChild ? 3000 : 12_000,
      isChild ? 1500 : 6000,
    ];
  });
}
