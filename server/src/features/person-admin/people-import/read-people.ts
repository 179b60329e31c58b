import { field as rules } from '@ajour/shared-domain/api';
import { nameKey } from '@ajour/shared-domain/text';
import { type Aliases, type Details, type PersonChange, type Roster, storedDetails } from '#core/directory';
import { type Field, type Line, type Sheet, unformatted } from '#core/imports';
import type { Row } from '#platform/database';

export interface PersonRow extends PersonChange {
  line: Line;
}

/** Reads each line as a change to a person. New people and new clubs get negative ids. */
export function readPeople(
  sheet: Sheet,
  roster: Roster,
  clubs: readonly Row<'clubs'>[],
  mayCreateClubs: boolean,
  aliases: Aliases,
): { rows: PersonRow[]; newClubs: Map<number, string> } {
  const idByNumber = new Map(
    [...roster.people.values()].flatMap(({ id, externalId }) => (externalId ? [[externalId, id]] : [])),
  );
  const clubIds = new Map(clubs.map((club) => [club.nameKey, club.id]));
  const newClubs = new Map<number, string>();
  const lineOfPerson = new Map<number, number>();

  function clubOf(line: Line): number | undefined {
    const name = line.limitedText('club', 100);
    line.description = name;
    if (!name) return undefined;
    if (!clubIds.has(nameKey(name)) && mayCreateClubs) {
      clubIds.set(nameKey(name), -line.number);
      newClubs.set(-line.number, name);
    }
    if (!clubIds.has(nameKey(name))) line.fail('unknownClub', 'club');
    return clubIds.get(nameKey(name));
  }

  const asKnown = (number: string): string => (idByNumber.has(number) ? number : unformatted(number));

  const isRetired = (number: string): boolean => !idByNumber.has(number) && aliases.heirOfNumber(number) !== undefined;

  const rows = sheet.openLines().flatMap((line): PersonRow[] => {
    const externalId = asKnown(line.limitedText('externalId', 50) ?? '') || null;
    // An old list must not bring back someone who was erased, or a duplicate that was merged.
    if (externalId && isRetired(externalId)) {
      line.leaveUnbooked('ignored', 'numberRetired');
      line.namesErasedPerson = true;
      return [];
    }
    const id = idByNumber.get(externalId ?? '') ?? -line.number;
    const other = lineOfPerson.get(id);
    if (other) line.fail('numberTwice', 'externalId', { other });
    else if (id > 0 && !roster.reachable.has(id)) line.fail('outOfReach', 'externalId');
    if (line.outcome === 'error') return [];

    lineOfPerson.set(id, line.number);
    if (externalId) idByNumber.set(externalId, id);
    if (id > 0) line.personId = id;
    const before = storedDetails(roster, id);
    return [
      {
        line,
        before,
        after: { ...readDetails(sheet, line, before), externalId, clubId: clubOf(line) ?? before.clubId },
      },
    ];
  });

  // Links come second, since they may name someone further down.
  const relative = (line: Line, field: Field, number: string): number[] => {
    const id = idByNumber.get(asKnown(number)) ?? aliases.heirOfNumber(asKnown(number));
    if (id !== undefined && (id < 0 || roster.reachable.has(id))) return [id];
    if (!isRetired(asKnown(number))) line.fail('unknownRelative', field, { number });
    return [];
  };
  const spouses = new Map<number, number>();
  for (const { line, after } of rows) {
    const guardians = line
      .text('guardianExternalIds')
      .replace(/^(\d+)[.,]0{1,2}$/, '$1')
      .split(/[\s,;]+/)
      .filter(Boolean);
    if (guardians.length > 0)
      after.guardianIds = [...new Set(guardians.flatMap((number) => relative(line, 'guardianExternalIds', number)))];

    const [spouseId] = line.text('spouseExternalId')
      ? relative(line, 'spouseExternalId', line.text('spouseExternalId'))
      : [];
    if (spouseId === undefined) continue;
    if ((spouses.get(after.id) ?? spouseId) !== spouseId || (spouses.get(spouseId) ?? after.id) !== after.id)
      line.fail('spousesDisagree', 'spouseExternalId');
    else spouses.set(after.id, spouseId).set(spouseId, after.id);
  }
  for (const { after } of rows) after.spouseId = spouses.get(after.id) ?? after.spouseId;
  return { rows, newClubs };
}

/** An empty cell changes nothing. */
function readDetails(sheet: Sheet, line: Line, before: Details): Details {
  const nameIn = (field: 'firstName' | 'lastName'): string => {
    const name = line.limitedText(field, 100)?.replace(/\s+/g, ' ') ?? before[field];
    if (!name) line.fail('missing', field);
    return name;
  };
  const email = line.limitedText('email', 254);
  if (email && !rules.isEmail(email)) line.fail('invalidEmail', 'email');
  return {
    ...before,
    firstName: nameIn('firstName'),
    lastName: nameIn('lastName'),
    birthDate: (line.text('birthDate') && sheet.date(line, 'birthDate')) || before.birthDate,
    email: email ?? before.email,
    cellPhone: line.limitedText('cellPhone', 30) ?? before.cellPhone,
  };
}
