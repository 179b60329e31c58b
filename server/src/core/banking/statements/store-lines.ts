import type { AccountKind } from '@ajour/shared-domain/banking';
import { linkRow } from '#core/imports';
import type { Context } from '#platform/calls';
import { batches, insertAll, rowsOf } from '#platform/database';
import { groupBy } from '#platform/lists';
import { originOf, type Posting, writeBookings } from '../bookings/write-bookings';
import { changeState, lineSearchText, type StoredLine } from '../lines/lines';
import type { Comparable } from '../lines/same-line';
import type { Verdict } from '../routing/verdict';
import { type Candidate, sharesOf } from './candidate';

const LINES_BOOKED_AT_ONCE = 10_000;

/** Where a statement's new lines go: an account, or on the unnamed account, the ledger that it was imported into. */
export type Home = Pick<StoredLine, 'teamId' | 'accountId' | 'ledger' | 'clubId'> & { kind: AccountKind };

/** What is kept of a movement. Of one that names an erased person, that is only its figures and hashes. */
export function storedFacts(candidate: Candidate): Comparable & Pick<StoredLine, 'searchText'> {
  const { date, amount, nature, isPayerStated, time, balance, fee, layout, payerHash, textHash, idHash } = candidate;
  const {
    payer = null,
    payerAccount = null,
    text = null,
    reference = null,
    bankId = null,
  } = candidate.row.namesErasedPerson ? {} : candidate;
  const words = { payer, payerAccount, text, reference, bankId };
  return {
    date,
    amount,
    nature,
    isPayerStated,
    time,
    balance,
    fee,
    layout,
    payerHash,
    textHash,
    idHash,
    ...words,
    searchText: lineSearchText(words),
  };
}

/** Stores the new lines, books the verdicts, and points each row at its line. */
export async function storeLines(
  ctx: Context,
  { kind, ...home }: Home,
  importId: number,
  candidates: readonly Candidate[],
): Promise<void> {
  const { db } = ctx;
  const fresh = candidates.filter(({ same, verdict }) => !same && verdict);
  await insertAll(
    db,
    'bankLines',
    rowsOf(fresh, (candidate) => {
      const verdict = candidate.verdict as Verdict;
      return {
        ...home,
        ...storedFacts(candidate),
        importId,
        line: candidate.row.number,
        state: verdict.state,
        reason: verdict.reason,
        hasWaited: verdict.state === 'waiting' ? 1 : 0,
        ruleId: (verdict.state === 'booked' && verdict.ruleId) || null,
        twinId: candidate.twin?.id ?? null,
        batchHash: candidate.batchHash,
        batchTotal: candidate.batchTotal,
        batchIdHash: candidate.batchIdHash,
        replacedBy: candidate.replacedBy,
      } as const;
    }),
  );
  const stored = await db.selectFrom('bankLines').select(['line', 'id']).where('importId', '=', importId).execute();
  const ids = new Map(stored.map(({ line, id }) => [line, id]));
  for (const { row, same, orphan } of candidates) {
    row.bankLineId = same?.id ?? ids.get(row.number) ?? null;
    if (orphan && row.bankLineId) await linkRow(db, orphan, row.bankLineId);
  }
  const postingsOf = (candidate: Candidate): Posting[] => {
    const { row, confirms, date, amount, text, bankId } = candidate;
    const line = {
      id: row.bankLineId as number,
      teamId: home.teamId,
      importId,
      line: row.number,
      date,
      amount,
      text,
      bankId,
    };
    return sharesOf(candidate).map((share, at) => ({
      origin: originOf(line, kind, share),
      share,
      confirms: confirms?.[at],
    }));
  };
  for (const batch of batches(candidates, LINES_BOOKED_AT_ONCE)) await writeBookings(ctx, batch.flatMap(postingsOf));
  for (const [lump, [detail]] of groupBy(candidates, ({ replaces }) => replaces)) {
    if (!lump || !detail) continue;
    await db.updateTable('bankLines').set({ replacedBy: detail.batchHash }).where('id', '=', lump.id).execute();
    if (!detail.twin) await changeState(db, lump, { state: 'setAside', reason: 'lumpSum' });
  }
}
