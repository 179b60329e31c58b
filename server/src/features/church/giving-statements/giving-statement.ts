import type { IsoDate } from '@ajour/shared-domain/dates';
import type { Locale } from '@ajour/shared-domain/languages';
import { isCash } from '@ajour/shared-domain/ledger';
import { type Money, sum } from '@ajour/shared-domain/money';
import type { Row } from '#platform/database';
import type { Addressed } from './address';

export type Recipient = Pick<Row<'people'>, 'id' | 'displayName' | 'externalId' | 'spouseId' | 'erasedAt'> &
  Addressed & { culture: Locale | null };

/** The parts of a statement, which are totalled apart. */
export const SECTIONS = ['cash', 'work', 'opening', 'unconfirmed'] as const;
export type Section = (typeof SECTIONS)[number];

type Entry = Pick<Row<'contributions'>, 'personId' | 'kind' | 'amount' | 'hours' | 'description' | 'method'> & {
  date: IsoDate;
};

export interface GivingLine extends Entry {
  section: Section;
  /** The club that received it, on a line of the club ledger. */
  clubName?: string;
  fundName?: string | null;
}

export interface GivingStatement {
  /** One person, or a couple. */
  recipients: [Recipient] | [Recipient, Recipient];
  lines: GivingLine[];
  /** Null where club transactions are not included. */
  clubLines: GivingLine[] | null;
}

/** A self-reported gift is cash only once an import has shown that the money came. */
export function sectionOf({
  kind,
  isSelfReported,
  confirmedByImportId,
}: Pick<Row<'contributions'>, 'kind' | 'confirmedByImportId'> & { isSelfReported?: number }): Section {
  if (!isCash(kind)) return kind;
  return isSelfReported && confirmedByImportId === null ? 'unconfirmed' : 'cash';
}

export function inSection(lines: readonly GivingLine[], section: Section): GivingLine[] {
  return lines.filter((line) => line.section === section);
}

export function totalOf(lines: readonly GivingLine[]): Money {
  return sum(lines.map(({ amount }) => amount));
}

export function namesOf({ recipients }: { recipients: readonly Pick<Recipient, 'displayName'>[] }): string {
  return recipients.map(({ displayName }) => displayName).join(' & ');
}

/** The recipient whose address the statement goes to. */
export function homeOf({ recipients }: GivingStatement): Recipient {
  return recipients.find(({ address1 }) => address1) ?? recipients[0];
}
