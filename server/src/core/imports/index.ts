export { importsFeature } from './feature';
export { findCompleted } from './history/history';
export { dropImport, forgetImportedRows, obstaclesOf } from './history/remove-imports';
export { type Obstacle, type Undo, undoTargets } from './history/undo';
export type { Importer, Plan, Scope, Undoable } from './importer';
export { addressText } from './member-list/addresses';
export { type Figure, MemberList } from './member-list/member-list';
export { type FamilyRole, roleNamed } from './member-list/roles';
export { markDuplicate } from './payments/duplicates';
export {
  changeRowsOfLines,
  type EarlierRow,
  earlierRows,
  fingerprinter,
  hasLedgerImports,
  linkRow,
  pairByFingerprint,
  warnOfSimilar,
} from './payments/earlier-rows';
export { kindNamed } from './payments/kinds';
export { PAYMENT_COLUMNS, planPayments } from './payments/payments';
export { exampleMembers, loadPeopleLookup, type PeopleLookup, unformatted } from './people-lookup';
export { inWords, textsFor } from './preview/preview';
export { decimalSeparatorOf, isAmount, isCurrency, readAmount, unitOf } from './reader/amounts';
export type { InFormat } from './reader/contents';
export { dateOrderOf, isSerialDate, readDate } from './reader/dates';
export { decode } from './reader/decode';
export { filled, labelsTotal, repeats } from './reader/extra-rows';
export { CURRENCY_AFTER, type Field, wordKey } from './reader/headers';
export { type ColumnIndexes, Line } from './reader/line';
export { type DecodedFile, missingColumn, type OtherKind, screenRows } from './reader/read-sheet';
export { AMOUNT_FIELDS, Sheet, type Table, type TeamFormats } from './reader/sheet';
export { bestShape, type CountHeaders, plain, type RawRow, type Shape, splitRows } from './reader/split';
export { importTexts, type Remark, type RemarkCode, UnreadableFile } from './remark';
export { importRoutes } from './routes';
export { complete, verify } from './steps';
export { TARGET_COLUMNS, type TargetReader, targetReader } from './targets';
export { teamScope } from './team-scope';
