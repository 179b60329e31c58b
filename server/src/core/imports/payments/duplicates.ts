import { createHmac } from 'node:crypto';
import { LEDGER_PERMISSION } from '@ajour/shared-domain/ledger';
import { sql } from 'kysely';
import { CUT } from '#core/directory';
import type { Context } from '#platform/calls';
import { isAmong } from '#platform/database';
import { groupBy } from '#platform/lists';
import type { Line } from '../reader/line';
import { markHiddenDuplicate } from './hidden-ledger';

/** Keyed, so that the hashes name nobody and can outlive a person's erasure. */
export function fingerprinter(ctx: Context, teamId: number): (values: readonly unknown[]) => string {
  const key = Buffer.from(ctx.services.fingerprintKey);
  return (values) =>
    createHmac('sha256', key)
      .update(JSON.stringify([teamId, ...values]))
      .digest('base64url')
      .slice(0, 22);
}

/** A line that has its fingerprints. */
export interface Compared {
  line: Line;
  /** The user wants it booked, duplicate or not. */
  isForced: boolean;
}

interface EarlierRow {
  importId: number;
  line: number;
  fingerprint: string | null;
  looseFingerprint: string | null;
  /** Its place in the queue, while it waits there. */
  waitingId: number | null;
  /** 1 if erasure has taken a name out of it. */
  isErased: number;
  /** It was imported into a ledger that the caller does not see. */
  isHidden: boolean;
}

async function earlierRows(
  ctx: Context,
  teamId: number,
  column: 'fingerprint' | 'looseFingerprint',
  lines: readonly Line[],
): Promise<EarlierRow[]> {
  const sought = new Set(lines.map(({ fingerprints }) => fingerprints?.[column] ?? ''));
  const { db } = ctx;
  const rows = await db
    .selectFrom('importRows as row')
    .innerJoin('imports', 'imports.id', 'row.importId')
    .leftJoin('unmatchedPayments as queued', (join) =>
      join.onRef('queued.importId', '=', 'row.importId').onRef('queued.line', '=', 'row.line'),
    )
    .select([
      'row.importId',
      'row.line',
      'fingerprint',
      'looseFingerprint',
      'queued.id',
      'queued.status',
      'imports.type',
    ])
    .select(sql<number>`case when cells = '[]' or cells like ${`%${CUT}%`} then 1 else 0 end`.as('isErased'))
    .where('row.teamId', '=', teamId)
    .where(isAmong(db, column, sought))
    // The later import's row stands for that payment.
    .where('matchedByImportId', 'is', null)
    .execute();
  const [seesClub, seesChurch] = [ctx.can(LEDGER_PERMISSION.club, teamId), ctx.can(LEDGER_PERMISSION.church, teamId)];
  return rows.map(({ id, status, type, ...row }) => ({
    ...row,
    waitingId: status === 'waiting' ? id : null,
    isHidden: !(type === 'Contributions' ? seesChurch : seesClub),
  }));
}

export interface Earlier {
  /** The lines whose twin still waits in the queue. */
  twins: Map<Line, { id: number; isHidden: boolean }>;
  /** Notes the new lines that differ from an earlier row only in their text. */
  warnOfSimilar(): Promise<void>;
}

/** If earlier imports hold N rows like this one, the first N in the file are duplicates. */
export async function markImportedBefore(
  ctx: Context,
  teamId: number,
  compared: readonly Compared[],
): Promise<Earlier> {
  const rows = await earlierRows(
    ctx,
    teamId,
    'fingerprint',
    compared.map(({ line }) => line),
  );
  // They are taken from the end: those that are settled before those that wait, and the oldest first.
  rows.sort((one, other) => (other.waitingId ?? 0) - (one.waitingId ?? 0) || other.importId - one.importId);
  const earlier = groupBy(rows, ({ fingerprint }) => fingerprint);

  const twins: Earlier['twins'] = new Map();
  const claimed = new Set<string>();
  for (const { line, isForced } of compared) {
    const twin = earlier.get(line.fingerprints?.fingerprint ?? '')?.pop();
    if (!twin) continue;
    claimed.add(`${twin.importId} ${twin.line}`);
    // The old file must not bring the name back.
    if (twin.isErased && !isForced) line.namesErasedPerson = true;
    if (twin.waitingId) twins.set(line, { id: twin.waitingId, isHidden: twin.isHidden });
    else if (isForced) {
      if (!twin.isHidden) line.note('bookedAnyway');
    } else {
      // How it would have been read or matched no longer matters.
      line.notes.length = 0;
      if (twin.isHidden) markHiddenDuplicate(line);
      else line.leaveUnbooked('duplicate', 'importedBefore', { importId: twin.importId });
      // The earlier row already stands for this payment.
      line.fingerprints = undefined;
    }
  }

  async function warnOfSimilar(): Promise<void> {
    const fresh = compared
      .map(({ line }) => line)
      .filter(
        (line) =>
          line.fingerprints && !line.overrule && !twins.has(line) && ['import', 'unmatched'].includes(line.outcome),
      );
    // This check needs no text to be guessed, so it would tell too much of a hidden ledger.
    const similar = (await earlierRows(ctx, teamId, 'looseFingerprint', fresh)).filter(({ isHidden }) => !isHidden);
    const unclaimed = new Set(
      similar.filter(({ importId, line }) => !claimed.has(`${importId} ${line}`)).map((row) => row.looseFingerprint),
    );
    for (const line of fresh)
      if (unclaimed.has(line.fingerprints?.looseFingerprint ?? '')) line.note('onlyTextDiffers');
  }
  return { twins, warnOfSimilar };
}
