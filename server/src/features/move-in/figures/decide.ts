import { TARGET_STATUS } from '@ajour/shared-domain/ledger';
import { type Money, money, toAmount, ZERO } from '@ajour/shared-domain/money';
import type { Remark } from '#core/imports';
import type { SeasonTarget } from '#core/ledger';
import type { Book, Opening } from './books';

interface Place {
  personId: number;
  clubId: number | null;
}

/** What becomes of one cell. */
export interface Decision<Held> {
  /** The amount to store, in `held` or else in a new record. */
  write?: { amount: Money; held: Held | undefined };
  /** What Ajour then has of the cell's figure. */
  result: Money;
  note?: Remark;
}

const keeps = (code: Remark['code'], amount: Money): Decision<never> => ({
  result: amount,
  note: { code, params: { amount: toAmount(amount) } },
});

/** A list changes only the targets that a move-in made. What was decided in Ajour since then stands. */
export function decidePledge(
  book: Book,
  { personId, clubId }: Place,
  typeId: number | null,
  pledge: Money,
): Decision<SeasonTarget> {
  const targets = book.targetsOf(personId).filter((target) => target.clubId === clubId);
  const movedIn = targets.find(book.isMovedIn);
  const ofType = targets.filter((target) => target.typeId === (movedIn?.typeId ?? typeId));
  const held = ofType.find(({ status }) => status !== TARGET_STATUS.Archived);
  if (!held && movedIn) return keeps('targetKept', ZERO);
  if (!held) return { result: pledge, ...(pledge > 0 && { write: { amount: pledge, held } }) };
  if (held.amount === pledge) return { result: pledge };
  const mayChange = held === movedIn && !held.isReplaced && book.isUnedited('target', held) && pledge > 0;
  return mayChange ? { result: pledge, write: { amount: pledge, held } } : keeps('targetKept', held.amount);
}

/**
 * The cell is all that is paid so far, and may include payments that Ajour has booked from a statement. So an opening
 * balance rises only by what those do not explain, and nothing is counted twice.
 */
export function decidePaid(book: Book, { personId, clubId }: Place, paid: Money): Decision<Opening> {
  const [held, ...more] = book.openingsOf(personId).filter((opening) => opening.clubId === clubId);
  const opening = more.reduce((total, { amount }) => total + amount, held?.amount ?? 0);
  const besides = Math.max(0, book.paidBesides(personId, clubId) ?? 0);
  const amount = money(paid <= opening ? paid : Math.max(opening, paid - besides));
  const note: Remark | undefined =
    amount < paid ? { code: 'paidAlready', params: { amount: toAmount(money(paid - amount)) } } : undefined;
  if (amount === opening) return { result: paid, ...(note && { note }) };
  if (held && (more.length > 0 || !book.isUnedited('entry', held))) return keeps('openingKept', money(opening));
  return { result: paid, write: { amount, held }, ...(note && { note }) };
}
