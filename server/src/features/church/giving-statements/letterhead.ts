import type { IsoDate, Period } from '@ajour/shared-domain/dates';
import { findLocale, type Locale } from '@ajour/shared-domain/languages';
import type { Context, Team } from '#platform/calls';
import type { GivingStatement } from './giving-statement';
import { settingsOf } from './settings';

export interface Printing {
  fromDate: IsoDate;
  toDate: IsoDate;
  personId?: number | undefined;
  culture?: string | undefined;
}

/** What all the statements of one document have in common. */
export interface Letterhead {
  churchName: string;
  thanks: string;
  footer: string;
  currency: string;
  period: Period;
  issuedOn: IsoDate;
  /** For those who have chosen none. */
  locale: Locale;
}

export async function letterheadOf({ db, caller }: Context, team: Team, printing: Printing): Promise<Letterhead> {
  const church = await db
    .selectFrom('organizations')
    .select('name')
    .where('id', '=', team.organizationId)
    .executeTakeFirstOrThrow();
  const { thanks = '', footer = '' } = (await settingsOf(db, team.id)) ?? {};
  return {
    churchName: church.name,
    thanks,
    footer,
    currency: team.currency,
    period: { from: printing.fromDate, to: printing.toDate },
    issuedOn: team.today,
    locale: findLocale(printing.culture ?? '') ?? caller.locale,
  };
}

export function localeOf({ locale }: Letterhead, { recipients }: GivingStatement): Locale {
  return recipients.find(({ culture }) => culture)?.culture ?? locale;
}

export function fileNameOf({ personId, fromDate, toDate }: Printing, extension: string): string {
  return `giving_${personId ? `statement_${personId}` : 'statements'}_${fromDate}_${toDate}.${extension}`;
}
