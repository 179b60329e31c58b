import { type Db, isAmong } from '#platform/database';
import { groupBy } from '#platform/lists';
import type { LineQuery } from '../lines/lines';
import { pairLines, type Reader, SAME_ON_ACCOUNT } from '../lines/same-line';
import { amountsOf, type Candidate, knownLine } from './candidate';

/** Marks the movements that an account has already. It goes day by day, so that a long file's stored lines are never all in memory. */
export async function findRepeats(
  db: Db,
  stored: LineQuery,
  candidates: readonly Candidate[],
  reader: Reader,
): Promise<void> {
  const alike = stored.where(isAmong(db, 'amount', amountsOf(candidates)));
  const days = await alike.select('date').distinct().execute();
  if (days.length === 0) return;
  const byDay = groupBy(await withoutNewDetails(alike, candidates), ({ date }) => date);
  for (const { date } of days) {
    const ofDay = byDay.get(date);
    if (!ofDay) continue;
    const lines = await stored
      .selectAll()
      .where('date', '=', date)
      .where(isAmong(db, 'amount', amountsOf(ofDay)))
      .orderBy('id')
      .execute();
    for (const [candidate, line] of pairLines(ofDay, lines, SAME_ON_ACCOUNT, reader)) candidate.same = knownLine(line);
  }
}

/** A bare entry and its one detail have the same id. The detail is the one worth keeping, so it is no repeat of that entry. */
async function withoutNewDetails(stored: LineQuery, candidates: readonly Candidate[]): Promise<readonly Candidate[]> {
  const bare = await stored
    .select('idHash')
    .where((where) => where.and({ batchHash: null, payerHash: null, replacedBy: null }))
    .where('idHash', 'is not', null)
    .execute();
  if (bare.length === 0) return candidates;
  const bareIds = new Set(bare.map(({ idHash }) => idHash));
  const batches = new Set((await stored.select('batchHash').distinct().execute()).map(({ batchHash }) => batchHash));
  return candidates.filter((line) => !bareIds.has(line.batchIdHash) || batches.has(line.batchHash));
}
