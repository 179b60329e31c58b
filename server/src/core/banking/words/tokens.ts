import { tokensOf } from './words';

export interface Token {
  /** Folded. A mark that parts two fields is a token too. */
  word: string;
  written: string;
  start: number;
  end: number;
}

/** As `tokensOf`, and with each word as it was written, since its capitals tell a name from other words. */
export function readTokens(text: string): Token[] {
  return Array.from(text.matchAll(/[\p{L}\d]+(?:['’‘`´ʼ]\p{L}+)*|[:;/|()·&+]/gu), ({ 0: written, index: start }) => ({
    word: tokensOf(written)[0] ?? written,
    written,
    start,
    end: start + written.length,
  }));
}

export const isMark = ({ word }: Token): boolean => !/[\p{L}\d]/u.test(word);
export const isCapitalised = ({ written }: Token): boolean => /^\p{Lu}/u.test(written);
export const isAllCapitals = ({ written }: Token): boolean => /^\p{Lu}{2,}$/u.test(written);

/** Whether the words hold the phrase, whole and in order. */
export function hasPhrase(words: readonly string[], phrase: readonly string[]): boolean {
  return phrase.length > 0 && words.some((_, start) => phrase.every((word, at) => words[start + at] === word));
}
