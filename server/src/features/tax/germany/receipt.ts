import type { Problem } from '@ajour/shared-domain/api';
import type { IsoDate } from '@ajour/shared-domain/dates';
import { noticeValidUntil } from '@ajour/shared-domain/tax';
import type { Row } from '#platform/database';
import { conflict, refuseAny } from '#platform/refusals';
import type { Gift } from '../deductible';
import type { TaxSettings } from '../tables';

export type Receipt = Row<'taxReceipts'>;

/** What a receipt says of the church. */
export type Issuer = Omit<TaxSettings, 'country' | 'organizationNumber' | 'contact' | 'email'> & {
  noticeDate: IsoDate;
};

export const giftsOn = ({ gifts }: Receipt): Pick<Gift, 'date' | 'amount'>[] => JSON.parse(gifts);
export const issuerOn = ({ issuer }: Receipt): Issuer => JSON.parse(issuer);

export function expiryProblems({ noticeDate, isProvisional }: TaxSettings, today: IsoDate): Problem[] {
  const date = noticeDate && noticeValidUntil(noticeDate, isProvisional === 1);
  return date && date < today ? [{ code: 'noticeExpired', field: 'noticeDate', params: { date } }] : [];
}

/** Refuses settings with which no receipt may be issued today. */
export function issuerOf(settings: TaxSettings, today: IsoDate): Issuer {
  const { name, address, city, purposes, taxOffice, taxNumber, noticeDate, isProvisional, assessmentPeriod } = settings;
  const words = { name, address, city, purposes, taxOffice, taxNumber };
  if (!noticeDate || Object.values(words).includes('') || !(isProvisional || assessmentPeriod))
    throw conflict({ code: 'noticeNeeded' });
  refuseAny(expiryProblems(settings, today), conflict);
  return { ...words, noticeDate, isProvisional, assessmentPeriod };
}
