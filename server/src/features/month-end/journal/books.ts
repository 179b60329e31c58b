import type { LedgerName } from '@ajour/shared-domain/ledger';
import type { BookkeepingHeading } from '@ajour/shared-domain/month-end';
import { type Account, openAccounts, placesOf } from '#core/banking';
import { ledgersOf } from '#core/ledger';
import type { Context, Team } from '#platform/calls';
import type { Row } from '#platform/database';
import type { Posting } from '../tables';
import { headingsOf } from './headings';

type Scope = Row<'journalExports'>['scope'];

/** The part of a team's books that the caller keeps, or audits. */
export interface Books {
  team: Team;
  scope: Scope;
  accounts: Account[];
  headings: Map<string, BookkeepingHeading>;
}

const scopeOf = (ledgers: readonly LedgerName[]): Scope =>
  new Set(ledgers).size > 1 ? 'both' : (ledgers[0] ?? 'both');

export const scopeKept = (ctx: Context, team: Team): Scope => scopeOf(ledgersOf(ctx, team.id));

export const covers = (outer: Scope, inner: Scope): boolean => outer === 'both' || outer === inner;

export async function openBooks(ctx: Context, team: Team): Promise<Books> {
  const accounts = await openAccounts(ctx, team.id);
  return {
    team,
    accounts,
    scope: scopeKept(ctx, team),
    headings: await headingsOf(ctx, team.id, accounts),
  };
}

/** The ledgers that someone must keep to have this posting in their journal. */
export function scopeNeeded({ accounts }: Books, { accountId, ledger }: Posting): Scope {
  if (accountId === null) return ledger ?? 'both';
  const account = accounts.find(({ id }) => id === accountId);
  return account ? scopeOf(placesOf(account).map((place) => place.ledger)) : 'both';
}
