import { entrySearchText } from './entries';

/** What an entry holds, in either ledger. */
export const ENTRY_HOLDING = {
  words: ['description', 'reference'],
  derived: {
    searchText: (entry: { description: string | null; reference: string | null }) =>
      entrySearchText(entry.description, entry.reference),
  },
  amounts: ['amount'],
  plain: ['kind', 'method'],
} as const;

/** What a target holds, in either ledger. The declaration is the team's text, and not the person's. */
export const TARGET_HOLDING = {
  words: ['description', 'acceptanceNote'],
  amounts: ['proposedAmount', 'acceptedAmount'],
  plain: ['declaration'],
} as const;
