import * as z from 'zod';
import { defineCall, field } from '../api';

export const HIT_KINDS = ['person', 'payment', 'club', 'activity'] as const;

/** The search gives no more of each kind than this. */
export const MOST_HITS = 20;

export const MAX_SEARCH_LENGTH = 200;

export const searchHit = z.object({
  kind: z.enum(HIT_KINDS),
  /** A payment is a ledger's entry, other income or a bank line, and those count their ids apart. */
  id: field.id,
  teamId: field.id,
  teamName: z.string(),
  /** Empty for a payment that has neither a name nor a text. */
  title: z.string(),
  /** The page that shows the record, when its team is the current one. */
  path: z.string(),
  /** What tells it from others of the same title, such as a member number or a payment's text. */
  details: z.array(z.string()),
  mark: z.enum(['waiting', 'setAside', 'bankLine', 'otherIncome', 'archived', 'cancelled']).nullable(),
  date: z.string().nullable(),
  amount: field.total.nullable(),
  currency: z.string(),
});
export type SearchHit = z.input<typeof searchHit>;

export const search = defineCall({
  api: 'admin',
  // The second makes this a call that reads, so that auditors find what is in the ledgers.
  access: ['team.view', 'payments.read'],
  modules: 'all',
  method: 'GET',
  path: '/api/Search',
  summary: `People, payments, clubs and activities in every team, as far as the caller may see them. At most ${MOST_HITS} of each`,
  input: z.object({ q: field.text(MAX_SEARCH_LENGTH) }),
  output: z.array(searchHit),
});
