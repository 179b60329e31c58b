import { daysBetween } from '@ajour/shared-domain/dates';
import { money, sum } from '@ajour/shared-domain/money';
import type { LineFacts } from '../sources/source';
import type { Share } from '../tables';
import { DAYS_REMEMBERED, type Earlier, type World } from './world';

/** How long after an outgoing line the same amount from the same party may be that money coming back. */
const MIRROR_DAYS = 31;

function isSameParty(world: World, one: LineFacts, other: LineFacts): boolean {
  if (one.payerAccount && one.payerAccount === other.payerAccount) return true;
  const [first, second] = [world.payers.read(one), world.payers.read(other)];
  return (
    first.key !== '' && (first.key === second.key || (first.member !== undefined && first.member === second.member))
  );
}

function precedes(earlier: LineFacts, line: LineFacts, days: number): boolean {
  return earlier.date <= line.date && daysBetween(earlier.date, line.date) <= days;
}

export function mirrorsOutgoing(world: World, line: LineFacts): boolean {
  return (
    world.outgoing
      .get(-line.amount)
      ?.some((sent) => precedes(sent, line, MIRROR_DAYS) && isSameParty(world, sent, line)) ?? false
  );
}

/** The booked lines that a negative one may give back: its payer's, and among them those of its amount if there are any. */
export function givenBack(world: World, line: LineFacts): Earlier[] {
  const isNameless = world.payers.read(line).key === '';
  const theirs = world.booked.filter(
    ({ facts }) =>
      facts.amount >= -line.amount &&
      precedes(facts, line, DAYS_REMEMBERED) &&
      (isNameless ? facts.amount === -line.amount : isSameParty(world, facts, line)),
  );
  const equal = theirs.filter(({ facts }) => facts.amount === -line.amount);
  return equal.length > 0 ? equal : theirs;
}

/** The shares that would take the line's amount back from an earlier line's. A part of a split cannot be placed. */
export function refundShares(line: LineFacts, { facts, shares }: Earlier): Share[] | undefined {
  const isWhole = facts.amount === -line.amount && sum(shares.map(({ amount }) => amount)) === facts.amount;
  if (!isWhole && shares.length > 1) return undefined;
  return shares.map(({ personId, ledger, clubId, fundId, giver, amount }) => ({
    personId,
    ledger,
    clubId,
    fundId,
    giver,
    amount: isWhole ? money(-amount) : line.amount,
  }));
}
