import type { LineFacts } from '../sources/source';
import type { Share } from '../tables';
import { namesSomeoneElse, type Signs } from './signs';
import { type Verdict, waits } from './verdict';
import type { Rule, World } from './world';

const destinationKey = ({ personId, ledger, clubId, fundId }: Share): string =>
  `${personId} ${ledger} ${clubId} ${fundId}`;

/** Equal for two lists of shares that send the same amounts to the same places. */
export const sharesKey = (shares: readonly Share[]): string =>
  shares
    .map((share) => `${destinationKey(share)} ${share.amount}`)
    .sort()
    .join();

/** The rules of the line's payer. No rule crosses from incoming to outgoing. */
export function rulesOfPayer(world: World, { amount }: LineFacts, { payer, key }: Signs): Rule[] {
  const rules = (world.rules.get(payer.key) ?? []).filter((rule) => (rule.amount ?? 1) > 0 === amount > 0);
  return payer.key ? rules : rules.filter(({ message }) => key !== '' && message === key);
}

/** A rule's shares for this line, or undefined if one of them can no longer be booked. */
function sharesOf(world: World, { shares }: Rule, line: LineFacts): Share[] | undefined {
  const placed = shares.flatMap((share): Share[] => {
    const member = world.directory.byId.get(share.personId ?? 0);
    const place = {
      ledger: share.ledger,
      clubId: share.ledger === 'club' ? (share.clubId ?? member?.clubId ?? null) : null,
    };
    if (share.personId !== null && !(member && world.takes(place, member, line.date))) return [];
    const { personId, fundId, giver } = share;
    return [{ ...place, personId, fundId, giver, amount: shares.length === 1 ? line.amount : share.amount }];
  });
  return placed.length === shares.length ? placed : undefined;
}

/** What the rules say of the line, or undefined where none applies. */
export function byRule(world: World, line: LineFacts, signs: Signs): Verdict | undefined {
  const rules = rulesOfPayer(world, line, signs);
  if (rules.length === 0) return undefined;
  const exact = rules.filter(({ message, amount }) => message === signs.key && amount === line.amount);
  // A father's gift to the roof must never follow his monthly payment to his daughter.
  const isStranger = signs.payer.couldBe.length === 0;
  const hasOneDestination =
    new Set(rules.flatMap(({ shares }) => shares.map(destinationKey))).size === 1 &&
    rules.every(({ shares }) => shares.length === 1);
  const applying = exact.length > 0 || !isStranger || !hasOneDestination ? exact : rules;
  const [rule] = applying;
  if (!rule) return undefined;
  if (exact.some(({ shares }) => sharesKey(shares) !== sharesKey(rule.shares))) return waits('rulesDisagree');
  const shares = sharesOf(world, rule, line);
  if (!shares) return waits('notServed');
  const [{ personId, ledger, clubId, fundId }] = shares as [Share];
  const meant = world.directory.byId.get(personId ?? 0);
  const asksElsewhere =
    signs.funds.some(({ id }) => id !== fundId) ||
    (signs.isTithe && ledger !== 'church') ||
    signs.clubIds.some((id) => id !== clubId);
  const isKnownMessage = applying.some(({ message }) => message === signs.key);
  if (!isKnownMessage && (asksElsewhere || namesSomeoneElse(signs, meant ? [meant] : []))) return waits('twoSigns');
  return { state: 'booked', reason: 'rule', shares, ruleId: rule.id };
}
