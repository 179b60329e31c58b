import type { RemarkCode } from '../remark';
import type { Member } from './directory';
import { membersOf, type PaymentText, type Signs } from './signs';

export interface Match {
  /** Undefined where the signs are too weak, or disagree. */
  member?: Member | undefined;
  reason: RemarkCode;
}

/** Matches only where one strong sign names one person, and no sign names another. */
export function matchPayer({ isPayerCertain }: PaymentText, signs: Signs): Match {
  const { remembered, numbered, inPayer, inText, wards } = signs;
  const names = [...inPayer, ...inText];
  const hasNamesakes = names.some(({ members }) => members.length > 1);
  // A choice overrides the payer's own name, as for a parent. It cannot tell two payers of one name apart.
  const choice = inPayer.some(({ members }) => members.length > 1) ? undefined : remembered;
  const payers = membersOf(inPayer);
  const rivals = choice ? inText.filter(({ members }) => !members.every((one) => payers.includes(one))) : names;

  // A payer that is only likely may have been cut out of a longer name, so the whole text decides.
  const [name] = (isPayerCertain ? inPayer : inText).filter(({ standsAlone }) => standsAlone);
  const member = choice ?? numbered[0] ?? (hasNamesakes ? undefined : name?.members[0]);
  if (!member) return { reason: hasNamesakes ? 'namesakes' : names.length > 0 ? 'weakMatch' : 'noMatch' };

  const isDisputed =
    [...numbered, ...wards].some((other) => other !== member) ||
    rivals.some(({ members }) => !members.includes(member));
  if (isDisputed) return { reason: 'twoSigns' };
  if (choice) return { member, reason: 'matchedByMemory' };
  return { member, reason: numbered.length > 0 ? 'matchedByNumber' : 'matchedByName' };
}
