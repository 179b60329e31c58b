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
