import type { Problem } from '@ajour/shared-domain/api';
import { formatNumber } from '../texts/formatters';

/**
 * Reads a number as it is typed in a locale. A grouping mark counts only between groups of three,
 * so `12,50` in English is 12.50 and never 1250. Returns NaN for what is not a number yet.
 */
export function readTypedNumber(text: string, tag: string): number {
  const decimal = formatNumber(tag, 1.5).includes(',') ? ',' : '.';
  const group = decimal === ',' ? '.' : ',';
  const compact = text.replace(/\s/g, '').replace('−', '-');
  const isGrouped = new RegExp(`^-?[1-9]\\d{0,2}([${group}]\\d{3})+([${decimal}]\\d*)?$`).test(compact);
  const plain = (isGrouped ? compact.replaceAll(group, '') : compact).replace(',', '.');
  return /^-?(\d+\.?\d*|\.\d+)$/.test(plain) ? Number(plain) : Number.NaN;
}

/** Why a typed text is not a number within the limits. An empty text is the form's concern. */
export function numberProblem(
  text: string,
  tag: string,
  { min, max, decimals }: { min: number; max: number; decimals: number },
): Problem | undefined {
  if (text.trim() === '') return undefined;
  const number = readTypedNumber(text, tag);
  if (Number.isNaN(number)) return { code: decimals > 0 ? 'notANumber' : 'notAWholeNumber' };
  if (number > max) return { code: 'aboveMaximum', params: { max } };
  if (number < min) return { code: 'belowMinimum', params: { min } };
  // Zeros count as decimals, since whoever types `12,500` in Norwegian may not mean 12.50.
  const hasFraction = Number(text.replace(/\D/g, '')) !== Math.abs(number);
  const typedDecimals = hasFraction ? (/\d*$/.exec(text.trim())?.[0].length ?? 0) : 0;
  return typedDecimals > decimals ? { code: decimals > 0 ? 'tooManyDecimals' : 'notAWholeNumber' } : undefined;
}
