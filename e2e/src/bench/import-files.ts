import { NAMES } from '@ajour/server/app';
import { addDays, type IsoDate } from '@ajour/shared-domain/dates';
import { FIRST_MEMBER_NUMBER, PEOPLE_PER_CLUB } from './bulk-rows';

const lines = (header: string, rows: number, cells: (row: number) => (string | number)[]): string =>
  [header, ...Array.from({ length: rows }, (_, row) => cells(row).join(';'))].join('\r\n');

/** Never whole, so that no row confirms a payment that the data set holds. */
const amountOf = (row: number, run: number): string => `${50 + (row % 900)},${10 + run}`;

export function paymentFile(clubId: number, start: IsoDate, rows: number): string {
  const first = FIRST_MEMBER_NUMBER + (clubId - 1) * PEOPLE_PER_CLUB;
  return lines('externalId;date;amount;description;reference', rows, (row) => [
    first + (row % PEOPLE_PER_CLUB),
    addDays(start, row % 293),
    amountOf(row, 0),
    'Gave til klubben',
    `R${row}`,
  ]);
}

/** Names that are made of few words, and that nobody in the data set has. */
function payerOf(index: number): [string, string] {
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

/** A bank's own layout, from the people of `peopleFile`. Every tenth payer is a stranger. */
export function statementFile(payers: number, start: IsoDate, rows: number, run: number): string {
  return lines('Dato;Forklaring;Rentedato;Ut fra konto;Inn på konto', rows, (row) => {
    const date = addDays(start, row % 293)
      .split('-')
      .reverse()
      .join('.');
    const payer = row % 10 === 9 ? 'Ukjent Betaler' : payerOf(row % payers).join(' ');
    return [date, `Overføring Innland ${payer.toUpperCase()}`, date, '', amountOf(row, run)];
  });
}
