import { field as rules } from '@ajour/shared-domain/api';
import { displayName } from '@ajour/shared-domain/people';
import { fold, nameKey } from '@ajour/shared-domain/text';
import {
  clubsOf,
  type Details,
  loadAliases,
  loadRoster,
  type PersonChange,
  type Roster,
  storedDetails,
} from '#core/directory';
import { type Line, type MemberList, unformatted } from '#core/imports';
import type { Context, Team } from '#platform/calls';
import type { Row } from '#platform/database';
import { identify, nameField, nameKeysOf, type Recall, type Written } from './identify';
import { checkMemberNumbers, giveMemberNumbers } from './member-numbers';
import { readLinks } from './read-links';

export interface PersonRow extends PersonChange {
  line: Line;
  written: Written;
}

/** A list's rows as changes to people. New people and new clubs have negative ids. */
export interface PeopleFile {
  roster: Roster;
  rows: PersonRow[];
  clubs: readonly Row<'clubs'>[];
  newClubs: Map<number, string>;
}

/** As in `1,001` and `1.001`. */
const THOUSANDS_SIGN = /(?<=^\d{1,3})[.,](?=\d{3}$)/;
const ADDRESS_LIMITS = { address1: 200, postalCode: 20, city: 100, country: 100 } as const;

export async function readPeople(ctx: Context, team: Team, list: MemberList, recall?: Recall): Promise<PeopleFile> {
  const roster = await loadRoster(ctx, team);
  const aliases = await loadAliases(ctx, team.id);
  const clubs = await clubsOf(ctx, { teamId: team.id });
  const numbers = new Set([...roster.people.values()].map(({ externalId }) => externalId));
  const clubIds = new Map(clubs.map((club) => [club.nameKey, club.id]));
  const newClubs = new Map<number, string>();

  function clubOf(line: Line): number | undefined {
    const name = line.limitedText('club', 100);
    line.description = name;
    if (!name) return undefined;
    const key = nameKey(name);
    if (!clubIds.has(key) && ctx.can('team.manage', team.id)) {
      clubIds.set(key, -line.number);
      newClubs.set(-line.number, name.replace(/\s+/g, ' '));
    }
    if (!clubIds.has(key)) line.fail('unknownClub', 'club');
    return clubIds.get(key);
  }

  const written = list.openLines().map((line) => {
    const number = line.limitedText('externalId', 50);
    const name = list.name(line);
    const birthDate = (line.text('birthDate') && list.date(line, 'birthDate')) || null;
    return {
      line,
      ...name,
      key: fold(displayName(name)),
      birthDate,
      number: number && (numbers.has(number) ? number : unformatted(number.replace(THOUSANDS_SIGN, ''))),
    };
  });
  const ids = identify(written, roster, aliases, recall);
  const rows = written.flatMap((row): PersonRow[] => {
    const { line } = row;
    const id = ids.get(row);
    if (id === undefined) return [];
    if (id > 0) line.personId = id;
    const before = storedDetails(roster, id);
    const after = { ...readDetails(row, before), clubId: clubOf(line) ?? before.clubId };
    return [{ line, written: row, before, after }];
  });
  readAddresses(list, rows);
  readLinks(rows, roster, aliases);
  checkMemberNumbers(roster, rows);
  giveMemberNumbers(roster, rows, aliases);
  return { roster, rows, clubs, newClubs };
}

/** An empty cell changes nothing. */
function readDetails(row: Written & { isGuessed: boolean }, before: Details): Details {
  const { line } = row;
  // Ajour may know better than a guess where the name is split.
  const isAsStored =
    before.id > 0 && nameKeysOf(before).includes(row.key) && (row.isGuessed || before.middleName !== null);
  const nameIn = (field: 'firstName' | 'lastName'): string => {
    const name = (!isAsStored && row[field]) || before[field];
    const column = line.text('name') ? 'name' : field;
    if (name.length > 100) line.fail('tooLong', column, { max: 100 });
    else if (!name && column === 'name') line.fail('oneName', column);
    else if (!name && (row.key || field === 'firstName')) line.fail('missing', row.key ? field : nameField(line));
    return name;
  };
  const email = line.limitedText('email', 254);
  if (email && !rules.isEmail(email)) line.fail('invalidEmail', 'email');
  return {
    ...before,
    externalId: row.number ?? before.externalId,
    firstName: nameIn('firstName'),
    lastName: nameIn('lastName'),
    birthDate: row.birthDate ?? before.birthDate,
    email: email ?? before.email,
    cellPhone: line.limitedText('cellPhone', 30) ?? before.cellPhone,
  };
}

/** An address from a row above moves only those who have none, or who lived with that row's person. */
function readAddresses(list: MemberList, rows: readonly PersonRow[]): void {
  const storedStreets = new Map(rows.map(({ line, before }) => [line, before.address1]));
  for (const { line, before, after } of rows) {
    const { address, writtenOn } = list.home(line);
    const livesElsewhere =
      before.address1 && storedStreets.has(writtenOn) && storedStreets.get(writtenOn) !== before.address1;
    if (!address || livesElsewhere) continue;
    for (const [field, max] of Object.entries(ADDRESS_LIMITS) as [keyof typeof address, number][]) {
      if (address[field].length > max) line.fail('tooLong', field, { max });
      after[field] = address[field].replace(/\s*\n\s*/g, ', ') || before[field];
    }
  }
}
