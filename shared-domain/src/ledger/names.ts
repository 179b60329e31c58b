import * as z from 'zod';
import type { Permission } from '../access';

export const LEDGER_NAMES = ['club', 'church'] as const;
export type LedgerName = (typeof LEDGER_NAMES)[number];

export const ledgerName = z.enum(LEDGER_NAMES);

/** Who administers each ledger. */
export const LEDGER_PERMISSION = {
  club: 'clubs.manage',
  church: 'church.manage',
} as const satisfies Record<LedgerName, Permission>;

/** Who may read each ledger: those who administer it, and auditors. */
export const LEDGER_READ_PERMISSION = {
  club: 'clubs.read',
  church: 'church.read',
} as const satisfies Record<LedgerName, Permission>;
