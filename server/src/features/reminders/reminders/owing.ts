import type { IsoDate } from '@ajour/shared-domain/dates';
import { type Money, ZERO } from '@ajour/shared-domain/money';
import type { ReminderKind } from '@ajour/shared-domain/reminders';
import { type Place, peopleInQueue } from '#core/banking';
import type { Figures, Ledger } from '#core/ledger';
import { lastTold } from '#core/notify';
import type { Context, Team } from '#platform/calls';
import { type Db, isAmong, type Row } from '#platform/database';
import { type Willing, willingReaders } from '../audience';

export const MESSAGE_KIND = { behind: 'reminder', notAccepted: 'acceptReminder' } as const;

/** Who is reminded of what. Without a club, it is the whole ledger. */
export interface Scope {
  team: Team;
  ledger: Ledger;
  kind: ReminderKind;
  clubId?: number | undefined;
}

/** Someone who is behind, or has not accepted. */
export interface Owing extends Willing {
  person: Pick<Row<'people'>, 'id' | 'clubId' | 'erasedAt'>;
  /** Null in the church. */
  clubId: number | null;
  amount: Money;
  /** The spouse whose amount it is too. */
  partnerId: number | null;
  lastReminded: IsoDate | null;
}

/** The church, or each of the team's clubs. */
export async function placesIn(db: Db, team: Team, ledger: Ledger): Promise<(Place & { name: string })[]> {
  if (ledger.clubFor(null) === null) return [{ ledger: ledger.name, clubId: null, name: team.name }];
  const clubs = await db
    .selectFrom('clubs')
    .select(['id', 'name'])
    .where((where) => where.and({ teamId: team.id, isArchived: 0 }))
    .orderBy('nameKey')
    .execute();
  return clubs.map(({ id, name }) => ({ ledger: ledger.name, clubId: id, name }));
}

export async function findOwing(
  ctx: Context,
  { team, ledger, kind, clubId }: Scope,
  among?: readonly number[],
): Promise<{ owing: Owing[]; figures: Figures }> {
  const { db } = ctx;
  const figures = await ledger.figures(db, team, clubId);
  const amountOf = (id: number): Money => figures.get(id)?.[kind === 'behind' ? 'amountDue' : 'proposed'] ?? ZERO;
  const concerned = [...new Set(among ?? figures.keys())].filter((id) =>
    kind === 'behind' ? amountOf(id) > 0 : figures.get(id)?.proposed !== undefined,
  );
  const rows = await db
    .selectFrom('people')
    .select(['id', 'clubId', 'erasedAt'])
    .where('teamId', '=', team.id)
    .where(isAmong(db, 'id', concerned))
    .execute();
  const people = new Map(rows.map((person) => [person.id, person]));
  const sought = { kind: MESSAGE_KIND[kind], audience: kind, visibleTo: ledger.permission };
  const reminded = await lastTold(ctx, team, sought, concerned);

  const owing = (await willingReaders(ctx, team, ledger, 'reminders', concerned)).flatMap((willing) => {
    const person = people.get(willing.about.id);
    if (!person) return [];
    const partnerId = (kind === 'behind' && figures.get(person.id)?.partnerId) || null;
    // Spouses with one address get one mail, which reminds both.
    const days = [reminded.get(person.id), reminded.get(partnerId ?? 0)].filter((day) => day !== undefined);
    const lastReminded = days.sort().at(-1) ?? null;
    return {
      ...willing,
      person,
      clubId: ledger.clubFor(person.clubId) ?? null,
      amount: amountOf(person.id),
      partnerId,
      lastReminded,
    };
  });
  return { owing, figures };
}

/** Tells whether a payment that waits in the queue may be someone's, or their spouse's. */
export async function queueCheck(ctx: Context, team: Team, places: readonly Place[]): Promise<(one: Owing) => boolean> {
  const personIds = await peopleInQueue(ctx, team, places);
  return ({ person, partnerId }) => personIds.has(person.id) || personIds.has(partnerId ?? 0);
}
