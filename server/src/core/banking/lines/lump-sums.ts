import { daysBetween } from '@ajour/shared-domain/dates';
import type { Money } from '@ajour/shared-domain/money';
import { fold } from '@ajour/shared-domain/text';
import type { Db } from '#platform/database';
import { groupBy } from '#platform/lists';
import { waits } from '../routing/verdict';
import { changeState } from './lines';
import type { Comparable, Reader } from './same-line';

/** Set on a line that is one of a lump sum's details. */
export interface BatchLink {
  /** The same for all the details of one lump sum. */
  batchHash: string | null;
  batchTotal: Money | null;
  /** As the lump sum's own `idHash`, where the bank gave one. */
  batchIdHash: string | null;
}

type Lumpish = Comparable & BatchLink;

/** A bank may book a settlement a few days after its payments were made. */
export const SETTLEMENT_DAYS = 4;

const SAYS_BATCH = /\b(ocr|kid|nets|\w*giro|samle\w*|sammel\w*|sammler|batch|verzamel\w*|zbiorcz\w*|remesa)\b/;

function isLumpSumOf(line: Lumpish, details: readonly Lumpish[], { payerOf }: Reader): boolean {
  const [{ date, amount, batchTotal, batchIdHash }] = details as [Lumpish];
  if (line.batchHash !== null || line.amount !== batchTotal) return false;
  if (line.idHash !== null && line.idHash === batchIdHash) return true;
  const { member, couldBe } = payerOf(line);
  if (member || couldBe.length > 0) return false;
  const saysBatch = SAYS_BATCH.test(fold(`${line.payer ?? ''} ${line.text ?? ''}`));
  const days = daysBetween(date, line.date);
  // An OCR file names no payers, and its settlement may be a single payment that the bank books a few days later.
  const isSettlement = batchIdHash === null && details.every((detail) => detail.payer === null);
  if (isSettlement && saysBatch) return days >= 0 && days <= SETTLEMENT_DAYS;
  return days === 0 && amount !== batchTotal && (saysBatch || !line.isPayerStated);
}

/** Pairs lump sums with the groups of details that are the same money, one for one. */
export function pairLumpSums<Lump extends Lumpish, Detail extends Lumpish>(
  lumps: readonly Lump[],
  details: readonly Detail[],
  reader: Reader,
): Map<Lump, Detail[]> {
  const byAmount = groupBy(
    lumps.filter(({ batchTotal }) => batchTotal === null),
    ({ amount }): Money | null => amount,
  );
  const pairs = new Map<Lump, Detail[]>();
  const rivals = details.filter(({ batchTotal }) => byAmount.has(batchTotal));
  for (const group of groupBy(rivals, ({ batchHash }) => batchHash).values()) {
    const fitting =
      byAmount
        .get(group[0]?.batchTotal ?? null)
        ?.filter((lump) => !pairs.has(lump) && isLumpSumOf(lump, group, reader)) ?? [];
    const lump = fitting.find(({ idHash }) => idHash !== null && idHash === group[0]?.batchIdHash) ?? fitting[0];
    if (lump) pairs.set(lump, group);
  }
  return pairs;
}

/** Lets the lump sums count again whose details are gone. */
export async function restoreLumpSums(db: Db, teamId: number): Promise<void> {
  const orphaned = await db
    .selectFrom('bankLines')
    .selectAll()
    .where('teamId', '=', teamId)
    .where('replacedBy', 'is not', null)
    .where((where) =>
      where.not(
        where.exists(
          where
            .selectFrom('bankLines as detail')
            .select('detail.id')
            .whereRef('detail.batchHash', '=', 'bankLines.replacedBy'),
        ),
      ),
    )
    .execute();
  for (const line of orphaned) {
    await db.updateTable('bankLines').set({ replacedBy: null }).where('id', '=', line.id).execute();
    if (line.reason === 'lumpSum')
      await changeState(
        db,
        { ...line, replacedBy: null },
        line.amount > 0 ? waits('reopened') : { state: 'setAside', reason: 'outgoing' },
      );
  }
}
