import { displayName } from '@ajour/shared-domain/people';
import { fold } from '@ajour/shared-domain/text';
import type { Aliases, PersonChange, Roster } from '#core/directory';
import type { PersonRow } from './read-people';

/** One name may be corrected, or change by marriage. A new first name with a new last name or birth date is a stranger's. */
function looksLikeAnother({ before, after }: PersonChange): boolean {
  if (fold(before.firstName) === fold(after.firstName)) return false;
  const isBornOtherDay = before.birthDate !== null && before.birthDate !== after.birthDate;
  return isBornOtherDay || fold(before.lastName) !== fold(after.lastName);
}

const withoutZeros = (number: string): string => number.replace(/^0+(?=.)/, '');

/** Stops a row that would hand someone's record to another person, and warns of numbers that differ only in zeros. */
export function checkMemberNumbers(roster: Roster, rows: readonly PersonRow[]): void {
  const numbers = new Map<string, string>();
  for (const { id, externalId } of roster.people.values())
    if (externalId && roster.reachable.has(id)) numbers.set(withoutZeros(externalId), externalId);

  for (const row of rows) {
    const { line, before, after } = row;
    if (after.id > 0) {
      if (row.written.number === before.externalId && looksLikeAnother(row) && line.overrule !== 'import')
        line.fail('numberOfAnother', 'externalId', { name: displayName(before) });
    } else if (after.externalId) {
      const number = numbers.get(withoutZeros(after.externalId));
      if (number) line.note('sameNumberButZeros', 'externalId', { number });
      else numbers.set(withoutZeros(after.externalId), after.externalId);
    }
  }
}

function highestOf(numbers: Iterable<string | null>): number {
  let highest = 0;
  for (const number of numbers) if (number && /^\d{1,8}$/.test(number)) highest = Math.max(highest, Number(number));
  return highest;
}

/**
 * Numbers those who have none. The new numbers start in a thousand above the list's own, which leaves the list room to
 * grow, and skip the years, since a payment's message may hold one.
 */
export function giveMemberNumbers(roster: Roster, rows: readonly PersonRow[], aliases: Aliases): void {
  const inList = highestOf(rows.map(({ written }) => written.number));
  const inTeam = highestOf([...roster.people.values()].map(({ externalId }) => externalId));
  let last = Math.max(inTeam, Math.ceil((inList + 100) / 1000) * 1000);
  if (last === 2000) last = 3000;
  const isFree = (number: number): boolean =>
    (number < 1990 || number > 2100) && aliases.heirOfNumber(String(number)) === undefined;
  for (const { after } of rows) {
    if (after.externalId !== null) continue;
    do last += 1;
    while (!isFree(last));
    after.externalId = String(last);
  }
}
