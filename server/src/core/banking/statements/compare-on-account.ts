import { addDays } from '@ajour/shared-domain/dates';
import { type EarlierRow, earlierRows, hasLedgerImports, pairByFingerprint } from '#core/imports';
import type { Context } from '#platform/calls';
import { isAmong } from '#platform/database';
import type { Account } from '../accounts/access';
import { bookingsByLine } from '../bookings/bookings';
import { type LineQuery, mayTakeOver, type StoredLine } from '../lines/lines';
import { pairLumpSums, SETTLEMENT_DAYS } from '../lines/lump-sums';
import { findTwins, pairLines, type Reader, SAME_AS_UNNAMED } from '../lines/same-line';
import type { World } from '../routing/world';
import { periodOf } from '../sources/source';
import { amountsOf, type Candidate, knownLine } from './candidate';
import { readerFor } from './candidates';
import { findRepeats } from './find-repeats';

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
    .where((where) => where.between('date', addDays(from, -SETTLEMENT_DAYS), addDays(to, SETTLEMENT_DAYS)));
  const onAccount = inPeriod.where('accountId', '=', account.id);
  const open = (): Candidate[] =>
    all.filter(
      ({ same, twin, orphan, replaces, replacedBy, isForced }) =>
        !(same ?? twin ?? orphan ?? replaces ?? replacedBy) && !isForced,
    );

  const ownReader = readerFor(world, new Map());
  await findRepeats(ctx.db, onAccount, open(), ownReader);
  if (open().length === 0) return;

  const amounts = amountsOf(open());
  // A repeated line is no rival, but it may be a detail of a new lump sum, or show that its details have one.
  const repeated = all.flatMap(({ same }) => same?.id ?? []);
  const rivalsAmong = (lines: LineQuery): Promise<StoredLine[]> =>
    lines
      .selectAll()
      .where((where) =>
        where.or([
          isAmong(ctx.db, 'batchTotal', amounts),
          where.and([
            isAmong(ctx.db, 'amount', amounts),
            where('replacedBy', 'is not', null).or(where.not(isAmong(ctx.db, 'id', repeated))),
          ]),
        ]),
      )
      .orderBy('id')
      .execute();
  const own = await rivalsAmong(onAccount);
  const unnamed = await rivalsAmong(inPeriod.where('accountId', 'is', null).where('teamId', '=', account.teamId));
  const unclaimed = (lines: readonly StoredLine[]): StoredLine[] => {
    if (lines.length === 0) return [];
    const claimed = new Set(all.map(({ same, twin, replaces }) => (same ?? twin ?? replaces)?.id));
    return lines.filter(({ id }) => !claimed.has(id));
  };

  await findLumpSums(ctx, world, { fresh: open(), stored: own, unclaimed: unclaimed(own) }, ownReader);

  // A row that was once answered to be the same as a line of another layout is not asked about again.
  const answered = new Set(
    unclaimed(own)
      .filter(({ layout }) => layout !== all[0]?.layout)
      .map(({ id }) => id),
  );
  // Only an import straight into a ledger leaves lines without an account, or rows without a line.
  const mayHaveRows = answered.size > 0 || (await hasLedgerImports(ctx.db, account.teamId));
  const printed = await pairWithEarlierRows(
    ctx,
    account.teamId,
    mayHaveRows ? open() : [],
    ({ id, accountId }) => accountId === null || answered.has(id),
  );
  const bookings = await bookingsByLine(
    ctx,
    [...unnamed, ...printed.values()].map(({ id }) => id),
  );
  const reader = readerFor(world, bookings);
  const isFree = (line: StoredLine): boolean =>
    mayTakeOver(account, line, bookings.get(line.id) ?? []) && !world.isClosedOn(line.date);
  const takeOver = (pairs: ReadonlyMap<Candidate, StoredLine>): void => {
    for (const [candidate, line] of pairs)
      if (line.accountId === account.id || isFree(line)) candidate.same = knownLine(line);
      else candidate.twin = line;
  };
  takeOver(printed);
  takeOver(pairLines(open(), unclaimed(unnamed), SAME_AS_UNNAMED, reader));
  for (const [candidate, line] of findTwins(
    open(),
    unclaimed([...own, ...unnamed]).filter(({ reason }) => reason !== 'lumpSum'),
    reader,
  ))
    candidate.twin = line;
}

/** A lump sum and its details are the same money, in whichever order their files come. */
async function findLumpSums(
  ctx: Context,
  world: World,
  { fresh, stored, unclaimed }: { fresh: Candidate[]; stored: StoredLine[]; unclaimed: StoredLine[] },
  reader: Reader,
): Promise<void> {
  const withLumpSum = new Set(stored.map(({ replacedBy }) => replacedBy));
  for (const [lump, [detail]] of pairLumpSums(
    fresh,
    stored.filter(({ batchHash }) => !withLumpSum.has(batchHash)),
    reader,
  ))
    lump.replacedBy = detail?.batchHash ?? null;

  const pairs = pairLumpSums(
    unclaimed.filter(({ replacedBy }) => replacedBy === null),
    fresh,
    reader,
  );
  const bookings = await bookingsByLine(
    ctx,
    [...pairs.keys()].map(({ id }) => id),
  );
  for (const [lump, details] of pairs) {
    for (const detail of details) {
      detail.replaces = lump;
      // Booking the details too would count the money twice, and a closed month keeps its lump sum.
      if (bookings.has(lump.id) || world.isClosedOn(lump.date)) detail.twin = lump;
    }
  }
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
