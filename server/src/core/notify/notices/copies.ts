import type { Permission } from '@ajour/shared-domain/access';
import { addMonths, dateIn, type IsoDate } from '@ajour/shared-domain/dates';
import type { Locale } from '@ajour/shared-domain/languages';
import { LEDGER_PERMISSION } from '@ajour/shared-domain/ledger';
import { ADULT_AGE } from '@ajour/shared-domain/people';
import { type Expression, expressionBuilder, type SelectQueryBuilder, type SqlBool } from 'kysely';
import type { Context } from '#platform/calls';
import type { Db, Row, Tables } from '#platform/database';

/** One recipient's copy of a message, with all that it takes to word and address it. */
export interface Copy
  extends Row<'messageRecipients'>,
    Pick<Row<'messages'>, 'kind' | 'topic' | 'text' | 'visibleTo' | 'locale' | 'createdAt'> {
  readerName: string;
  readerFirstName: string;
  email: string | null;
  loginName: string | null;
  culture: Locale | null;
  aboutName: string;
  aboutFirstName: string;
  memberNumber: string | null;
  senderName: string | null;
  senderLoginName: string | null;
  teamName: string | null;
  currency: string | null;
}

type Copies = SelectQueryBuilder<Tables, 'messageRecipients' | 'messages', Copy>;

export function copies(db: Db): Copies {
  return db
    .selectFrom('messageRecipients')
    .innerJoin('messages', 'messages.id', 'messageRecipients.messageId')
    .innerJoin('people as reader', 'reader.id', 'messageRecipients.personId')
    .innerJoin('people as about', 'about.id', 'messageRecipients.aboutId')
    .leftJoin('logins as login', 'login.personId', 'reader.id')
    .leftJoin('people as sender', 'sender.id', 'messages.senderId')
    .leftJoin('logins as senderLogin', 'senderLogin.personId', 'sender.id')
    .leftJoin('teams', 'teams.id', 'messages.teamId')
    .selectAll('messageRecipients')
    .select(['messages.kind', 'topic', 'text', 'visibleTo', 'messages.locale', 'messages.createdAt'])
    .select(['reader.displayName as readerName', 'reader.firstName as readerFirstName', 'reader.email'])
    .select(['login.name as loginName', 'login.culture'])
    .select(['about.displayName as aboutName', 'about.firstName as aboutFirstName', 'about.externalId as memberNumber'])
    .select(['sender.displayName as senderName', 'senderLogin.name as senderLoginName'])
    .select(['teams.name as teamName', 'teams.currency']) as unknown as Copies;
}

export const localeOfCopy = ({ culture, locale }: Copy): Locale => culture ?? locale;

const CONFIDENTIAL: Permission[] = Object.values(LEDGER_PERMISSION);

/** Whether a message tells of someone's money. */
export const isConfidential = (visibleTo: Permission): boolean => CONFIDENTIAL.includes(visibleTo);

/** Today in the person's own team. */
export async function todayOf({ db, now }: Context, personId: number): Promise<IsoDate> {
  const team = await db
    .selectFrom('people')
    .innerJoin('teams', 'teams.id', 'people.teamId')
    .select('timeZone')
    .where('people.id', '=', personId)
    .executeTakeFirst();
  return dateIn(team?.timeZone ?? 'UTC', now);
}

/** What a message says of a child's money is the guardian's to read only for as long as they are one. */
export function isStillTheirs(today: IsoDate): Expression<SqlBool> {
  const where = expressionBuilder<Tables, 'messageRecipients' | 'messages'>();
  const bornAfter = addMonths(today, -12 * ADULT_AGE);
  return where.or([
    where('messageRecipients.aboutId', '=', where.ref('messageRecipients.personId')),
    where('messages.visibleTo', 'not in', CONFIDENTIAL),
    where.exists(
      where
        .selectFrom('guardians')
        .innerJoin('people as child', 'child.id', 'guardians.childId')
        .select('childId')
        .whereRef('guardianId', '=', 'messageRecipients.personId')
        .whereRef('childId', '=', 'messageRecipients.aboutId')
        .where((child) => child('child.birthDate', 'is', null).or('child.birthDate', '>', bornAfter)),
    ),
  ]);
}
