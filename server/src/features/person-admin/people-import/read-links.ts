import { fold } from '@ajour/shared-domain/text';
import type { Aliases, Roster } from '#core/directory';
import { type Field, unformatted } from '#core/imports';
import { groupBy } from '#platform/lists';
import type { PersonRow } from './read-people';

const BETWEEN_NAMES = /\s*[;&/]\s*|\s+(?:and|og|i|und|y|en)\s+/;

/** Reads the columns that name a row's spouse and guardians: by member number, or by the name of someone in the file. */
export function readLinks(rows: readonly PersonRow[], roster: Roster, aliases: Aliases): void {
  const everyone = [...roster.people.values(), ...rows.map(({ after }) => after)];
  const idByNumber = new Map(everyone.map(({ id, externalId }) => [externalId, id]));
  const byName = groupBy(rows, ({ written }) => written.key);
  const isName = (text: string): boolean =>
    !/\d/.test(text) && !text.split(/[\s,;]+/).some((word) => idByNumber.has(word));

  function numbered({ line }: PersonRow, field: Field, written: string): number[] {
    const number = idByNumber.has(written) ? written : unformatted(written);
    const id = idByNumber.get(number) ?? aliases.heirOfNumber(number);
    if (id !== undefined && (id < 0 || roster.reachable.has(id))) return [id];
    const isRetired = !idByNumber.has(number) && id !== undefined;
    if (!isRetired) line.fail('unknownRelative', field, { number: written });
    return [];
  }

  // A parent or a spouse who is named need not be a member.
  function named({ line, after }: PersonRow, field: Field, name: string): number[] {
    const keys = [name.split(',').reverse().join(' '), `${name} ${after.lastName}`].map(fold);
    const [only, another] = keys.map((key) => byName.get(key)).find(Boolean) ?? [];
    if (only && !another) return [only.after.id];
    line.note('relativeNotFound', field, { name });
    return [];
  }

  const spouses = new Map<number, number>();
  for (const row of rows) {
    const { line, after } = row;
    const [guardians, spouse] = [line.text('guardianExternalIds'), line.text('spouseExternalId')];
    if (guardians && isName(guardians)) {
      const names = guardians
        .split(BETWEEN_NAMES)
        .flatMap((name) => (/ .*,.* \S+ /.test(name) ? name.split(/,\s*/) : name));
      const found = names.flatMap((name) => named(row, 'guardianExternalIds', name));
      if (found.length > 0) after.guardianIds = [...new Set(found)];
    } else if (guardians) {
      const numbers = guardians
        .replace(/^(\d+)[.,]0{1,2}$/, '$1')
        .split(/[\s,;]+/)
        .filter(Boolean);
      after.guardianIds = [...new Set(numbers.flatMap((number) => numbered(row, 'guardianExternalIds', number)))];
    }

    const [spouseId] = spouse ? (isName(spouse) ? named : numbered)(row, 'spouseExternalId', spouse) : [];
    if (spouseId === undefined) continue;
    if ((spouses.get(after.id) ?? spouseId) !== spouseId || (spouses.get(spouseId) ?? after.id) !== after.id)
      line.fail('spousesDisagree', 'spouseExternalId');
    else spouses.set(after.id, spouseId).set(spouseId, after.id);
  }
  for (const { after } of rows) after.spouseId = spouses.get(after.id) ?? after.spouseId;
}
