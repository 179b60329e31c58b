import type { Fund } from '#core/ledger';
import type { LineFacts } from '../sources/source';
import { hasPhrase, isCapitalised, readTokens, type Token } from '../words/tokens';
import { isEverydayWord, isJoiner, isMonth, isTithe, saysFor } from '../words/vocabulary';
import type { Member } from './directory';
import { messageKey, numbersIn } from './member-numbers';
import type { Payer } from './payer';
import type { World } from './world';

/** Everything in a line's message that points to someone or to a purpose. */
export interface Signs {
  payer: Payer;
  /** Named by a member number that counts. */
  numbered: readonly Member[];
  /** Named by full name, or by first name alone within the payer's family. */
  named: readonly Member[];
  /** People whom the message may mean, although not surely enough to book for them. */
  hinted: readonly Member[];
  /** People whose number stands in the message by what may be chance. */
  bare: readonly Member[];
  /** For each first name from outside the family, those who have it. A labelled number that nobody has gives an empty list. */
  others: readonly (readonly Member[])[];
  funds: readonly Fund[];
  isTithe: boolean;
  clubIds: readonly number[];
  /** The message as a rule holds it. */
  key: string;
}

const NO_SIGNS: Omit<Signs, 'payer'> = {
  numbered: [],
  named: [],
  hinted: [],
  bare: [],
  others: [],
  funds: [],
  isTithe: false,
  clubIds: [],
  key: '',
};

/** An account or phone number identifies the member whose name it came with before, and nobody if it came with several. */
function identified(payer: Payer, account: string | null, { payers, namesByAccount }: World): Payer {
  if (payer.member || payer.isJoint || !account) return payer;
  const names = [...(namesByAccount.get(account) ?? [])].map((name) => payers.named(name));
  const member = names.find((name) => name.member)?.member;
  const fits = ({ couldBe, isJoint, hasNamesakes }: Pick<Payer, 'couldBe' | 'isJoint' | 'hasNamesakes'>): boolean =>
    !isJoint && !hasNamesakes && couldBe.includes(member as Member);
  return member && names.every(fits) && (!payer.name || fits(payer)) ? { ...payer, member, couldBe: [member] } : payer;
}

type Names = Record<'named' | 'hinted', Member[]> & { others: (readonly Member[])[] };

function namesIn(tokens: readonly Token[], family: readonly Member[], { directory, payers }: World): Names {
  const found: Names = { named: [], hinted: [], others: [] };
  const hits = directory.namesIn(tokens.map(({ word }) => word));
  for (const { members } of hits) {
    const relatives = members.filter((member) => family.includes(member));
    const meant = relatives.length > 0 ? relatives : members;
    (meant.length === 1 ? found.named : found.hinted).push(...meant);
  }
  for (const [at, token] of tokens.entries()) {
    const bearers = directory.byFirstName.get(token.word);
    if (!bearers || hits.some(({ start, end }) => start <= at && at < end)) continue;
    const isAddressed = saysFor(tokens[at - 1]?.word ?? '');
    if (isEverydayWord(token.word) && !isCapitalised(token) && !isAddressed) continue;
    const relatives = bearers.filter((member) => family.includes(member));
    const next = tokens[at + 1]?.word ?? '';
    // `Emma Hansen` is not the payer's Emma, unless that is the rest of her name.
    const standsAlone =
      payers.endsName(tokens, at + 1) ||
      isJoiner(next) ||
      [...family].some((member) => directory.byWord.get(next)?.includes(member));
    if (relatives.length > 0)
      (relatives.length === 1 && standsAlone && !isMonth(token.word) ? found.named : found.hinted).push(...relatives);
    else if (!isMonth(token.word) && (isAddressed || isCapitalised(token))) found.others.push(bearers);
  }
  return found;
}

export function signsIn(line: LineFacts, world: World): Signs {
  const { directory } = world;
  const payer = identified(world.payers.read(line), line.payerAccount, world);
  if (!payer.message) return { ...NO_SIGNS, payer };
  const family = payer.couldBe.flatMap((member) => directory.familyOf(member));
  const tokens = readTokens(payer.message);
  const words = tokens.map(({ word }) => word);
  const { named, hinted, others } = namesIn(tokens, family, world);

  const numbers = numbersIn(payer.message, payer.isMessageWhole);
  const holders = (written: readonly string[]): Member[] => written.flatMap((number) => directory.numbered(number));
  const isRelative = (member: Member): boolean => family.includes(member);
  const numbered = [
    ...holders([...numbers.labelled, ...numbers.alone]),
    ...(payer.member ? holders(numbers.withWord).filter(isRelative) : []),
  ];
  if (numbers.labelled.some((number) => directory.numbered(number).length === 0)) others.push([]);
  const bare = holders(numbers.bare);

  const mayMeanSomeone = (word: string): boolean =>
    directory.numbered(word).length > 0 || Boolean(directory.byFirstName.get(word)?.some(isRelative));
  return {
    payer,
    numbered: [...new Set(numbered)],
    named: [...new Set(named)],
    hinted: [...new Set([...hinted, ...holders(numbers.doubtful), ...bare.filter(isRelative)])],
    bare,
    others,
    funds: world.funds.filter(({ phrases }) => phrases.some((phrase) => hasPhrase(words, phrase))),
    isTithe: words.some(isTithe),
    clubIds: world.clubs.filter(({ phrase }) => hasPhrase(words, phrase)).map(({ id }) => id),
    key: messageKey(payer.message, (word) => (isMonth(word) || word.length === 4) && mayMeanSomeone(word)),
  };
}

/** Whether the message points to anyone but these people. The payer may sign it with their own name. */
export function namesSomeoneElse({ payer, numbered, named, hinted, others }: Signs, meant: readonly Member[]): boolean {
  const isOther = (member: Member): boolean => !meant.includes(member);
  return (
    numbered.some(isOther) ||
    [...named, ...hinted].some((member) => isOther(member) && member !== payer.member) ||
    others.some((bearers) => bearers.every(isOther))
  );
}
