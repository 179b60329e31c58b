import type { NameOrder } from '@ajour/shared-domain/imports';
import { fold } from '@ajour/shared-domain/text';

export interface Name {
  firstName: string;
  lastName: string;
}

export interface NameStyle {
  order: NameOrder;
  /** The list is Spanish, where most people have two surnames. */
  hasTwoSurnames: boolean;
}

const setOf = (words: string): Set<string> => new Set(words.split(' '));

/** These belong to the surname that follows them. */
const PARTICLES = setOf(
  "van von vom zu zum zur der den de het 't ten ter te op in v.d. v/d vd af av del la las los le da das dos di du y",
);

/** The second half of a Spanish double given name, as in José María and María del Carmen. */
const GIVEN_NAMES = setOf(
  'alberto alejandra alejandro ana andres angel angeles antonia antonio belen camila carlos carmen cristina daniel david dolores eduardo elena enrique eugenia fernanda fernando francisco gabriel ' +
    'guadalupe ignacio ines isabel javier jesus jose josefa juan laura lucia luis luisa luz manuel mar maria mario mercedes miguel pablo paula pedro pilar rafael ramon rosa rosario sofia teresa victoria',
);

/** In a list of another language, these show that a name has two surnames. So does the ending -ez. */
const SPANISH_SURNAMES = setOf(
  'aguilar blanco castillo castro cruz delgado diaz flores garcia gil herrera medina mendoza molina morales moreno munoz navarro ortega ortiz ramos reyes rivera rojas romero rubio ruiz sanz serrano soto torres vargas',
);

const isParticle = (word: string): boolean => PARTICLES.has(word.toLowerCase().replace('’', "'"));
const isSuffix = (word: string): boolean => /^(jr|sr|junior|senior|ii|iii)\.?$/i.test(word);
const lastWord = (part = ''): string => fold(part.slice(part.lastIndexOf(' ') + 1));

/** The words of a name, with each particle joined to the word after it and each suffix to the word before. */
function partsOf(words: readonly string[], order: NameOrder): string[] {
  const parts: string[] = [];
  let joinsNext = false;
  for (const [index, word] of words.entries()) {
    if (parts.length > 0 && (joinsNext || isSuffix(word) || word === 'y')) parts.push(`${parts.pop()} ${word}`);
    else parts.push(word);
    joinsNext = isParticle(word) && (index > 0 || order === 'lastFirst');
  }
  return parts;
}

/** As in “Berg, Jan van der”. */
function withParticlesInFront(first: readonly string[], last: readonly string[]): Name {
  const end = Math.max(1, first.findLastIndex((word) => !isParticle(word)) + 1);
  return { firstName: first.slice(0, end).join(' '), lastName: [...first.slice(end), ...last].join(' ') };
}

const wordsOf = (text: string): string[] => text.split(/\s+/).filter(Boolean);

function surnameCount(parts: readonly string[], { order, hasTwoSurnames }: NameStyle): number {
  if (parts.length < 3) return 1;
  const inner = lastWord(parts.at(order === 'lastFirst' ? 1 : -2));
  if (hasTwoSurnames) return GIVEN_NAMES.has(inner) && parts.length === 3 ? 1 : 2;
  return SPANISH_SURNAMES.has(inner) || /^.{3,}ez$/.test(inner) ? 2 : 1;
}

/** A comma ends the last name. Without one, a middle name stays with the first name. */
export function splitName(text: string, style: NameStyle): Name {
  const [last = '', ...rest] = text.split(',').map((part) => part.trim());
  if (rest.some((part) => part && !isSuffix(part))) return withParticlesInFront(wordsOf(rest.join(' ')), wordsOf(last));

  const parts = partsOf(wordsOf([last, ...rest].join(' ')), style.order);
  if (parts.length < 2) return { firstName: parts.join(' '), lastName: '' };
  const count = surnameCount(parts, style);
  if (style.order === 'lastFirst')
    return withParticlesInFront(wordsOf(parts.slice(count).join(' ')), parts.slice(0, count));
  const withParticle = parts.findIndex(
    (part, index) => index > 0 && isParticle(part.split(' ')[0] ?? '') && !GIVEN_NAMES.has(lastWord(part)),
  );
  const start = Math.min(parts.length - count, withParticle > 0 ? withParticle : parts.length);
  return { firstName: parts.slice(0, start).join(' '), lastName: parts.slice(start).join(' ') };
}

/** As in “Ole og Kari Lunde”. The `y` of a Spanish surname comes later in the name. */
export function namesTwoPeople(text: string): boolean {
  return /[&+]|\s(og|and|und|en|oraz)\s|^(\S+,\s*)?\S+\s[iy]\s[^,]*$/.test(text);
}

/** The word that people at one address share is their surname. */
export function likelyOrder(housemates: readonly (readonly [string, string])[]): NameOrder {
  const pairs = housemates.filter((names) => !names.join('').includes(',')).map((names) => names.map(wordsOf));
  const shared = (at: number): number => pairs.filter(([one, other]) => one?.at(at) === other?.at(at)).length;
  return shared(0) >= Math.max(2, 3 * shared(-1)) ? 'lastFirst' : 'firstLast';
}
