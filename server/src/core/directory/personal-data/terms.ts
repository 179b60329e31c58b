import { fold, nameKey } from '@ajour/shared-domain/text';
import type { Naming } from './identity';

/** What stands in a text where a name was. */
export const CUT = '[…]';

/** One thing to find in free text. */
export interface Term {
  /** Equal for two people who share it. */
  key: string;
  pattern: RegExp;
  /** A loose LIKE pattern over lower-case text, which lets the database pass over most rows. */
  like: string;
  /** A name's words, which a row of cells holds apart. */
  parts: string[];
}

/** How banks write the letters that they lack, besides dropping the mark. */
const SPELLED_OUT: Record<string, string> = { å: 'aa', ø: 'oe', ä: 'ae', ö: 'oe', ü: 'ue' };
const GAP = '[\\s,._-]+';
const SHORTEST_PHONE = 6;
const NATIONAL_DIGITS = 8;

const literal = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
const alone = (source: string, edge: string): RegExp => new RegExp(`(?<!${edge})(?:${source})(?!${edge})`, 'giu');
const likeOf = (text: string): string => `%${nameKey(text).replace(/[^a-z0-9]+/g, '%')}%`;

function spellings(name: string): string {
  const ofLetter = (letter: string): string =>
    `(?:${[...new Set([letter, SPELLED_OUT[letter] ?? letter, fold(letter) || letter])].map(literal).join('|')})`;
  return nameKey(name)
    .split(/[\s-]+/)
    .map((word) => [...word].map(ofLetter).join(''))
    .join(GAP);
}

function nameTerm({ firstName, middleName, lastName }: Naming): Term {
  const [first, last] = [spellings(firstName), spellings(lastName)];
  const middle = middleName ? `(?:${GAP}(?:${spellings(middleName)}|${spellings([...middleName][0] ?? '')}))?` : '';
  return {
    key: fold(`${firstName} ${lastName}`),
    pattern: alone(`${first}${middle}${GAP}${last}|${last}${GAP}${first}${middle}`, '\\p{L}'),
    like: likeOf(lastName),
    parts: [firstName, middleName ?? '', lastName].filter(Boolean).map(fold),
  };
}

function emailTerm(email: string): Term {
  return { key: nameKey(email), pattern: alone(literal(email), '[\\p{L}\\p{N}]'), like: likeOf(email), parts: [] };
}

/** The last digits find a number with its country code or without, however it is spaced. */
function phoneTerms(phone: string): Term[] {
  const digits = [...phone.replace(/\D/g, '')];
  if (digits.length < SHORTEST_PHONE) return [];
  const last = digits.slice(-NATIONAL_DIGITS);
  const leading = digits.slice(0, -NATIONAL_DIGITS).map((digit) => `(?:${digit}[ ().-]*)?`);
  const source = `(?:(?:\\+|00)\\d{1,3}[ ().-]*|\\+)?${leading.join('')}${last.join('[ ().-]*')}`;
  return [{ key: last.join(''), pattern: alone(source, '\\d'), like: `%${last.join('%')}%`, parts: [] }];
}

/** Addresses come first, since one may hold the name. */
export function termsOf(namings: readonly Naming[]): Term[] {
  const terms = [
    ...namings.flatMap(({ email }) => (email ? emailTerm(email) : [])),
    ...namings.flatMap(({ cellPhone }) => phoneTerms(cellPhone ?? '')),
    ...namings.map(nameTerm),
  ];
  return [...new Map(terms.map((term) => [term.pattern.source, term])).values()];
}

/** A first name alone, which means this person only within their family. */
export function firstNameTerm({ firstName }: Naming): Term {
  return { key: fold(firstName), pattern: alone(spellings(firstName), '\\p{L}'), like: likeOf(firstName), parts: [] };
}

export function cutText(text: string, terms: readonly Term[]): string {
  return terms.reduce((rest, { pattern }) => rest.replace(pattern, CUT), text);
}

/** Cuts the terms out of every string in parsed JSON, also a name that is spread over neighbouring values. */
export function cutJson(value: unknown, terms: readonly Term[]): unknown {
  if (typeof value === 'string') return cutText(value, terms);
  if (typeof value !== 'object' || value === null) return value;

  const strings = Object.values(value).flatMap((item) => (typeof item === 'string' ? fold(item) : []));
  const spread = terms.filter(({ parts }) => [parts[0], parts.at(-1)].every((part) => strings.includes(part ?? CUT)));
  const cut = (item: unknown): unknown =>
    typeof item === 'string' && spread.some(({ parts }) => parts.includes(fold(item))) ? CUT : cutJson(item, terms);
  if (Array.isArray(value)) return value.map(cut);
  return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, cut(item)]));
}
