import { unformatted } from '#core/imports';
import { groupBy } from '#platform/lists';
import { referencesIn } from '../references/digits';
import type { Member } from '../routing/directory';
import type { Payer } from '../routing/payer';
import type { LineFacts } from '../sources/source';
import { payerKey, wordsOf } from '../words/words';

/** Keyed, so that they name nobody and still recognise a line after an erasure. */
export interface LineHashes {
  payerHash: string | null;
  textHash: string | null;
  idHash: string | null;
}

export type Hash = (values: readonly unknown[]) => string;

/** How each of a line's words is hashed. Stored hashes are compared with these, so they never change. */
export const HASHED_AS = {
  payer: (payer: string): string[] => ['payer', payerKey(payer)],
  text: (text: string): string[] => ['text', wordsOf(text).join(' ')],
  id: (bankId: string): string[] => ['id', unformatted(bankId).replace(/^0+/, '')],
};

export function hashesOf({ payer, text, bankId }: LineFacts, hash: Hash): LineHashes {
  return {
    payerHash: payer && hash(HASHED_AS.payer(payer)),
    textHash: text && hash(HASHED_AS.text(text)),
    idHash: bankId && hash(HASHED_AS.id(bankId)),
  };
}

export type Comparable = LineFacts & LineHashes & { layout: string | null };

/** What comparing needs to know of people. */
export interface Reader {
  payerOf(line: Comparable): Pick<Payer, 'key' | 'member' | 'couldBe'>;
  /** The people whom the line's message names. */
  namedIn(line: Comparable): readonly Member[];
  /** For a line that an earlier release booked without keeping its payer: the people that it was booked for. */
  bookedFor(line: Comparable): readonly Member[];
}

type Test = (fresh: Comparable, stored: Comparable, reader: Reader) => boolean;

const differ = <Value>(one: Value | null, other: Value | null): boolean =>
  one !== null && other !== null && one !== other;
const agree = <Value>(one: Value | null, other: Value | null): boolean => one !== null && one === other;

/** Banks write ü as u or ue, and å as a or aa. */
const plain = (words: string): string => words.replace(/([aou])e|(a)a/g, '$1$2');

const areApart: Test = (one, other) =>
  differ(referencesIn(one)[0] ?? one.reference, referencesIn(other)[0] ?? other.reference) ||
  (one.layout === other.layout &&
    (differ(one.idHash, other.idHash) || differ(one.time, other.time) || differ(one.balance, other.balance)));

const haveSamePayer: Test = (one, other, { payerOf }) => {
  const [first, second] = [payerOf(one), payerOf(other)];
  return (
    agree(one.payerHash, other.payerHash) ||
    agree(plain(first.key) || null, plain(second.key) || null) ||
    agree(first.member ?? null, second.member ?? null)
  );
};

const nameOthers: Test = (one, other, { namedIn }) => {
  const [first, second] = [namedIn(one), namedIn(other)];
  return first.length > 0 && second.length > 0 && !first.some((member) => second.includes(member));
};

/** One name is not the other cut short, with an initial, or with a middle name. */
const payersClearlyDiffer: Test = (one, other, reader) => {
  if (haveSamePayer(one, other, reader)) return false;
  const [first, second] = [reader.payerOf(one), reader.payerOf(other)];
  if (first.member && second.member) return true;
  // An erased payer is known by hash alone, which is the same only within a layout.
  if (!first.key || !second.key) return one.layout === other.layout && differ(one.payerHash, other.payerHash);
  const [shorter = [], longer = []] = [first.key.split(' '), second.key.split(' ')].sort((a, b) => a.length - b.length);
  // A payer who was only read out of a text may have the bank's words in their name, so any word in common is a doubt.
  if (!one.isPayerStated || !other.isPayerStated)
    return (
      !shorter.some((word) => word.length > 2 && longer.includes(word)) ||
      (first.couldBe.length > 0 &&
        second.couldBe.length > 0 &&
        !first.couldBe.some((member) => second.couldBe.includes(member)))
    );
  return !shorter
    .map(plain)
    .every((word) => longer.map(plain).some((full) => full.startsWith(word) || word.startsWith(full)));
};

const haveSameId: Test = (one, other) => agree(one.idHash, other.idHash);
const haveSameWords: Test = (one, other, reader) =>
  one.payerHash === other.payerHash && one.textHash === other.textHash && !areApart(one, other, reader);

/** On one account, in order. Banks rewrite texts between layouts, and users add notes. */
export const SAME_ON_ACCOUNT: readonly Test[] = [
  haveSameId,
  haveSameWords,
  (one, other, reader) =>
    !areApart(one, other, reader) &&
    (agree(one.balance, other.balance) || agree(referencesIn(one)[0] ?? null, referencesIn(other)[0] ?? null)) &&
    !payersClearlyDiffer(one, other, reader),
  (one, other, reader) =>
    !areApart(one, other, reader) && haveSamePayer(one, other, reader) && !nameOthers(one, other, reader),
];

/** A line on the unnamed account may be of any of the bank's accounts, so the payer alone does not prove it the same. */
export const SAME_AS_UNNAMED: readonly Test[] = [
  haveSameId,
  (one, other, reader) => one.textHash !== null && haveSameWords(one, other, reader),
];

const isForOthers: Test = (fresh, stored, { payerOf, namedIn, bookedFor }) => {
  const [meant, booked] = [[payerOf(fresh).member, ...namedIn(fresh)], bookedFor(stored)];
  return booked.length > 0 && meant.some(Boolean) && !booked.some((member) => meant.includes(member));
};

const mayBeSame: Test = (one, other, reader) =>
  !isForOthers(one, other, reader) &&
  !areApart(one, other, reader) &&
  !payersClearlyDiffer(one, other, reader) &&
  !nameOthers(one, other, reader);

const dayAndAmount = ({ date, amount }: Comparable): string => `${date} ${amount}`;

/** Pairs a file's lines with stored ones, N for N. Only lines of the same date and amount can be the same. */
export function pairLines<Fresh extends Comparable, Stored extends Comparable>(
  fresh: readonly Fresh[],
  stored: readonly Stored[],
  tests: readonly Test[],
  reader: Reader,
): Map<Fresh, Stored> {
  const unpaired = groupBy(stored, dayAndAmount);
  const pairs = new Map<Fresh, Stored>();
  for (const test of unpaired.size > 0 ? tests : []) {
    for (const line of fresh) {
      const rivals = (!pairs.has(line) && unpaired.get(dayAndAmount(line))) || [];
      const at = rivals.findIndex((rival) => test(line, rival, reader));
      if (at >= 0) pairs.set(line, rivals.splice(at, 1)[0] as Stored);
    }
  }
  return pairs;
}

/** For each line that cannot be told from a stored one, that twin. Lines that are alike get different twins while there are any. */
export function findTwins<Fresh extends Comparable, Stored extends Comparable>(
  fresh: readonly Fresh[],
  stored: readonly Stored[],
  reader: Reader,
): Map<Fresh, Stored> {
  const twins = pairLines(fresh, stored, [mayBeSame], reader);
  const all = groupBy(stored, dayAndAmount);
  for (const line of all.size > 0 ? fresh : []) {
    const twin = !twins.has(line) && all.get(dayAndAmount(line))?.find((rival) => mayBeSame(line, rival, reader));
    if (twin) twins.set(line, twin);
  }
  return twins;
}
