import { intlTag, type Locale } from '@ajour/shared-domain/languages';
import type { Row } from '#platform/database';

export type Addressed = Pick<Row<'people'>, 'address1' | 'address2' | 'postalCode' | 'city' | 'country'>;

/** The lines under the name. A country that was given as a code is written out. */
export function addressOf({ address1, address2, postalCode, city, country }: Addressed, locale: Locale): string[] {
  const isCode = country !== null && /^[A-Z]{2}$/.test(country);
  const countryName = isCode ? new Intl.DisplayNames(intlTag(locale), { type: 'region' }).of(country) : country;
  return [address1, address2, [postalCode, city].filter(Boolean).join(' '), countryName].flatMap((line) => line || []);
}
