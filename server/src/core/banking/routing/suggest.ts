import type { LineReason, ProposalReason } from '@ajour/shared-domain/banking';
import { SUGGESTION_REASONS, type SuggestionReason } from '@ajour/shared-domain/imports';
import { type Money, money, subtract, sum, ZERO } from '@ajour/shared-domain/money';
import { groupBy } from '#platform/lists';
import { isSamePlace, serves, shareOf } from '../accounts/served';
import { possibleReferences } from '../references/digits';
import type { LineFacts } from '../sources/source';
import type { Share } from '../tables';
import { isPaymentWord } from '../words/vocabulary';
import { wordsOf } from '../words/words';
import { rulesOfPayer, sharesKey } from './by-rule';
import { instalmentPlaces, instalmentsOf, isAbout, openPlaces, pledgesOn, shareFor } from './destination';
import type { Member } from './directory';
import { BOTH_NAMES, resembling } from './likeness';
import { givenBack, refundShares } from './money-back';
import { whose } from './route-line';
import { namesSomeoneElse, type Signs, signsIn } from './signs';
import type { World } from './world';

const MOST_SUGGESTED = 4;
const SHARES_A_SURNAME = 3;

/** A line that waits for one of these has no other doubt than whose it is. */
const ONLY_WHOSE: readonly LineReason[] = [
  'noMatch',
  'weakMatch',
  'namesakes',
  'severalNamed',
  'payerOrChild',
  'whichLedger',
  'rulesDisagree',
  'notServed',
  'twoSigns',
];
const STRONG: readonly SuggestionReason[] = ['number', 'namedInText', 'name', 'child', 'similarName'];

export interface Proposal {
  reason: ProposalReason;
  isInstalment: boolean;
  isConfident: boolean;
  shares: Share[];
}

/** Whom a payment may be for, the likeliest first, among those whose money a served ledger takes. */
export function rankPeople(world: World, line: LineFacts, signs: Signs): Map<Member, SuggestionReason> {
  const { directory } = world;
  const { payer, numbered, named, hinted, bare } = signs;
  const words = wordsOf(`${payer.name ?? ''} ${payer.message}`).filter((word) => !isPaymentWord(word));
  const referenced = possibleReferences(line).map((digits) => world.references.get(digits)?.personId);
  const remembered = rulesOfPayer(world, line, signs).flatMap(({ shares }) => shares.map(({ personId }) => personId));
  const withIds = (ids: readonly (number | null | undefined)[]): Member[] =>
    ids.flatMap((id) => directory.byId.get(id ?? 0) ?? []);
  const isExact = payer.member !== undefined || payer.hasNamesakes;
  const byReason: Record<SuggestionReason, readonly Member[]> = {
    number: [...withIds(referenced), ...numbered],
    remembered: withIds(remembered),
    namedInText: named,
    name: isExact ? payer.couldBe : [],
    child: isExact ? payer.couldBe.flatMap((member) => directory.childrenOf(member)) : [],
    similarName: [...payer.couldBe, ...resembling(directory, words, BOTH_NAMES)],
    bareNumber: [...hinted, ...bare],
    spouse: withIds(payer.couldBe.map(({ spouseId }) => spouseId)),
    partOfName: resembling(directory, words, SHARES_A_SURNAME),
  };
  const found = new Map<Member, SuggestionReason>();
  const offer = (members: readonly Member[], reason: SuggestionReason): void => {
    for (const member of members)
      if (!found.has(member) && openPlaces(world, member, line.date).length > 0) found.set(member, reason);
  };
  for (const reason of SUGGESTION_REASONS) {
    // A child whose number is in the message comes before the parent who paid.
    if (reason === 'name')
      offer(
        words.flatMap((word) => directory.numbered(word)).filter((member) => byReason.child.includes(member)),
        'child',
      );
    offer(byReason[reason], reason);
    // The children of someone who only may be the payer come after that person.
    if (reason === 'similarName')
      offer(
        payer.couldBe.flatMap((member) => directory.childrenOf(member)),
        'child',
      );
  }
  return found;
}

