export {
  type Acceptance,
  AUDITED_TARGET_COLUMNS,
  acceptanceBy,
  acceptanceByAdministrator,
  assertPending,
  declarationText,
  withdrawal,
} from './consent';
export {
  AUDITED_ENTRY_COLUMNS,
  assertChangeableByHand,
  confirmationAfter,
  entrySearchText,
  entryValues,
} from './entries';
export { type NamedEntry, pageOfEntries } from './entry-page';
export { type Figures, shortfall, type TargetProgress, type WaitingTarget, withProposals } from './figures';
export { ENTRY_HOLDING, TARGET_HOLDING } from './holdings';
export {
  allLedgers,
  type Entry,
  type EntryChange,
  type EntryLock,
  type EntryQuery,
  type EntryRules,
  type EntryTable,
  type Ledger,
  ledgerNamed,
} from './ledger';
export { relationshipTo } from './relationship';
export type { EntryColumns, TargetColumns } from './tables';
