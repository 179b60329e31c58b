import type { Permission } from '@ajour/shared-domain/access';
import { ageOn, type IsoDate } from '@ajour/shared-domain/dates';
import type { PreviewRow } from '@ajour/shared-domain/messages';
import { isUnderGuardianship } from '@ajour/shared-domain/people';
import type { Context } from '#platform/calls';
import { type Db, type Flag, isAmong, type Row } from '#platform/database';
import { groupBy } from '#platform/lists';
import { openChannels } from '../open-channels';
import { isConfidential } from './copies';

export type Contact = Pick<
  Row<'people'>,
  'id' | 'displayName' | 'firstName' | 'externalId' | 'sortKey' | 'birthDate' | 'email'
> & { loginId: number | null; isBlocked: Flag | null };

export interface Reader {
  person: Contact;
  /** Empty when nothing reaches them. */
  by: PreviewRow['readers'][number]['by'];
}

/** Someone that a message is about, and who reads it for them. */
export interface Addressee {
  about: Contact;
  readers: Reader[];
}

export const isReached = ({ by }: Reader): boolean => by.length > 0;

async function contactsOf(db: Db, ids: readonly number[]): Promise<Contact[]> {
  const contacts = await db
    .selectFrom('people')
    .leftJoin('logins', 'logins.personId', 'people.id')
    .leftJoin('telegramChats', 'telegramChats.personId', 'people.id')
    .select(['people.id', 'displayName', 'firstName', 'externalId', 'sortKey', 'birthDate', 'email'])
    .select(['logins.id as loginId', 'telegramChats.isBlocked'])
    .where(isAmong(db, 'people.id', ids))
    .where('people.isArchived', '=', 0)
    .execute();
  return contacts.sort((one, other) => Number(one.sortKey > other.sortKey) - Number(one.sortKey < other.sortKey));
}

/**
 * Who reads a message about each of these people, by name. A child's goes to the guardians, and
 * is never mailed to the child, who sees it too if they have a login. Archived people are left out.
 * A child whose guardians are all archived reads for themselves, and is mailed unless it is about money.
 */
export async function addresseesOf(
  ctx: Context,
  today: IsoDate,
  personIds: readonly number[],
  visibleTo: Permission,
): Promise<Addressee[]> {
  const open = await openChannels(ctx);
  const people = await contactsOf(ctx.db, personIds);
  const children = people.filter(({ birthDate }) => isUnderGuardianship(ageOn(today, birthDate)));
  const childIds = children.map(({ id }) => id);
  const links = await ctx.db
    .selectFrom('guardians')
    .selectAll()
    .where(isAmong(ctx.db, 'childId', childIds))
    .execute();
  const linksOf = groupBy(links, ({ childId }) => childId);
  const guardians = groupBy(
    await contactsOf(
      ctx.db,
      links.map(({ guardianId }) => guardianId),
    ),
    ({ id }) => id,
  );

  const reader = (person: Contact, mayMail = true): Reader => ({
    person,
    by: [
      ...(open.mail && mayMail && person.email ? (['mail'] as const) : []),
      ...(open.telegram && person.isBlocked === 0 ? (['telegram'] as const) : []),
      ...(person.loginId === null ? [] : (['inbox'] as const)),
    ],
  });
  return people.map((about) => {
    const own = linksOf.get(about.id)?.flatMap(({ guardianId }) => guardians.get(guardianId) ?? []) ?? [];
    if (own.length === 0)
      return { about, readers: [reader(about, !(linksOf.has(about.id) && isConfidential(visibleTo)))] };
    return {
      about,
      readers: [...own.map((guardian) => reader(guardian)), ...[reader(about, false)].filter(isReached)],
    };
  });
}
