import { addMonths, type IsoDate } from '../dates';

/** The countries whose tax rules Ajour knows. The Netherlands and Poland need only the giving statement. */
export const TAX_COUNTRIES = ['NO', 'DE', 'NL', 'PL', 'other'] as const;
export type TaxCountry = (typeof TAX_COUNTRIES)[number];

const COUNTRY_OF_ZONE: Record<string, TaxCountry> = {
  'Europe/Oslo': 'NO',
  'Arctic/Longyearbyen': 'NO',
  'Europe/Berlin': 'DE',
  'Europe/Busingen': 'DE',
  'Europe/Amsterdam': 'NL',
  'Europe/Warsaw': 'PL',
};

export const countryOfZone = (timeZone: string): TaxCountry => COUNTRY_OF_ZONE[timeZone] ?? 'other';

/** In kroner: what a giver must reach in a year, and how much of it may be notes and coins. */
export const NORWEGIAN_LIMITS = { minimum: 500, cash: 10_000 };

/** The last day on which a German notice lets receipts be issued: five years, or three under § 60a. */
export function noticeValidUntil(noticeDate: IsoDate, isProvisional: boolean): IsoDate {
  return addMonths(noticeDate, isProvisional ? 36 : 60);
}

/** A Norwegian organisation number has nine digits, of which the last is a check modulo 11. */
export function isOrganizationNumber(digits: string): boolean {
  const weighted = [3, 2, 7, 6, 5, 4, 3, 2, 1].reduce((sum, weight, at) => sum + weight * Number(digits[at]), 0);
  return /^[1-9]\d{8}$/.test(digits) && weighted % 11 === 0;
}
