import type { PlacedSuggestion } from '@ajour/shared-domain/imports';
import { sql } from 'kysely';
import { inReach } from '#core/directory';
import type { Context } from '#platform/calls';
import type { Db } from '#platform/database';
import { type Directory, loadDirectory, type Member } from '../matching/directory';
import { labelledNumbers } from '../matching/member-numbers';
import { type PaymentText, signsIn } from '../matching/signs';
import { nameWordsIn, numbersIn, suggest } from '../matching/suggest';
import { loadMemory } from './remembered-payers';
import { getQueued, ledgersOf, type Queued } from './waiting';

const CANDIDATES = 40;

export function textOf({
  payer,
  description,
  reference,
}: Pick<Queued, 'payer' | 'description' | 'reference'>): PaymentText {
  const texts = description ? [description] : [];
  return { payer, isPayerCertain: true, texts, messages: texts, reference };
}

/** The few people whom the text could mean, with their children and spouses, so that the team is never loaded. */
export async function candidatesFor(
  db: Db,
  teamId: number,
  text: PaymentText,
  also: number[] = [],
): Promise<Directory> {
  const people = db.selectFrom('people').select('id').where('teamId', '=', teamId).where('isArchived', '=', 0);
  // By a word's start too, for names that are cut short or misspelt, and with oe and aa as the letters they stand for.
  const patterns = nameWordsIn(text)
    .filter((word) => word.length > 1)
    .flatMap((word) => [word, word.replace(/([aou])e|(a)a/g, '$1$2').slice(0, 4)]);
  const score = sql.join(
    [
      sql`0`,
      ...patterns.map((part) => sql`(case when replace("searchText", '''', '') like ${`%${part}%`} then 1 else 0 end)`),
    ],
    sql` + `,
  );
  const byName = await people
    .where(sql<boolean>`${score} > 0`)
    .orderBy(sql`${score} desc`)
    .orderBy('id')
    .limit(CANDIDATES)
    .execute();
  const numbers = [...numbersIn(text), ...text.texts.flatMap(labelledNumbers).slice(0, CANDIDATES), ''];
  const byNumber = await people
    .where('externalId', 'in', [...numbers, ...numbers.map((one) => one.toUpperCase())])
    .execute();

  const ids = sql.join([0, ...also, ...[...byName, ...byNumber].map(({ id }) => id)]);
  const children = sql`select "childId" from guardians where "guardianId" in (${ids})`;
  return loadDirectory(db, teamId, { only: sql`(id in (${ids}) or "spouseId" in (${ids}) or id in (${children}))` });
}

export async function suggestionsFor(ctx: Context, { id }: { id: number }): Promise<PlacedSuggestion[]> {
  const payment = await getQueued(ctx, id);
  const { teamId, ledger, payer } = payment;
  const ledgers = ledgersOf(ctx, teamId);
  const text = textOf(payment);
  const memory = await loadMemory(ctx.db, teamId, ledgers, payer ?? '');
  const directory = await candidatesFor(ctx.db, teamId, text, [...memory.values()]);

  const reached = await ctx.db
    .selectFrom('people')
    .leftJoin('clubs', 'clubs.id', 'people.clubId')
    .select(['people.id', 'clubs.id as clubId', 'clubs.name as clubName'])
    .where('people.id', 'in', [0, ...directory.byId.keys()])
    .where(inReach(ctx, [teamId]))
    .execute();
  const inChurch = ledgers.includes('church') && ({ ledger: 'church', clubId: null, clubName: null } as const);
  const places = new Map(
    reached.map(({ id: personId, ...club }) => [
      personId,
      ledger === 'club' && club.clubId ? { ledger, ...club } : inChurch,
    ]),
  );
  const canTake = (member: Member): boolean => Boolean(places.get(member.id));
  return suggest(text, signsIn(text, directory, memory), directory, canTake).flatMap((suggestion) => {
    const place = places.get(suggestion.personId);
    return place ? { ...suggestion, ...place } : [];
  });
}
