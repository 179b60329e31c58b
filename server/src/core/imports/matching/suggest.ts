import { SUGGESTION_REASONS, type Suggestion, type SuggestionReason } from '@ajour/shared-domain/imports';
import type { Directory, Member } from './directory';
import { isYear } from './member-numbers';
import { membersOf, type PaymentText, type Signs } from './signs';
import { isFiller, isParticle } from './vocabulary';
import { isNumber, spellingsOf, wordsOf } from './words';

const MOST_SUGGESTED = 3;
const WORDS_USED = 12;
/** A word that more people than this share says too little on its own. */
const MOST_SHARING = 300;

/** The words of a payment that could be part of a name, initials included. */
export function nameWordsIn({ payer, texts }: PaymentText): string[] {
  const words = wordsOf([payer ?? '', ...texts].join(' '));
  return [...new Set(words.filter((word) => !isNumber(word) && !isFiller(word) && !isParticle(word)))].slice(
    0,
    WORDS_USED,
  );
}

export function numbersIn({ texts, reference }: PaymentText): string[] {
  return [...new Set(wordsOf([...texts, reference ?? ''].join(' ')).filter(isNumber))].slice(0, WORDS_USED);
}

/** The same but for one letter that is added, dropped or changed, or cut short as banks do. */
function isNear(written: string, name: string): boolean {
  if (written.length < 4 || name.length < 4) return written === name;
  if (name.startsWith(written)) return true;
  let same = 0;
  while (same < written.length && written[same] === name[same]) same += 1;
  const [rest, nameRest] = [written.slice(same + 1), name.slice(same + 1)];
  return rest === nameRest || rest === name.slice(same) || nameRest === written.slice(same);
}

/** From 0 to 7. Above 4, both the first name and the surname are there, in some form. */
function likeness({ firstName, lastName }: Member, words: readonly string[]): number {
  const scoreOf = (name: string, takesInitial: boolean): number => {
    const parts = spellingsOf(name).flat();
    if (parts.some((part) => words.includes(part))) return 3;
    if (parts.some((part) => words.some((word) => isNear(word, part)))) return 2;
    return takesInitial && words.includes(parts[0]?.[0] ?? '') ? 1 : 0;
  };
  const surname = scoreOf(lastName, false);
  return scoreOf(firstName, surname > 0) + (surname && surname + 1);
}

/** Whom a payment may be for, the likeliest first, among those for whom it can be booked. */
export function suggest(
  payment: PaymentText,
  signs: Signs,
  directory: Directory,
  canTake: (member: Member) => boolean,
): Suggestion[] {
  const words = nameWordsIn(payment);
  const sharing = words.map((word) => directory.byWord.get(word) ?? []).filter(({ length }) => length <= MOST_SHARING);
  const alike = [...new Set(sharing.flat())]
    .map((member) => ({ member, score: likeness(member, words) }))
    .sort((one, other) => other.score - one.score);
  const scoring = (least: number): Member[] => alike.filter(({ score }) => score >= least).map(({ member }) => member);
  const payers = membersOf(signs.inPayer);

  const byReason: Record<SuggestionReason, readonly (Member | undefined)[]> = {
    number: signs.numbered,
    remembered: [signs.remembered],
    namedInText: [...membersOf(signs.inText).filter((member) => !payers.includes(member)), ...signs.wards],
    name: payers,
    child: payers.flatMap((member) => directory.wardsOf(member)),
    similarName: scoring(5),
    bareNumber: numbersIn(payment).flatMap((number) => (isYear(number) ? [] : directory.numbered(number))),
    spouse: payers.map(({ spouseId }) => directory.byId.get(spouseId ?? 0)),
    partOfName: scoring(3),
  };

  const found = new Map<Member, SuggestionReason>();
  for (const reason of SUGGESTION_REASONS)
    for (const member of byReason[reason])
      if (member && !found.has(member) && canTake(member)) found.set(member, reason);
  return [...found]
    .slice(0, MOST_SUGGESTED)
    .map(([{ id: personId, displayName, externalId }, reason]) => ({ personId, displayName, externalId, reason }));
}
