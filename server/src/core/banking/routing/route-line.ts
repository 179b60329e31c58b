import type { LineReason } from '@ajour/shared-domain/banking';
import { serves, shareOf } from '../accounts/served';
import { possibleReferences, referencesIn } from '../references/digits';
import type { LineFacts } from '../sources/source';
import { byRule, rulesOfPayer, sharesKey } from './by-rule';
import { instalmentPlaces, pledgesOn, shareFor } from './destination';
import type { Member } from './directory';
import { givenBack, mirrorsOutgoing, refundShares } from './money-back';
import { namesSomeoneElse, type Signs, signsIn } from './signs';
import { type Verdict, verdictOn, waits } from './verdict';
import type { World } from './world';

/** Where a new line goes. A wrong booking is worse than none, so whatever the rules do not decide waits. */
export function routeLine(world: World, line: LineFacts): Verdict {
  switch (line.nature) {
    case 'outgoing':
    case 'fee':
    case 'payout':
      return { state: 'setAside', reason: line.nature };
    case 'unknownStatus':
    case 'unknownType':
      return waits(line.nature);
    case 'return':
      if (line.amount > 0) return waits('comesBack');
      return givenBack(world, line).length > 0 ? waits('reversal') : { state: 'setAside', reason: 'outgoing' };
    case 'refund':
      return asRefund(world, line);
    case 'payment':
      return mirrorsOutgoing(world, line) ? waits('comesBack') : whose(world, line, signsIn(line, world));
  }
}

/** A refund leaves the place that its payment went to, which may be the payer's child. */
function asRefund(world: World, line: LineFacts): Verdict {
  const bySigns = whose(world, line, signsIn(line, world));
  const [shares, ...others] = givenBack(world, line).map((earlier) => refundShares(line, earlier) ?? []);
  if (!shares) return bySigns;
  if (shares.length === 0 || others.some((other) => sharesKey(other) !== sharesKey(shares))) return waits('reversal');
  if (shares.some((share) => !serves(world.served, share))) return waits('notServed');
  return bySigns.state === 'booked' && sharesKey(bySigns.shares) === sharesKey(shares)
    ? bySigns
    : { state: 'booked', reason: 'refund', shares };
}

/** The first of these that applies decides. */
export function whose(world: World, line: LineFacts, signs: Signs): Verdict {
  return (
    byReference(world, line, signs) ??
    byRule(world, line, signs) ??
    byNumber(world, line, signs) ??
    byPayer(world, line, signs)
  );
}

function byReference(world: World, line: LineFacts, signs: Signs): Verdict | undefined {
  const [known, ...others] = [...new Set(possibleReferences(line))].flatMap(
    (digits) => world.references.get(digits) ?? [],
  );
  if (others.some(({ personId, clubId }) => personId !== known?.personId || clubId !== known.clubId))
    return waits('severalNamed');
  if (!known)
    return referencesIn(line).length > 0 ? (exactRule(world, line, signs) ?? waits('badReference')) : undefined;
  const member = known.teamId === world.teamId ? world.directory.byId.get(known.personId ?? 0) : undefined;
  if (!member || (known.clubId !== null && known.clubId !== member.clubId)) return waits('badReference');
  if (!world.takes(known, member, line.date)) return waits('notServed');
  const fundId = known.ledger === 'church' && signs.funds.length === 1 ? signs.funds[0]?.id : undefined;
  return verdictOn(shareOf(member.id, known, line.amount, fundId), 'reference');
}

/** Nine digits may be something else, such as a phone number. The treasurer has said so by remembering that very message. */
function exactRule(world: World, line: LineFacts, signs: Signs): Verdict | undefined {
  const isRemembered = !line.reference && rulesOfPayer(world, line, signs).some(({ message }) => message === signs.key);
  return isRemembered ? byRule(world, line, signs) : undefined;
}

function byNumber(world: World, line: LineFacts, signs: Signs): Verdict | undefined {
  const [member] = signs.numbered;
  if (!member) return undefined;
  if (signs.numbered.length > 1) return waits('severalNamed');
  return namesSomeoneElse(signs, [member])
    ? waits('twoSigns')
    : verdictOn(shareFor(world, member, line, signs), 'number');
}

function byPayer(world: World, line: LineFacts, signs: Signs): Verdict {
  const { member: payer, couldBe, hasNamesakes } = signs.payer;
  if (!payer)
    return waits(hasNamesakes ? 'namesakes' : couldBe.length + signs.named.length > 0 ? 'weakMatch' : 'noMatch');
  const relatives = signs.named.filter((member) => world.directory.familyOf(payer).includes(member));
  if (relatives.length > 1) return waits('severalNamed');
  const [member = payer] = relatives;
  if (namesSomeoneElse(signs, [member])) return waits('twoSigns');

  const book = (reason: LineReason): Verdict => verdictOn(shareFor(world, member, line, signs), reason);
  if (member !== payer) return book('relative');
  if (relatives.length > 0) return book('payer');
  if (signs.funds.length > 0 || signs.isTithe) return book('purpose');
  const children = world.directory.childrenOf(payer).filter((child) => pledgesOn(world, child, line.date).length > 0);
  const paysForOthers = rulesOfPayer(world, line, signs).some(
    ({ amount, shares }) => amount === null && shares[0]?.personId !== payer.id,
  );
  if (children.length === 0 && !paysForOthers) return book('payer');
  const isInstalmentOf = (person: Member): boolean => instalmentPlaces(world, person, line).length > 0;
  return isInstalmentOf(payer) && !children.some(isInstalmentOf) ? book('instalment') : waits('payerOrChild');
}
