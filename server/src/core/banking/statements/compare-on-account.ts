import { type EarlierRow, earlierRows, pairByFingerprint } from '#core/imports';
import type { Context } from '#platform/calls';
import { isAmong } from '#platform/database';
import type { Account } from '../accounts/access';
import { bookingsByLine } from '../bookings/bookings';
import { mayTakeOver, type StoredLine } from '../lines/lines';
import { findTwins, pairLines, SAME_AS_UNNAMED, SAME_ON_ACCOUNT } from '../lines/same-line';
import { periodOf, type World } from '../routing/world';
import { type Candidate, readerFor } from './candidates';

/** Finds out which of a file's movements the account, or the unnamed account, already has. */
export async function compareOnAccount(
  ctx: Context,
  account: Account,
  world: World,
  all: readonly Candidate[],
): Promise<void> {
  const { from, to } = periodOf(all);
  const inPeriod = ctx.db
    .selectFrom('bankLines')
    .selectAll()
    .where((where) => where.between('date', from, to))
    .orderBy('id');
  const own = await inPeriod.where('accountId', '=', account.id).execute();
  const unnamed = await inPeriod.where('accountId', 'is', null).where('teamId', '=', account.teamId).execute();
  const open = (): Candidate[] =>
    all.filter(({ same, twin, orphan, isForced }) => !(same ?? twin ?? orphan) && !isForced);

  for (const [candidate, line] of pairLines(open(), own, SAME_ON_ACCOUNT, readerFor(world, new Map())))
    candidate.same = line;
  const printed = await pairWithEarlierRows(ctx, account.teamId, open(), ({ accountId }) => accountId === null);
  const bookings = await bookingsByLine(
    ctx,
    [...unnamed, ...printed.values()].map(({ id }) => id),
  );
  const reader = readerFor(world, bookings);
  const takeOver = (pairs: ReadonlyMap<Candidate, StoredLine>): void => {
    for (const [candidate, line] of pairs)
      candidate[mayTakeOver(account, line, bookings.get(line.id) ?? []) ? 'same' : 'twin'] = line;
  };
  const unclaimed = (lines: readonly StoredLine[]): StoredLine[] => {
    const claimed = new Set(all.map(({ same, twin }) => (same ?? twin)?.id));
    return lines.filter(({ id }) => !claimed.has(id));
  };
  takeOver(printed);
  takeOver(pairLines(open(), unclaimed(unnamed), SAME_AS_UNNAMED, reader));
  for (const [candidate, line] of findTwins(open(), unclaimed([...own, ...unnamed]), reader)) candidate.twin = line;
}

/** Pairs movements with stored lines by the fingerprints of the rows that hold them, and marks the orphans. */
export async function pairWithEarlierRows(
  ctx: Context,
  teamId: number,
  candidates: readonly Candidate[],
  isWanted: (line: StoredLine) => boolean,
): Promise<Map<Candidate, StoredLine>> {
  const files = candidates.map(({ row }) => row);
  const rows = await earlierRows(ctx, teamId, 'fingerprint', files);
  const stored = await ctx.db
    .selectFrom('bankLines')
    .selectAll()
    .where(
      isAmong(
        ctx.db,
        'id',
        rows.flatMap(({ bankLineId }) => bankLineId ?? []),
      ),
    )
    .execute();
  const lines = new Map<number | null, StoredLine>(stored.filter(isWanted).map((line) => [line.id, line]));
  // Those that are settled are taken before those that wait.
  const waitsLast = ({ bankLineId }: EarlierRow): number =>
    Number((lines.get(bankLineId)?.state ?? 'waiting') === 'waiting');
  const wanted = rows
    .filter(({ bankLineId }) => bankLineId === null || lines.has(bankLineId))
    .sort((one, other) => waitsLast(one) - waitsLast(other));
  const earlier = pairByFingerprint(files, wanted);
  const pairs = new Map<Candidate, StoredLine>();
  for (const candidate of candidates) {
    const row = earlier.get(candidate.row);
    const line = lines.get(row?.bankLineId ?? null);
    // The old file must not bring an erased name back.
    if (row?.isErased) candidate.row.namesErasedPerson = true;
    if (line) pairs.set(candidate, line);
    else if (row) candidate.orphan = row;
  }
  return pairs;
}
