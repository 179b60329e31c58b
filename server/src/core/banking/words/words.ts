import { fold } from '@ajour/shared-domain/text';

export const APOSTROPHES = /['’‘`´ʼ]/g;
const PLAIN = /^[ -~]*$/;

/** A text's words and numbers, folded, and the punctuation that parts one field from the next. */
export function tokensOf(text: string): readonly string[] {
  const folded = PLAIN.test(text) ? text.toLowerCase() : fold(text.replace(APOSTROPHES, '').replaceAll('\n', '|'));
  // Most texts are plain once folded, and the pattern for any alphabet takes twice as long.
  const token = PLAIN.test(folded) ? /[a-z\d]+|[:;/|()]/g : /[\p{L}\d]+|[:;/|()·]/gu;
  return folded.replace(APOSTROPHES, '').match(token) ?? [];
}

const isBreak = (token: string): boolean => token.length === 1 && ':;/|()·'.includes(token);
export const isNumber = (token: string): boolean => /\d/.test(token);

export const wordsOf = (text: string): string[] => tokensOf(text).filter((token) => !isBreak(token));

/** The same for any order of the words. */
export const keyOf = (words: readonly string[]): string => words.toSorted().join(' ');

export const payerKey = (payer: string): string => keyOf(wordsOf(payer));

const SPELLED_OUT: Record<string, string> = { ø: 'oe', ö: 'oe', å: 'aa', ä: 'ae', ü: 'ue' };

/** The ways in which banks write a name: Müller as MULLER or MUELLER, and O'Neil as ONEIL or O NEIL. */
export function spellingsOf(name: string): string[][] {
  const lower = name.toLowerCase();
  if (!/[øöåäü'’‘`´ʼ]/.test(lower)) return [wordsOf(lower)];
  const spelledOut = lower.replace(/[øöåäü]/g, (letter) => SPELLED_OUT[letter] ?? letter);
  const ways = [lower, spelledOut].flatMap((way) => [way, way.replace(APOSTROPHES, ' ')]);
  return [...new Set(ways)].map(wordsOf);
}

/** A text that is tidy already comes back as it is, and takes no memory of its own. */
export const singleSpaced = (text: string): string => text.replace(/\s{2,}|[^\S ]/g, ' ').trim();
