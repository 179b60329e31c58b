import { hasModule, type Permission } from '@ajour/shared-domain/access';
import type { Money } from '@ajour/shared-domain/money';
import { MOST_HITS, type searchHit } from '@ajour/shared-domain/search';
import { type Expression, type SelectQueryBuilder, type SqlBool, sql } from 'kysely';
import type * as z from 'zod';
import type { Context } from '#platform/calls';
import { matchesSearch } from '#platform/database';

export interface Sought {
  /** It has at least one word. */
  text: string;
  /** The amount in the text, if it has one, and the words beside it. */
  priced: { amount: Money; rest: string } | undefined;
  /** The teams in which the caller holds the finder's permission. There is at least one. */
  teamIds: number[];
}

type Shown = z.output<typeof searchHit>;

export type Hit = Pick<Shown, 'kind' | 'id' | 'teamId' | 'title' | 'path'> &
  Partial<Pick<Shown, 'mark' | 'date' | 'amount'>> & {
    details?: (string | null)[];
    /** It has the very amount or number that was sought, and so comes before those that only hold the digits. */
    isExact?: boolean;
    /** The path of the line that it was booked from. That line is left out if it has the same amount. */
    covers?: string | undefined;
  };

/** One sort of record that a feature makes searchable. It gives at most `MOST_HITS`, the best first. */
export interface Finder {
  permission: Permission;
  /** The remote that shows the records. A caller whose tenants leave it out finds none of them. */
  remote?: string;
  find(ctx: Context, sought: Sought): Promise<Hit[]>;
}

declare module '#platform/calls' {
  interface Feature {
    finders?: readonly Finder[];
  }
}

export function hasRemote({ actor }: Context, remote: string): boolean {
  return hasModule(actor.modules ?? null, remote);
}

/**
 * Narrows a table of payments to those that have the amount, with either sign, or else every word. Those with the
 * amount come first, and the latest first. `payerMatches` replaces the test of the words beside an amount.
 */
export function bestPayments<Schema, From extends keyof Schema, Output>(
  query: SelectQueryBuilder<Schema, From, Output>,
  table: From & string,
  { text, priced }: Sought,
  payerMatches?: (words: string) => Expression<SqlBool>,
): SelectQueryBuilder<Schema, From, Output> {
  const hasWords = (words: string): Expression<SqlBool> => matchesSearch(words, [`${table}.searchText`]);
  const [amount, date, id] = ['amount', 'date', 'id'].map((column) => sql.ref(`${table}.${column}`));
  const latest = sql`${date} desc, ${id} desc`;
  if (!priced) return query.where(hasWords(text)).orderBy(latest).limit(MOST_HITS);

  const hasAmount = sql`abs(${amount}) = ${priced.amount}`;
  const hasRest = priced.rest && payerMatches ? payerMatches(priced.rest) : hasWords(priced.rest);
  return query
    .where(sql<SqlBool>`(${hasAmount} and ${hasRest} or ${hasWords(text)})`)
    .orderBy(sql`${hasAmount} desc, ${latest}`)
    .limit(MOST_HITS);
}

export function hasSoughtAmount({ priced }: Sought, { amount }: { amount: Money }): boolean {
  return Math.abs(amount) === priced?.amount;
}
