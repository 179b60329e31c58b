import { randomInt } from 'node:crypto';
import type { LineFacts } from '../sources/source';
import { creditorReference } from './creditor-reference';

const LENGTH = 9;

/** MOD10, as in a KID: the weights are 2 and 1 from the right. */
function checkDigit(digits: string): number {
  const total = [...digits].reverse().reduce((sum, digit, at) => {
    const weighted = Number(digit) * (at % 2 === 0 ? 2 : 1);
    return sum + (weighted > 9 ? weighted - 9 : weighted);
  }, 0);
  return (10 - (total % 10)) % 10;
}

/** It never starts with 0, which a spreadsheet or a bank would drop. */
export function randomReference(): string {
  const digits = String(randomInt(10 ** (LENGTH - 2), 10 ** (LENGTH - 1)));
  return `${digits}${checkDigit(digits)}`;
}

const INSIDE_RF = /\bRF ?\d\d((?: ?\d){8,21})(?!\d)/gi;
const LABELLED = /\bkid(?:nr|nummer)?\W{0,3}(\d{8,25})(?!\d)/gi;
const ALONE = /(?<![\p{L}\d+]|\d[ ./-])(0*[1-9]\d{8}|\d{3} \d{3} \d{3})(?![\p{L}\d]|[./-]\d| \d{3}(?!\d))/gu;

/** The digits that a line offers as a payment reference, right or mistyped. */
export function referencesIn({ reference, text }: Pick<LineFacts, 'reference' | 'text'>): string[] {
  const written = `${reference ? `KID ${reference.replace(/\s/g, '')}` : ''} · ${text ?? ''}`;
  if (!/\d(?: ?\d){7}/.test(written)) return [];
  const found = [INSIDE_RF, LABELLED, ALONE].flatMap((pattern) =>
    [...written.matchAll(pattern)].flatMap(([whole, spaced = '']) => {
      const digits = spaced.replaceAll(' ', '');
      const number = digits.replace(/^0+/, '');
      // A digit too many or too few is a mistyped reference. Any other length is someone else's kind of number.
      if (Math.abs(number.length - LENGTH) > 1) return [];
      // With wrong check digits, an RF reference is offered whole, and so is nobody's.
      const asWritten = whole.replaceAll(' ', '').toUpperCase();
      return pattern === INSIDE_RF && asWritten !== creditorReference(digits) ? asWritten : number;
    }),
  );
  return [...new Set(found)];
}

/** As `referencesIn`, and what stands where a bank puts its own id, which counts only if it is a known reference. */
export function possibleReferences(line: Pick<LineFacts, 'reference' | 'text' | 'bankId'>): string[] {
  return [...referencesIn(line), ...(line.bankId ? referencesIn({ reference: null, text: line.bankId }) : [])];
}
