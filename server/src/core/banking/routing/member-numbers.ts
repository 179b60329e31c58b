import { fold } from '@ajour/shared-domain/text';
import { isGiftOrDues, isMonth } from '../words/vocabulary';
import { isNumber, wordsOf } from '../words/words';

const NUMBER_WORD = 'nummer|number|numero|numer|num|nro|nr|no|n[º°]|id';
const MEMBER_WORD = 'medlems?|member(?:ship)?|mitglieds?|lid|lidmaatschaps?|socio|czlon(?:ek|ka|kowski)';
const NUMBER = String.raw`[a-z]{0,4}-?\d+[a-z]?(?![a-z\d]|[/.,:-]\d)`;

const LABELLED = new RegExp(
  String.raw`(?:([a-z]+)[ .,:-]{1,3})?(?<![a-z\d])` +
    `(?:((?:${MEMBER_WORD})[ .-]?(?:${NUMBER_WORD})|(?:${NUMBER_WORD})\\.? (?:de )?(?:${MEMBER_WORD}))|(${MEMBER_WORD})|${NUMBER_WORD}|#)` +
    `[ .:#]{0,3}(${NUMBER}(?: ?(?:,|&|\\+|og|and|i|und|en|y) ?${NUMBER})*)( \\d+)?`,
  'g',
);

/** What else has a number, so that `Faktura nr 1004` raises no doubt about its payer. */
const NUMBERED_THINGS =
  /faktur|^f[av]$|invoice|factu|rechnung|regning|^ord(re|er)|bestil|bestel|zamowien|pedido|recibo|konto|account|rachun|rekening|cuenta|^ref|kunde|klant|client|^customer|^tel|^tlf|^mob|vipps|^trans|^bilag|^beleg|mandat|^lodd|ticket|bill?et|^rat[ae]|^termin|^uke|^week|pro[sj]+ekt|project/;

const isYear = (number: string): boolean => /^(199|20[0-4])\d$/.test(number);

/** How surely a number in a message is a member's. */
export interface WrittenNumbers {
  /** Labelled as a member's, or `nr N` at the start or after a word for gift or dues. */
  labelled: string[];
  /** The whole message. It means nothing unless a member has it. */
  alone: string[];
  /** Any other `nr N`, a number after a word for gift or dues, and one that a space has broken in two. */
  doubtful: string[];
  /** Those of the doubtful that are written `nr N`, which is enough within the payer's family. */
  withWord: string[];
  bare: string[];
}

export function numbersIn(message: string, isWhole: boolean): WrittenNumbers {
  const found: WrittenNumbers = { labelled: [], alone: [], doubtful: [], withWord: [], bare: [] };
  if (!/\d/.test(message)) return found;
  for (const part of fold(message).split(' · ')) {
    if (isWhole && /^(?=\S*$)\D*\d/.test(part) && !isYear(part)) found.alone.push(part);
    for (const { 1: before = '', 2: full, 3: memberOnly, 4: list = '', 5: more, index } of part.matchAll(LABELLED)) {
      // "Kontingent medlem 2025" is about the year.
      const numbers = (list.match(new RegExp(`(?<![a-z])${NUMBER}`, 'g')) ?? []).filter(
        (number) => !memberOnly || !isYear(number),
      );
      const opens = isWhole && !before && !/[a-z\d]/.test(part.slice(0, index));
      if (more && !isYear(more.trim())) found.doubtful.push(`${numbers.at(-1)}${more.trim()}`, ...numbers);
      else if (full || memberOnly || opens || isGiftOrDues(before)) found.labelled.push(...numbers);
      else if (!NUMBERED_THINGS.test(before))
        for (const kind of [found.doubtful, found.withWord]) kind.push(...numbers);
    }
    const words = wordsOf(part);
    for (const [at, word] of words.entries()) {
      if (isNumber(word) && !isYear(word)) (isGiftOrDues(words[at - 1] ?? '') ? found.doubtful : found.bare).push(word);
    }
  }
  return found;
}

/** A message as a rule holds it: its words without dates and month names. `keeps` spares a word that may mean someone. */
export function messageKey(message: string, keeps: (word: string) => boolean = () => false): string {
  const words = wordsOf(message.replace(/(?<![\d.])\d{1,4}[./-]\d{1,4}([./-]\d{2,4})?(?!\d)/g, ' '));
  const isDay = (word: string, at: number): boolean => /^\d\d?$/.test(word) && isMonth(words[at + 1] ?? '');
  return words.filter((word, at) => keeps(word) || !(isMonth(word) || isYear(word) || isDay(word, at))).join(' ');
}
