export const TREASURY = 'mfe-treasury';

/** The treasury's pages that other remotes lead to. */
export const TREASURY_PATHS = {
  accounts: '/treasury/accounts',
  account: (id: number): string => `/treasury/accounts/${id}`,
  import: '/treasury/import',
  queue: '/treasury/queue',
  otherIncome: '/treasury/otherIncome',
  /** Who is behind in the church, or in one club. */
  reminders: (place: 'church' | number): string => `/treasury/reminders?in=${place}`,
  line: (id: number): string => `/treasury/lines/${id}`,
} as const;
