import type { IsoDate } from '@ajour/shared-domain/dates';
import { displayName } from '@ajour/shared-domain/people';
import { fold } from '@ajour/shared-domain/text';
import type { Aliases, Details, Roster } from '#core/directory';
import type { Field, Line } from '#core/imports';
import { groupBy } from '#platform/lists';

/** What a row says of who its person is. */
export interface Written {
  line: Line;
  number: string | null;
  firstName: string;
  lastName: string;
  /** The whole name, folded. */
  key: string;
  birthDate: IsoDate | null;
}

/**
 * For a list that is imported again and again: the people whom earlier imports made of a row like this one. With it,
 * a name alone identifies someone, and a doubt about a name is an error.
 */
export type Recall = (row: Written) => readonly number[];

export const nameField = (line: Line): Field =>
  line.text('name') || (!line.text('firstName') && !line.text('lastName')) ? 'name' : 'firstName';

/** A list may write a middle name that Ajour keeps apart, or leave it out. */
export function nameKeysOf(person: Details): string[] {
  const { firstName, middleName, lastName } = person;
  return [fold(displayName(person)), ...(middleName ? [fold(`${firstName} ${middleName} ${lastName}`)] : [])];
}

function areToldApart(one: Written, other: Written): boolean {
  if (one.birthDate && other.birthDate) return one.birthDate !== other.birthDate;
  return one.number !== null && other.number !== null;
}

/** The person behind each row that can go on. Someone new gets the line's number, negated. */
export function identify(
  rows: readonly Written[],
  roster: Roster,
  aliases: Aliases,
  recall?: Recall,
): Map<Written, number> {
  const stored = [...roster.people.values()];
  const idByNumber = new Map(stored.map(({ id, externalId }) => [externalId, id]));
  const ids = new Map<Written, number>();
  const claimed = new Set<number>();
  const claim = (row: Written, id: number): void => {
    if (id > 0 && !roster.reachable.has(id))
      row.line.fail('outOfReach', row.number ? 'externalId' : nameField(row.line));
    else ids.set(row, id);
    claimed.add(id);
  };
  // An old list must not bring back someone who was erased, or a duplicate that was merged.
  const retire = ({ line }: Written, code: 'numberRetired' | 'personGone'): void => {
    line.errors = [];
    line.leaveUnbooked('ignored', code);
    line.namesErasedPerson = true;
  };

  const lineOfNumber = new Map<string | null, number>();
  const unknown = rows.filter((row) => {
    if (row.number === null) return true;
    const [id, other] = [idByNumber.get(row.number), lineOfNumber.get(row.number)];
    lineOfNumber.set(row.number, other ?? row.line.number);
    if (id === undefined && aliases.heirOfNumber(row.number) !== undefined) retire(row, 'numberRetired');
    else if (other) row.line.fail('numberTwice', 'externalId', { other });
    else if (id !== undefined) claim(row, id);
    else return true;
    return false;
  });

  const recalled = new Set<Written>();
  const strangers = unknown.filter((row) => {
    const earlier = recall?.(row) ?? [];
    const id = earlier.find((candidate) => !claimed.has(candidate));
    if (id === undefined) return true;
    recalled.add(row);
    const isErased = aliases.heirOfId(id) === id;
    if (isErased || !roster.people.has(id)) retire(row, 'personGone');
    else claim(row, id);
    return false;
  });

  const reachable = stored.filter(({ id }) => roster.reachable.has(id));
  const byName = groupBy(
    reachable.flatMap((person) => nameKeysOf(person).map((key) => ({ key, person }))),
    ({ key }) => key,
  );
  const namesakesOf = ({ key }: Written): Details[] =>
    (byName.get(key) ?? []).map(({ person }) => person).filter(({ id }) => !claimed.has(id));
  const undated = strangers.filter((row) => {
    const [twin, another] = row.birthDate
      ? namesakesOf(row).filter(({ birthDate }) => birthDate === row.birthDate)
      : [];
    if (!twin || another || (row.number && twin.externalId && !recall)) return true;
    claim(row, twin.id);
    return false;
  });
  for (const row of undated) {
    const { line } = row;
    const possible = namesakesOf(row).filter(
      ({ birthDate, externalId }) =>
        (!birthDate || !row.birthDate || birthDate === row.birthDate) && (!row.number || !externalId),
    );
    const [only, another] = line.overrule === 'import' ? [] : possible;
    const name = displayName(row);
    if (recall && only && !another) claim(row, only.id);
    else claim(row, -line.number);
    if (recall && another) line.fail('whichNamesake', nameField(line), { name });
    else if (!recall && !row.number && byName.has(row.key)) line.note('namesake', undefined, { name });
  }

  const isKnown = (row: Written): boolean => recalled.has(row) || (row.number !== null && idByNumber.has(row.number));
  checkNamesakes(
    rows.filter((row) => ids.has(row) && row.key),
    isKnown,
    recall !== undefined,
  );
  return ids;
}

/** Two rows of one name are two people if their birth dates differ, or, lacking those, if each has a number. */
function checkNamesakes(rows: readonly Written[], isKnown: (row: Written) => boolean, isStrict: boolean): void {
  for (const group of groupBy(rows, ({ key }) => key).values()) {
    // The known ones come first, so that it is the new row that is asked about.
    const [first, ...others] = [...group.filter(isKnown), ...group.filter((row) => !isKnown(row))] as [
      Written,
      ...Written[],
    ];
    const byBirth = new Map([[first.birthDate, first]]);
    let unnumbered = first.number === null ? first : undefined;
    for (const row of others) {
      const twin = [byBirth.get(row.birthDate), byBirth.get(null), unnumbered, first].find(
        (other) => other && !areToldApart(row, other),
      );
      const params = { name: displayName(row), other: (twin ?? first).line.number };
      byBirth.set(row.birthDate, row);
      if (row.number === null) unnumbered = row;
      if (isKnown(row)) continue;
      if (twin && isStrict && row.line.overrule !== 'import') row.line.fail('nameTwice', nameField(row.line), params);
      else row.line.note('sameName', nameField(row.line), params);
    }
  }
}
