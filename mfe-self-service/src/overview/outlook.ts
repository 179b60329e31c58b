import type { LedgerName } from '@ajour/shared-domain/ledger';
import { sumAmounts } from '@ajour/shared-domain/money';
import type { OwnOverview } from '@ajour/shared-domain/self-service';

export interface Payment {
  ledger: LedgerName;
  recipient: string;
  amount: number;
  /** Null for what is overdue. */
  date: string | null;
}

export interface Outlook {
  state: 'behind' | 'onTrack' | 'reached' | 'awaitsParent' | 'proposed' | 'noTarget';
  overdue: number;
  /** All that is overdue, or else what falls due first. */
  payments: Payment[];
}

/** The one answer to "am I on track?". Being ahead with one recipient never makes up for another. */
export function outlookOf({ accounts, proposals }: Pick<OwnOverview, 'accounts' | 'proposals'>): Outlook {
  const followed = accounts.flatMap(({ ledger, recipient, progress, hasLeft }) =>
    progress && progress.target > 0 && !hasLeft ? { ...progress, recipient, ledger } : [],
  );
  const late = followed.flatMap(({ overdue, recipient, ledger }) =>
    overdue > 0 ? { ledger, recipient, amount: overdue, date: null } : [],
  );
  if (late.length > 0)
    return { state: 'behind', overdue: sumAmounts(late.map(({ amount }) => amount)), payments: late };

  const coming = followed.flatMap(({ next, recipient, ledger }) => (next ? { ...next, recipient, ledger } : []));
  const [first] = coming.map(({ date }) => date).sort();
  const payments = coming.filter(({ date }) => date === first);
  // A status that is hidden may be behind, so the others cannot answer for it.
  if (accounts.some(({ progress }) => progress === null)) return { state: 'awaitsParent', overdue: 0, payments };
  if (first) return { state: 'onTrack', overdue: 0, payments };

  const nothingDue = { overdue: 0, payments: [] };
  if (proposals.some(({ step }) => step === 'awaitsParent' || step === 'approve'))
    return { ...nothingDue, state: 'awaitsParent' };
  if (followed.length > 0) return { ...nothingDue, state: 'reached' };
  return { ...nothingDue, state: proposals.length > 0 ? 'proposed' : 'noTarget' };
}
