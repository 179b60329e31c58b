import type { IsoDate } from '@ajour/shared-domain/dates';
import type { Money } from '@ajour/shared-domain/money';
import type { TaxCountry } from '@ajour/shared-domain/tax';
import type { Flag, Versioned } from '#platform/database';

type Words =
  | 'name'
  | 'organizationNumber'
  | 'contact'
  | 'email'
  | 'address'
  | 'city'
  | 'purposes'
  | 'taxOffice'
  | 'taxNumber'
  | 'assessmentPeriod';

export type TaxSettings = Record<Words, string> & {
  country: TaxCountry;
  noticeDate: IsoDate | null;
  isProvisional: Flag;
};

declare module '#platform/database' {
  interface Tables {
    taxSettings: Versioned & TaxSettings & { teamId: number };
    /** With neither a fund nor a club, it is about the church's gifts that have no fund. */
    deductibleMarks: Versioned & { teamId: number; fundId: number | null; clubId: number | null; isDeductible: Flag };
    /** A giver's consent to the Norwegian report. Withdrawing it deletes the row. */
    taxIdentities: Versioned & {
      teamId: number;
      personId: number;
      sealedNumber: string;
      maskedNumber: string;
      /** How they consented, where an administrator recorded it. */
      note: string | null;
      consentedOn: IsoDate;
    };
    /** A German receipt, with all that it said on the day. No row is ever deleted, so no number comes twice. */
    taxReceipts: Versioned & {
      teamId: number;
      personId: number;
      year: number;
      serial: number;
      number: string;
      issuedOn: IsoDate;
      total: Money;
      giver: string;
      address: string;
      /** JSON: the `Issuer`. */
      issuer: string;
      /** JSON: the date and amount of each gift. */
      gifts: string;
      withdrawnOn: IsoDate | null;
      reason: string | null;
    };
  }
}
