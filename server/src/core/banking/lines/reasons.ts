import type { LineReason } from '@ajour/shared-domain/banking';
import type { RemarkCode } from '#core/imports';
import { FEED_LAYOUT, namesProvider } from '../statements/feeds';
import type { Comparable } from './same-line';

type Explained = Pick<Comparable, 'amount'> & Partial<Pick<Comparable, 'payer' | 'text' | 'layout'>>;

/** The reasons whose code in a preview has another name. Programs rely on those codes. */
const PREVIEW_CODES = {
  reference: 'matchedByReference',
  rule: 'matchedByMemory',
  number: 'matchedByNumber',
  relative: 'matchedAsRelative',
  purpose: 'matchedByPurpose',
  payer: 'matchedByName',
  instalment: 'matchedByInstalment',
  refund: 'matchedAsRefund',
  byUser: 'matchedByChoice',
  fee: 'vippsFee',
  payout: 'vippsPayout',
  notServed: 'otherClub',
} as const;

/** The sentence that says why, in the preview and on the line. */
export function remarkFor(reason: LineReason, line: Explained): RemarkCode {
  if (line.layout === FEED_LAYOUT && reason === 'fee') return 'stripeFee';
  if (line.layout === FEED_LAYOUT && reason === 'payout') return line.amount < 0 ? 'stripePayout' : 'stripePayoutBack';
  if (reason === 'payout' && line.amount > 0) return namesProvider(line) ? 'stripePayoutInBank' : 'vippsPayoutInBank';
  const isRenamed = (name: LineReason): name is keyof typeof PREVIEW_CODES => name in PREVIEW_CODES;
  return isRenamed(reason) ? PREVIEW_CODES[reason] : reason;
}
