import type { LineReason } from '@ajour/shared-domain/banking';
import type { RemarkCode } from '#core/imports';
import type { LineFacts } from '../sources/source';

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
export function remarkFor(reason: LineReason, { amount }: Pick<LineFacts, 'amount'>): RemarkCode {
  if (reason === 'payout' && amount > 0) return 'vippsPayoutInBank';
  const isRenamed = (name: LineReason): name is keyof typeof PREVIEW_CODES => name in PREVIEW_CODES;
  return isRenamed(reason) ? PREVIEW_CODES[reason] : reason;
}
