import { groupBy } from '#platform/lists';
import { unformatted } from '../people-lookup';
import type { Line } from '../reader/line';

export interface Address {
  address1: string;
  postalCode: string;
  city: string;
  country: string;
}

const CODE = String.raw`\d{2}-\d{3}|\d{4} ?[A-Z]{2}(?= |$)|\d{4,5}`;
const CODE_AND_CITY = new RegExp(String.raw`^(${CODE}),? +(\p{L}.*)$`, 'u');
const WHOLE_ADDRESS = new RegExp(
  String.raw`^(.*\S), *(${CODE}),? +(\p{L}[^,]*)$|^(.*\d\S*) +(${CODE}) +(\p{L}[^,]*)$`,
  'u',
);
const POSTAL_CODE = new RegExp(`^(${CODE})$`);
const DITTO = /^[-– ]*(["”“〃]|''|ditto|do\.|dto\.|idem|j\.? ?w\.?)[-– ]*$/i;

/** Where the team is, for a column in which every code has lost its zero. */
const DIGITS_IN_ZONE: Record<string, number> = { 'Europe/Oslo': 4, 'Europe/Berlin': 5, 'Europe/Madrid': 5 };

export const isPostalCode = (text: string): boolean => POSTAL_CODE.test(text) || CODE_AND_CITY.test(text);
export const isDitto = (line: Line): boolean => DITTO.test(line.text('address1'));

export function addressText({
  address1,
  postalCode,
  city,
}: Record<'address1' | 'postalCode' | 'city', string | null>): string {
  return [address1, [postalCode, city].filter(Boolean).join(' ')].filter(Boolean).join(', ');
}

/** A spreadsheet that takes 0570 for a number drops its zero. The other codes show how long one should be. */
function postalCodeLength(lines: readonly Line[], timeZone: string): number {
  const counts = [0, 0, 0, 0, 0, 0];
  for (const line of lines) {
    const code = unformatted(line.text('postalCode'));
    if (/^\d{4,5}$/.test(code)) counts[code.length] = (counts[code.length] ?? 0) + 1;
  }
  const [four = 0, five = 0] = counts.slice(4);
  return five >= Math.max(four, 1) ? 5 : (DIGITS_IN_ZONE[timeZone] ?? 4);
}

/** Reads the address that a row has itself, from one column or from several. */
export function addressReader(lines: readonly Line[], timeZone: string): (line: Line) => Address | undefined {
  const length = postalCodeLength(lines, timeZone);
  const withCode = lines.filter((line) => line.text('postalCode'));
  const [usualCountry] = [...groupBy(withCode, (line) => line.text('country'))]
    .filter(([country, rows]) => country && rows.length > withCode.length / 2)
    .map(([country]) => country);
  return (line) => {
    const cell = (field: keyof Address | 'houseNumber'): string =>
      DITTO.test(line.text(field)) ? '' : line.text(field);
    const country = cell('country');
    let address1 = [cell('address1'), cell('houseNumber')].filter(Boolean).join(' ');
    let [postalCode, city] = [cell('postalCode'), cell('city')];
    if (!address1 && !postalCode && !city) return undefined;

    const whole = postalCode || city ? null : WHOLE_ADDRESS.exec(address1);
    const place = postalCode && city ? null : CODE_AND_CITY.exec(postalCode || city);
    if (whole) [address1 = '', postalCode = '', city = ''] = whole.slice(1).filter(Boolean);
    else if (place && !POSTAL_CODE.test(postalCode)) [, postalCode = '', city = ''] = place;
    else if (/^\d{2,5}$/.test(unformatted(postalCode))) {
      const isAbroad = country !== '' && country !== usualCountry;
      postalCode = unformatted(postalCode).padStart(isAbroad ? 0 : length, '0');
    }
    return { address1, postalCode, city, country };
  };
}
