import type { DecimalSeparator } from '@ajour/shared-domain/imports';
import { MAX_AMOUNT, type Money, money } from '@ajour/shared-domain/money';
import type { Remark } from '../remark';

/** An amount taken apart, before it is known which separator is the decimal one. */
interface Written {
  /** Digits, with dots and commas as written and a space for any other grouping mark. */
  number: string;
  isNegative: boolean;
  unit: string;
  /** The decimal separator that this value proves. */
  proves: DecimalSeparator | undefined;
  /** As `1.234`, which is 1234 or a little over 1. */
  isAmbiguous: boolean;
}

const UNIT = String.raw`(\p{L}{1,4}\.?|\p{L}{0,2}\p{Sc})?`;
const AMOUNT = new RegExp(
  String.raw`^(\(?) ?([+-]?) ?${UNIT} ?([+-]?) ?(\d[\d., ]*?|[.,]\d+)([.,]-{1,2})? ?${UNIT} ?(-?)(\)?)$`,
  'u',
);

const otherThan = (separator: DecimalSeparator): DecimalSeparator => (separator === '.' ? ',' : '.');

/** Writes out `1.250E+03`. One whose digits stop short of the units, such as `1.25E+05`, may have been rounded, and stays. */
export function withoutExponent(text: string): string {
  const [, sign, first, separator = '.', digits = '', power] =
    /^(-?)(\d)(?:([.,])(\d+))?e\+?(\d\d?)$/i.exec(text) ?? [];
  if (!power || digits.length < Number(power)) return text;
  const decimals = digits.slice(Number(power)).replace(/0+$/, '');
  return sign + (first ?? '') + digits.slice(0, Number(power)) + (decimals && separator + decimals);
}

function takeApart(text: string): Written | undefined {
  if (text.length > 40) return undefined;
  const match = AMOUNT.exec(
    withoutExponent(text)
      .replace(/[\s'’]+/g, ' ')
      .replace(/[−–—]/g, '-'),
  );
  if (!match) return undefined;
  const [, open, signBefore, unitBefore, signAfter, number = '', noDecimals, unitAfter, signBehind, close] = match;
  const signs = [open, signBefore, signAfter, signBehind].filter(Boolean);
  if (signs.length > 1 || Boolean(open) !== Boolean(close) || (unitBefore && unitAfter)) return undefined;

  const separators = (number.match(/[.,]/g) ?? []) as DecimalSeparator[];
  const last = separators.at(-1);
  const isAmbiguous = !noDecimals && /^[1-9]\d{0,2}[.,]\d{3}$/.test(number);
  let proves = isAmbiguous ? undefined : last;
  if (last && separators.length > 1 && separators.every((separator) => separator === last)) proves = otherThan(last);
  if (noDecimals) proves = noDecimals[0] as DecimalSeparator;
  return {
    number,
    isNegative: signs.length > 0 && signs[0] !== '+',
    unit: unitBefore ?? unitAfter ?? '',
    proves,
    isAmbiguous,
  };
}

/** Whether the text is written as an amount, in any currency. */
export function isAmount(text: string): boolean {
  const written = takeApart(text);
  return written !== undefined && (!written.unit || isCurrency(written.unit));
}

/** The currency sign or code that stands with an amount. */
export function unitOf(text: string): string | undefined {
  const unit = takeApart(text)?.unit;
  return unit && isCurrency(unit) ? unit : undefined;
}

/** The decimal separator that a column's values settle, if they agree on one. */
export function decimalSeparatorOf(values: Iterable<string>): DecimalSeparator | undefined {
  const proven = new Set<DecimalSeparator | undefined>();
  for (const value of values) proven.add(takeApart(value)?.proves);
  proven.delete(undefined);
  return proven.size === 1 ? [...proven][0] : undefined;
}

const CODES = new Set(Intl.supportedValuesOf('currency'));

/** Whether a sign or code names a currency at all. */
export function isCurrency(unit: string): boolean {
  return CODES.has(unit.toUpperCase()) || /\p{Sc}|^(kr\.?|z[łl]\.?)$/iu.test(unit);
}

/** The ways in which a currency is written, in lower case and without a final dot. */
export function unitsOf(currency: string): Set<string> {
  const symbols = (['narrowSymbol', 'symbol'] as const).map(
    (currencyDisplay) =>
      new Intl.NumberFormat('en', { style: 'currency', currency, currencyDisplay })
        .formatToParts(1)
        .find(({ type }) => type === 'currency')?.value ?? currency,
  );
  return new Set([currency, ...symbols, ...(currency === 'PLN' ? ['zl'] : [])].map((unit) => unit.toLowerCase()));
}

export interface AmountFormat {
  decimalSeparator: DecimalSeparator | undefined;
  currency: string;
  units: Set<string>;
}

export function isOtherCurrency(unit: string, { units }: AmountFormat): boolean {
  return !units.has(unit.toLowerCase().replace(/\.$/, ''));
}

export function readAmount(text: string, format: AmountFormat): Money | Remark {
  const written = takeApart(text);
  if (!written) return { code: 'notAnAmount' };
  if (written.unit && isOtherCurrency(written.unit, format)) {
    return isCurrency(written.unit)
      ? { code: 'otherCurrency', params: { currency: format.currency } }
      : { code: 'notAnAmount' };
  }
  if (written.isAmbiguous && !format.decimalSeparator) {
    const small = Number(written.number.replace(',', '.'));
    return { code: 'ambiguousAmount', params: { small, large: written.number.replace(/[.,]/, '') } };
  }

  const [whole = '', fraction = '', ...more] = written.number.split(format.decimalSeparator ?? written.proves ?? '.');
  if (more.length > 0 || !/^(\d*|[1-9]\d{0,2}([ .,]\d{3})+)$/.test(whole) || !/^\d*$/.test(fraction))
    return { code: 'notAnAmount' };
  // A spreadsheet may print its binary rounding, as in 1999.9899999999998.
  if (!/^\d{0,2}$|^\d\d(0+|0{6,}\d+|9{6,}\d+)$/.test(fraction)) return { code: 'tooManyDecimals' };
  const units = Number(whole.replace(/\D/g, '')) * 100 + Math.round(Number(`0.${fraction}`) * 100);
  if (units / 100 > MAX_AMOUNT) return { code: 'amountTooLarge' };
  return money(written.isNegative ? -units : units);
}