/** Their instalments where those add up to the line, and otherwise equal parts. */
function splitBetween(world: World, line: LineFacts, signs: Signs, members: readonly Member[]): Proposal | undefined {
  const expected = members.map((member) => instalmentsOf(world, member, line.date).at(-1)?.amount ?? 0);
  const isInstalment =
    !expected.includes(0) &&
    isAbout(
      expected.reduce((total, amount) => total + amount, 0),
      line.amount,
    );
  const parts = expected.map((amount) =>
    money(Math.trunc(isInstalment ? amount * Math.sign(line.amount) : line.amount / members.length)),
  );
  parts[0] = subtract(line.amount, sum(parts.slice(1)));
  const shares = members.map((member, at) => shareFor(world, member, { ...line, amount: parts[at] ?? ZERO }, signs));
  if (members.length < 2 || parts.includes(ZERO) || !shares.every((share) => typeof share !== 'string'))
    return undefined;
  return { reason: 'split', isInstalment, isConfident: false, shares };
}

function forPerson(world: World, line: LineFacts, signs: Signs, member: Member, reason: SuggestionReason): Proposal[] {
  const share = shareFor(world, member, line, signs);
  const shares =
    typeof share === 'string'
      ? openPlaces(world, member, line.date).map((place) => shareOf(member.id, place, line.amount))
      : [share];
  const fitting = instalmentPlaces(world, member, line);
  return shares.map((one) => ({
    reason,
    isInstalment: fitting.some((place) => isSamePlace(place, one)),
    isConfident: false,
    shares: [one],
  }));
}

/** The one proposal that nothing in the line speaks against, if there is one. */
function likeliest(world: World, signs: Signs, proposals: readonly Proposal[]): Proposal | undefined {
  const isUnopposed = ({ shares }: Proposal): boolean =>
    !namesSomeoneElse(
      signs,
      shares.flatMap(({ personId }) => world.directory.byId.get(personId ?? 0) ?? []),
    );
  const strong = proposals.filter(
    (one) => (one.reason === 'split' || STRONG.some((reason) => reason === one.reason)) && isUnopposed(one),
  );
  const isNamed = signs.named.length + signs.numbered.length === 1;
  const [only, ...others] = isNamed
    ? strong.filter(({ reason }) => reason === 'namedInText' || reason === 'number')
    : strong.filter(({ isInstalment }) => isInstalment);
  return others.length === 0 ? only : undefined;
}

/** The ways to book a line, or its `rest`, the likeliest first. */
export function propose(world: World, stored: LineFacts & { reason: LineReason }, rest: Money): Proposal[] {
  const line = { ...stored, amount: rest };
  const signs = signsIn(line, world);
  const plain = (reason: ProposalReason, shares: Share[] | undefined): Proposal[] =>
    shares ? [{ reason, isInstalment: false, isConfident: false, shares }] : [];
  const verdict = whose(world, line, signs);
  const routed = plain('routed', verdict.state === 'booked' ? verdict.shares : undefined);
  const refunds =
    rest < 0 ? givenBack(world, line).flatMap((earlier) => plain('refund', refundShares(line, earlier))) : [];

  const ranked = rankPeople(world, line, signs);
  const named = [...ranked]
    .filter(([, reason]) => reason === 'number' || reason === 'namedInText')
    .map(([member]) => member);
  const children = signs.payer.member
    ? world.directory.childrenOf(signs.payer.member).filter((child) => pledgesOn(world, child, line.date).length > 0)
    : [];
  const split = splitBetween(world, line, signs, named.length > 0 ? named : children);
  const singles = [...ranked].flatMap(([member, reason]) => forPerson(world, line, signs, member, reason));
  const guesses = [...(split && (named.length > 0 || split.isInstalment) ? [split] : []), ...singles];

  const best = routed[0] ?? likeliest(world, signs, guesses);
  if (best) best.isConfident = rest === stored.amount && rest > 0 && ONLY_WHOSE.includes(stored.reason);
  const all = [...refunds, ...(best ? [best] : []), ...guesses].filter(({ shares }) =>
    shares.every((share) => serves(world.served, share)),
  );
  return [...groupBy(all, ({ shares }) => sharesKey(shares)).values()]
    .map(([first]) => first as Proposal)
    .slice(0, MOST_SUGGESTED);
}
