import { createHmac } from 'node:crypto';
import type { Outcome } from '@ajour/shared-domain/imports';
import { sql } from 'kysely';
import { CUT } from '#core/directory';
import type { Context } from '#platform/calls';
import { type Db, isAmong } from '#platform/database';
import { groupBy } from '#platform/lists';
import { importerOf } from '../importer';
import type { Line } from '../reader/line';

/** Keyed, so that the hashes name nobody and can outlive a person's erasure. */
export function fingerprinter(ctx: Context, teamId: number): (values: readonly unknown[]) => string {
  const key = Buffer.from(ctx.services.fingerprintKey);
  return (values) =>
    createHmac('sha256', key)
      .update(JSON.stringify([teamId, ...values]))
      .digest('base64url')
      .slice(0, 22);
}

/** Whether the team has imported payments straight into a ledger, and not to an account. */
export async function hasLedgerImports(db: Db, teamId: number): Promise<boolean> {
  const imported = await db
    .selectFrom('imports')
    .select('id')
    .where('teamId', '=', teamId)
    .where('type', 'in', ['ClubTransactions', 'Contributions'])
    .where('completedAt', 'is not', null)
    .limit(1)
    .executeTakeFirst();
  return imported !== undefined;
}

export interface EarlierRow {
  importId: number;
  line: number;
  personId: number | null;
  outcome: Outcome;
  fingerprint: string | null;
  looseFingerprint: string | null;
  bankLineId: number | null;
  /** 1 if erasure has taken a name out of it. */
  isErased: number;
  /** It was imported into a ledger that the caller does not see. */
  isHidden: boolean;
}

/** The rows of earlier imports that have these lines' fingerprints, oldest first. Rows that hold one stored line count once. */
export async function earlierRows(
  ctx: Context,
  teamId: number,
  column: 'fingerprint' | 'looseFingerprint',
  lines: readonly Line[],
): Promise<EarlierRow[]> {
  const { db } = ctx;
  const rows = await db
    .selectFrom('importRows as row')
    .innerJoin('imports', 'imports.id', 'row.importId')
    .select(['importId', 'line', 'personId', 'outcome', 'fingerprint', 'looseFingerprint', 'bankLineId', 'type'])
    .select(sql<number>`case when cells = '[]' or cells like ${`%${CUT}%`} then 1 else 0 end`.as('isErased'))
    .where('row.teamId', '=', teamId)
    .where(isAmong(db, column, new Set(lines.map(({ fingerprints }) => fingerprints?.[column] ?? ''))))
    .execute();
  rows.sort((one, other) => one.importId - other.importId || one.line - other.line);
  const seen = new Set<string>();
  const isFirst = ({ bankLineId, ...row }: (typeof rows)[number]): boolean =>
    bankLineId === null || seen.size < seen.add(`${bankLineId} ${row[column]}`).size;
  return rows.filter(isFirst).map(({ type, ...row }) => ({
    ...row,
    isHidden: !ctx.can(importerOf(ctx, type)?.visibleTo ?? 'team.oversee', teamId),
  }));
}

/** If N rows have a line's fingerprint, the first N such lines are paired with them. */
export function pairByFingerprint(lines: readonly Line[], rows: readonly EarlierRow[]): Map<Line, EarlierRow> {
  const earlier = groupBy(rows.toReversed(), ({ fingerprint }) => fingerprint);
  const pairs = new Map<Line, EarlierRow>();
  for (const line of rows.length > 0 ? lines : []) {
    const twin = earlier.get(line.fingerprints?.fingerprint ?? '')?.pop();
    if (twin) pairs.set(line, twin);
  }
  return pairs;
}

/** Notes the new lines that differ from an earlier row only in their text. `isRival` passes over rows that are accounted for. */
export async function warnOfSimilar(
  ctx: Context,
  teamId: number,
  lines: readonly Line[],
  isRival: (row: EarlierRow) => boolean,
): Promise<void> {
  const fresh = lines.filter(({ overrule }) => !overrule);
  // This check needs no text to be guessed, so it would tell too much of a hidden ledger.
  const similar = (await earlierRows(ctx, teamId, 'looseFingerprint', fresh)).filter(
    (row) => !row.isHidden && isRival(row),
  );
  const taken = new Set(similar.map(({ looseFingerprint }) => looseFingerprint));
  for (const line of taken.size > 0 ? fresh : [])
    if (taken.has(line.fingerprints?.looseFingerprint ?? '')) line.note('onlyTextDiffers');
}

export const rowKey = ({ importId, line }: Pick<EarlierRow, 'importId' | 'line'>): string => `${importId} ${line}`;

/** Lets earlier rows hold another stored line. */
export async function linkRow(
  db: Db,
  { importId, line }: Pick<EarlierRow, 'importId' | 'line'>,
  bankLineId: number,
): Promise<void> {
  await db
    .updateTable('importRows')
    .set({ bankLineId })
    .where((where) => where.and({ importId, line }))
    .execute();
}

/** Changes the rows that hold these stored lines. */
export async function changeRowsOfLines(
  db: Db,
  lineIds: Iterable<number>,
  changes: { bankLineId: number } | { personId: null; cells?: '[]' },
): Promise<void> {
  await db
    .updateTable('importRows')
    .set(changes)
    .where(isAmong(db, 'bankLineId', lineIds))
    .execute();
}
