import { fold } from '@ajour/shared-domain/text';
import { groupBy } from '#platform/lists';
import type { Line } from '../reader/line';
import { type Address, isDitto } from './addresses';

/** Where a row's person lives, as far as the list tells. */
export interface Home {
  address: Address | undefined;
  /** The row that the address is written on. */
  writtenOn: Line;
  /** Equal for the rows of one household, and undefined where the list does not say. */
  household: string | undefined;
}

/** Blank rows that come as often as this stand between families, and not between the parts of a list. */
const LARGEST_AVERAGE_FAMILY = 6;

/** The runs of rows between blank rows, headings and totals. A row with only an address stays, above its people. */
function blocksOf(lines: readonly Line[]): Line[][] {
  const blocks: Line[][] = [];
  let next = 0;
  for (const line of lines) {
    const isHeading = line.outcome === 'ignored' && line.overrule === undefined;
    if (line.number !== next || isHeading) blocks.push([]);
    if (!isHeading || line.text('address1') || line.text('family')) blocks.at(-1)?.push(line);
    next = line.number + line.cells.join('').split('\n').length;
  }
  return blocks.filter((block) => block.length > 0);
}

function surnameIn(line: Line): string | undefined {
  const name = line.text('name');
  return fold(line.text('lastName') || (name.includes(',') ? name.replace(/,.*/s, '') : name))
    .split(' ')
    .at(-1);
}

/** Gives each row its address, which may be written once for the rows under it, and its household. */
export function findHomes(lines: readonly Line[], addressOf: (line: Line) => Address | undefined): Map<Line, Home> {
  const blocks = blocksOf(lines);
  const rows = blocks.flat();
  const own = new Map(rows.map((line) => [line, addressOf(line)]));
  const hasStreet = (line: Line): boolean => Boolean(own.get(line)?.address1);
  const isInFamilies =
    blocks.length > 1 && blocks.length < rows.length && rows.length / blocks.length <= LARGEST_AVERAGE_FAMILY;
  // Where nearly every row has an address, a row without one is more likely someone whose address is unknown.
  const isWrittenOnce = rows.filter((line) => !hasStreet(line)).length >= rows.length / 3;
  const labelled = groupBy(rows, (line) => line.text('family'));
  const isLabelledOnce = [...labelled].every(([label, group]) => !label || group.length === 1);

  const homes = new Map<Line, Home>();
  for (const [index, block] of blocks.entries()) {
    const hasOneAddress = isInFamilies && block.filter(hasStreet).length === 1;
    let above: Line | undefined;
    let label = '';
    for (const line of block) {
      const ownLabel = fold(line.text('family'));
      if (hasStreet(line) || (ownLabel && ownLabel !== label)) above = hasStreet(line) ? line : undefined;
      label = ownLabel || (isLabelledOnce && !hasStreet(line) ? label : '');
      const writtenOn =
        above && (isWrittenOnce || hasOneAddress || ownLabel || isDitto(line) || surnameIn(above) === surnameIn(line))
          ? above
          : line;
      const address = own.get(writtenOn);
      const place = address?.address1
        ? fold(`${address.address1}|${address.postalCode || address.city}`).replace(/[\s.,]/g, '')
        : '';
      // A family column may hold a surname, which several families share.
      const byLabel = label && (/\d/.test(label) ? label : `${label} ${place}`);
      const byBlock = isInFamilies ? `${index} ${hasOneAddress ? '' : place}` : place;
      homes.set(line, { address, writtenOn, household: byLabel ? `family ${byLabel}` : byBlock || undefined });
    }
  }
  return homes;
}
