import { fold } from '@ajour/shared-domain/text';
import { APOSTROPHES } from './words';

export interface Token {
  /** Folded. A mark that parts two fields is a token too. */
  word: string;
  written: string;
  start: number;
  end: number;
}

const foldWord = (written: string): string =>
  /^\w+$/.test(written) ? written.toLowerCase() : fold(written.replace(APOSTROPHES, ''));

/** As `tokensOf`, and with each word as it was written, since its capitals tell a name from other words. */
export function readTokens(text: string): Token[] {
  let end = 0;
  return (text.match(/[\p{L}\d]+(?:['’‘`´ʼ]\p{L}+)*|[:;/|()·&+]/gu) ?? []).map((written) => {
    const start = text.indexOf(written, end);
    end = start + written.length;
    return { word: foldWord(written), written, start, end };
  });
}

export const isMark = ({ word }: Token): boolean => !/[\p{L}\d]/u.test(word);
export const isCapitalised = ({ written }: Token): boolean => /^\p{Lu}/u.test(written);
export const isAllCapitals = ({ written }: Token): boolean => /^\p{Lu}{2,}$/u.test(written);

/** Whether the words hold the phrase, whole and in order. */
export function hasPhrase(words: readonly string[], phrase: readonly string[]): boolean {
  return phrase.length > 0 && words.some((_, start) => phrase.every((word, at) => words[start + at] === word));
}
