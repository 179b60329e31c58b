import type { Permission } from '@ajour/shared-domain/access';
import { LEDGER_PERMISSION, type LedgerName } from '@ajour/shared-domain/ledger';
import type { Money } from '@ajour/shared-domain/money';
import { ledgersOf } from '#core/ledger';
import type { Context } from '#platform/calls';
import type { Flag } from '#platform/database';
import type { Share } from '../tables';

/** One ledger that money can go to: the church, or one club. */
export interface Place {
  ledger: LedgerName;
  clubId: number | null;
}

export const CHURCH: Place = { ledger: 'church', clubId: null };

/** The ledgers that an account's money belongs to. */
export interface Served {
  servesChurch: Flag;
  clubIds: readonly number[];
}

export const isSamePlace = (one: Place, other: Place): boolean =>
  one.ledger === other.ledger && one.clubId === other.clubId;

export function serves({ servesChurch, clubIds }: Served, { ledger, clubId }: Place): boolean {
  return ledger === 'church' ? servesChurch === 1 : clubIds.includes(clubId ?? 0);
}

export function placesOf({ servesChurch, clubIds }: Served): Place[] {
  return [...(servesChurch ? [CHURCH] : []), ...clubIds.map((clubId): Place => ({ ledger: 'club', clubId }))];
}

export function only({ clubId }: Place): Served {
  return clubId === null ? { servesChurch: 1, clubIds: [] } : { servesChurch: 0, clubIds: [clubId] };
}

export function mayOpen(ctx: Context, teamId: number, served: Served): boolean {
  const ledgers = ledgersOf(ctx, teamId);
  return placesOf(served).every(({ ledger }) => ledgers.includes(ledger));
}

/** Who may read the audit entries of something in these ledgers. An entry has one permission, so both ledgers take the administrator's. */
export function readerOf(...all: Served[]): Permission {
  const servesChurch = all.some((served) => served.servesChurch);
  return servesChurch && all.some(({ clubIds }) => clubIds.length > 0)
    ? 'team.oversee'
    : LEDGER_PERMISSION[servesChurch ? 'church' : 'club'];
}

export function shareOf(
  personId: number | null,
  { ledger, clubId }: Place,
  amount: Money,
  fundId?: number | null,
): Share {
  return { personId, ledger, clubId, fundId: fundId ?? null, amount, giver: null };
}
