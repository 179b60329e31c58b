export { bestPayments, type Finder, type Hit, hasRemote, hasSoughtAmount, type Sought } from './finder';
export { ledgersShown } from './ledgers-shown';
export type { TimelineEvent } from './timeline';
