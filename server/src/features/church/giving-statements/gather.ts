import type { StatementSelection } from '@ajour/shared-domain/church';
import type { SelectQueryBuilder } from 'kysely';
import { inBooksOf } from '#core/directory';
import type { Team } from '#platform/calls';
import type { Db, Tables } from '#platform/database';
import { byPerson } from '#platform/lists';
import { type GivingLine, type GivingStatement, type Recipient, sectionOf } from './giving-statement';

type Named = Pick<Recipient, 'id' | 'displayName' | 'spouseId'>;

/** The team's people, also former ones, or one of them with their spouse. */
export function recipientsOf(db: Db, teamId: number, personId?: number): SelectQueryBuilder<Tables, 'people', Named> {
  return db
    .selectFrom('people')
    .select(['people.id', 'displayName', 'spouseId'])
    .where(inBooksOf(teamId))
    .$if(personId !== undefined, (query) => {
      const spouse = db
        .selectFrom('people')
        .select('spouseId')
        .where('id', '=', personId ?? 0);
      return query.where((where) => where('people.id', '=', personId ?? 0).or('people.id', '=', spouse));
    })
    .orderBy('sortKey')
    .orderBy('people.id');
}

/** Who gets a statement together. A couple stands once, where the first of them does. */
export function addressees<Person extends Named>(
  people: readonly Person[],
  { personId, perCouple }: StatementSelection,
): ([Person] | [Person, Person])[] {
  const waiting = new Map(people.map((person) => [person.id, person]));
  const groups: ([Person] | [Person, Person])[] = [];
  for (const person of people) {
    if ((personId && person.id !== personId) || !waiting.delete(person.id)) continue;
    const spouse = perCouple && person.spouseId ? waiting.get(person.spouseId) : undefined;
    if (spouse) waiting.delete(spouse.id);
    groups.push(spouse ? [person, spouse] : [person]);
  }
  return groups;
}

/** The statements of a team. It checks no rights, so that each call can apply its own. */
export async function gatherStatements(db: Db, team: Team, selection: StatementSelection): Promise<GivingStatement[]> {
  const { fromDate, toDate, personId, withClubTransactions } = selection;
  const people = await recipientsOf(db, team.id, personId)
    .leftJoin('logins', 'logins.personId', 'people.id')
    .select(['externalId', 'culture', 'address1', 'address2', 'postalCode', 'city', 'country', 'erasedAt'])
    .execute();
  const groups = addressees(people, selection);
  const ids = groups.flat().map(({ id }) => id);

  const contributions = await db
    .selectFrom('contributions')
    .leftJoin('targetTypes as fund', 'fund.id', 'fundId')
    .select(['fund.name as fundName', 'method'])
    .select(['personId', 'date', 'kind', 'amount', 'hours', 'description', 'isSelfReported', 'confirmedByImportId'])
    .where('contributions.teamId', '=', team.id)
    .where((where) => where.between('date', fromDate, toDate))
    .$if(personId !== undefined, (query) => query.where('personId', 'in', ids))
    .orderBy('contributions.id')
    .execute();
  const transactions = withClubTransactions
    ? await db
        .selectFrom('clubTransactions as entry')
        .innerJoin('clubs', 'clubs.id', 'entry.clubId')
        .select(['personId', 'date', 'kind', 'amount', 'hours', 'description', 'confirmedByImportId'])
        .select(['clubs.name as clubName', 'method'])
        .where('clubs.teamId', '=', team.id)
        .where((where) => where.between('date', fromDate, toDate))
        .$if(personId !== undefined, (query) => query.where('personId', 'in', ids))
        .orderBy('entry.id')
        .execute()
    : [];
  const inChurch = byPerson(contributions.map((entry) => ({ ...entry, section: sectionOf(entry) })));
  const inClubs = byPerson(transactions.map((entry) => ({ ...entry, section: sectionOf(entry) })));

  return groups.flatMap((recipients) => {
    const linesIn = (ledger: ReadonlyMap<number, GivingLine[]>): GivingLine[] =>
      recipients.flatMap(({ id }) => ledger.get(id) ?? []).sort((one, other) => one.date.localeCompare(other.date));
    const [lines, clubLines] = [linesIn(inChurch), linesIn(inClubs)];
    // Someone who is asked for gets a statement even if it says that they gave nothing.
    if (!personId && lines.length + clubLines.length === 0) return [];
    return { recipients, lines, clubLines: withClubTransactions ? clubLines : null };
  });
}
