import { sql } from 'kysely';
import { familyOf, firstNameTerm, type Identity, type Term, termsOf } from '#core/directory';
import type { Db } from '#platform/database';

/** What to cut out of other people's texts. */
export interface Sought {
  likes: string[];
  familyIds: number[];
  inRowOf(ownerId: unknown): Term[];
}

/** A namesake keeps their name, and a family its shared address. Within the family, the first name alone goes too. */
export async function loadSought(db: Db, { person, namings, teamIds }: Identity): Promise<Sought> {
  const terms = termsOf(namings);
  const likes = [...new Set(terms.map(({ like }) => like))];
  const guardians = await db.selectFrom('guardians').select('guardianId').where('childId', '=', person.id).execute();
  const familyIds = [...(await familyOf(db, person)), ...guardians.map(({ guardianId }) => guardianId)];

  const details = sql<string>`lower("lastName" || coalesce(email, '') || coalesce("cellPhone", ''))`;
  const others = await db
    .selectFrom('people')
    .select(['id', 'firstName', 'lastName', 'email', 'cellPhone'])
    .where('teamId', 'in', [0, ...teamIds])
    .where('id', '!=', person.id)
    .where((where) => where.or([where('id', 'in', familyIds), ...likes.map((like) => where(details, 'like', like))]))
    .execute();

  const byOwner = new Map<unknown, Term[]>();
  for (const other of others) {
    const ownKeys = [...termsOf([other]), firstNameTerm(other)].map(({ key }) => key);
    const wanted = familyIds.includes(other.id) ? [...terms, ...namings.map(firstNameTerm)] : terms;
    byOwner.set(
      other.id,
      wanted.filter(({ key }) => !ownKeys.includes(key)),
    );
  }
  return { likes, familyIds, inRowOf: (ownerId) => byOwner.get(ownerId) ?? terms };
}
