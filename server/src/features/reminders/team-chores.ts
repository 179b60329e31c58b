import { findLocale, type Locale } from '@ajour/shared-domain/languages';
import { Context, type Services } from '#platform/calls';
import { COUNT, type Db } from '#platform/database';

/** For readers who have chosen no language: the one that most of the team has, or else that of its last import. */
async function localeOfTeam(db: Db, teamId: number): Promise<Locale | undefined> {
  const chosen = await db
    .selectFrom('logins')
    .innerJoin('people', 'people.id', 'logins.personId')
    .select(['culture', COUNT])
    .where('teamId', '=', teamId)
    .where('culture', 'is not', null)
    .groupBy('culture')
    .orderBy('count', 'desc')
    .orderBy('culture')
    .executeTakeFirst();
  const lastImport = db
    .selectFrom('imports')
    .select('culture')
    .where('teamId', '=', teamId)
    .orderBy('id', 'desc')
    .limit(1);
  return chosen?.culture ?? findLocale((await lastImport.executeTakeFirst())?.culture ?? '');
}

/** The context in which Ajour writes to a team by itself. */
export async function speakingFor({ services, caller, db }: Context, teamId: number): Promise<Context> {
  return new Context(services, { ...caller, locale: (await localeOfTeam(db, teamId)) ?? caller.locale }, db);
}

/** Does a chore's work for each item, so that one team's failure does not hold up the others. */
export async function eachInTurn<Item>(
  services: Services,
  signal: AbortSignal,
  items: readonly Item[],
  work: (ctx: Context, item: Item) => Promise<void>,
): Promise<void> {
  const failures: unknown[] = [];
  for (const item of items)
    if (!signal.aborted) await work(Context.system(services), item).catch((error: unknown) => failures.push(error));
  if (failures.length > 0) throw failures[0];
}
