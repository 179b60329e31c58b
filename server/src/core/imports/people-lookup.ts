import { fold } from '@ajour/shared-domain/text';
import { loadAliases } from '#core/directory';
import type { Context } from '#platform/calls';
import type { Db, Row } from '#platform/database';
import { groupBy } from '#platform/lists';
import type { Scope } from './importer';
import { withoutExponent } from './reader/amounts';
import type { Line } from './reader/line';

export type KnownPerson = Pick<
  Row<'people'>,
  'id' | 'externalId' | 'displayName' | 'clubId' | 'isArchived' | 'erasedAt'
>;

export interface PeopleLookup {
  /** The person whom the line's id names. An unknown one fails the line, and another name beside it warns. */
  (line: Line): KnownPerson | undefined;
  /** For a line that is set aside anyway: shows whose it is, and finds no fault. */
  nameOnly(line: Line): void;
}

function teamPeople(db: Db, teamId: number): Promise<KnownPerson[]> {
  return db
    .selectFrom('people')
    .select(['id', 'externalId', 'displayName', 'clubId', 'isArchived', 'erasedAt'])
    .where('teamId', '=', teamId)
    .orderBy('sortKey')
    .execute();
}

/** A spreadsheet may have formatted a whole number, as `1001.0` or `1 001`. */
export function unformatted(written: string): string {
  const id = withoutExponent(written);
  return /^\d{1,3}(\s?\d{3})*([.,]0{1,2})?$/.test(id) ? id.replace(/[.,].*|\s/g, '') : id;
}

const wordsOf = (name: string): string[] =>
  fold(name)
    .split(/[^\p{L}]+/u)
    .filter(Boolean);

const nameIn = (line: Line): string => line.text('name') || `${line.text('firstName')} ${line.text('lastName')}`.trim();
const inAnyOrder = (name: string): string => wordsOf(name).sort().join(' ');

/** With `mayBeNamed`, a row without an id is found by its name, among those whom it accepts. */
export async function loadPeopleLookup(
  ctx: Context,
  teamId: number,
  mayBeNamed?: (person: KnownPerson) => boolean,
): Promise<PeopleLookup> {
  const people = await teamPeople(ctx.db, teamId);
  const byName = groupBy(
    people.filter((person) => !person.isArchived && !person.erasedAt && mayBeNamed?.(person)),
    ({ displayName }) => inAnyOrder(displayName),
  );
  const aliases = await loadAliases(ctx, teamId);
  const indexes = {
    personId: new Map(people.map((person) => [String(person.id), person])),
    externalId: new Map(people.map((person) => [person.externalId, person])),
  };
  const heir = (field: keyof typeof indexes, id: string): KnownPerson | undefined =>
    indexes.personId.get(String(field === 'personId' ? aliases.heirOfId(Number(id)) : aliases.heirOfNumber(id)));
  const withId = (field: keyof typeof indexes, id: string): KnownPerson | undefined =>
    indexes[field].get(id) ?? indexes[field].get(unformatted(id)) ?? heir(field, id) ?? heir(field, unformatted(id));
  const named = (line: Line): { field: keyof typeof indexes; person: KnownPerson | undefined }[] =>
    (['externalId', 'personId'] as const).flatMap((field) => {
      const id = line.text(field);
      return id ? [{ field, person: withId(field, id) }] : [];
    });

  const findByName = (line: Line): KnownPerson | undefined => {
    const name = nameIn(line);
    const [person, another] = byName.get(inAnyOrder(name)) ?? [];
    line.name = name;
    if (!person || another) {
      line.fail(person ? 'nameFitsSeveral' : 'nameFitsNobody', line.text('name') ? 'name' : 'lastName', { name });
      return undefined;
    }
    line.personId = person.id;
    line.name = person.displayName;
    return person;
  };

  const find = (line: Line): KnownPerson | undefined => {
    const found = named(line);
    if (mayBeNamed && found.length === 0 && nameIn(line)) return findByName(line);
    const unknown = found.find(({ person }) => !person);
    const person = found[0]?.person;
    line.name = line.text('name') || null;
    if (unknown) line.fail('unknownMember', unknown.field);
    else if (!person) line.fail('missing', 'externalId');
    else if (found.some((other) => other.person !== person))
      line.fail('idsDisagree', 'personId', { name: person.displayName });
    else {
      const written = line.name && line.name !== person.displayName ? wordsOf(line.name) : [];
      if (written.some((word) => !wordsOf(person.displayName).includes(word)))
        line.note('otherName', 'name', { name: person.displayName });
      line.personId = person.id;
      line.namesErasedPerson = person.erasedAt !== null;
      line.name = person.displayName;
      return person;
    }
    return undefined;
  };

  const nameOnly = (line: Line): void => {
    const person = named(line)[0]?.person;
    line.personId = person?.id ?? null;
    line.namesErasedPerson = Boolean(person?.erasedAt);
    line.name = person?.displayName ?? (nameIn(line) || null);
  };
  return Object.assign(find, { nameOnly });
}

/** The real members, as the first cells of an example file's rows. */
export async function exampleMembers(
  db: Db,
  { team, clubId }: Scope,
  isWanted: (person: KnownPerson) => boolean = () => true,
): Promise<{ personId: string; externalId: string; name: string }[]> {
  return (await teamPeople(db, team.id))
    .filter((person) => !person.isArchived && isWanted(person) && (clubId === undefined || person.clubId === clubId))
    .map((person) => ({ personId: String(person.id), externalId: person.externalId ?? '', name: person.displayName }));
}
