export { assertSumWithinBound, assertWithinBound, writeWithinBound } from './bound';
export {
  type Acceptance,
  AUDITED_TARGET_COLUMNS,
  acceptanceBy,
  acceptanceByAdministrator,
  acceptedOnPaper,
  assertPending,
  declarationText,
  withdrawal,
} from './consent';
export { warnOfDoubts } from './doubts';
export { AUDITED_ENTRY_COLUMNS, assertChangeableByHand, entrySearchText, entryValues, linksAfter } from './entries';
export { type NamedEntry, pageOfEntries } from './entry-page';
export { type Figures, shortfall, type TargetProgress, type WaitingTarget, withProposals } from './figures';
export { confirmEntry, DAYS_APART, findHandEntered, type HandEntered } from './hand-entered';
export { ENTRY_HOLDING, TARGET_HOLDING } from './holdings';
export { type Restated, removeImported, restateEntries, restateTargets } from './imported';
export {
  allLedgers,
  type Entry,
  type EntryChange,
  type EntryLock,
  type EntryQuery,
  type EntryRules,
  type Fund,
  type Ledger,
  ledgerNamed,
  ledgersOf,
  type NewEntry,
  type Pledge,
} from './ledger';
export { relationshipTo } from './relationship';
export { archiveReplaced, assertReplaceable } from './replacements';
export type { SeasonTarget, SeasonTargets, TargetTable, TargetType, TeamSeason } from './season-targets';
export type { EntryColumns, TargetColumns } from './tables';
