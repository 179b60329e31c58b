import { addMonths, type IsoDate } from '@ajour/shared-domain/dates';
import type { Expression, SqlBool } from 'kysely';
import { allLedgers, type Pledge } from '#core/ledger';
import type { Context, Team } from '#platform/calls';
import { type Db, isAmong, type Row } from '#platform/database';
import { FINAL_STATES } from '../books/look-at-checkout';

type Payee = Pick<Row<'people'>, 'id' | 'spouseId'>;

/** Only the wish is recorded here, in the caller's transaction. The next look at the subscription carries it out. */
async function wishToEnd(db: Db, which: Expression<SqlBool>): Promise<void> {
  await db
    .updateTable('onlinePayments')
    .set({ isStopping: 1 })
    .where((where) => where.and({ isMonthly: 1, isStopping: 0 }))
    .where('state', 'not in', FINAL_STATES)
    .where(which)
    .execute();
}

export const stopMonthly = (db: Db, ids: readonly number[]): Promise<void> => wishToEnd(db, isAmong(db, 'id', ids));

/** Ends what the person pays, and what is paid for them. */
export async function stopMonthlyOf(db: Db, personId: number): Promise<void> {
  for (const column of ['personId', 'payerId']) await wishToEnd(db, isAmong(db, column, [personId]));
}

/** Ends what is paid by or for someone who is archived or in another team, and what goes to a club that they have left. */
export async function stopMonthlyOfLeavers(db: Db): Promise<void> {
  const left = await db
    .selectFrom('onlinePayments as monthly')
    .innerJoin('people as person', 'person.id', 'monthly.personId')
    .innerJoin('people as payer', 'payer.id', 'monthly.payerId')
    .select('monthly.id')
    .where('monthly.isMonthly', '=', 1)
    .where('monthly.state', 'not in', FINAL_STATES)
    .where(({ or, eb, ref }) =>
      or([
        eb('person.isArchived', '=', 1),
        eb('payer.isArchived', '=', 1),
        eb('person.teamId', 'is distinct from', ref('monthly.teamId')),
        eb('payer.teamId', 'is distinct from', ref('monthly.teamId')),
        eb('monthly.clubId', 'is not', null).and('person.clubId', 'is distinct from', ref('monthly.clubId')),
      ]),
    )
    .execute();
  if (left.length > 0)
    await stopMonthly(
      db,
      left.map(({ id }) => id),
    );
}

/** The team's accepted targets that run or are to come, in both ledgers. */
export async function comingTargets(ctx: Context, { id, today }: Team): Promise<Pledge[]> {
  const found: Pledge[][] = [];
  for (const ledger of allLedgers(ctx))
    found.push(await ledger.pledges(ctx.db, id, { from: today, to: addMonths(today, 12) }));
  return found.flat();
}

/** In a club, a spouse's target is the household's. */
const targetsOf = (all: readonly Pledge[], { id, spouseId }: Payee, clubId: number | null): Pledge[] =>
  all.filter((one) => one.clubId === clubId && (one.personId === id || (clubId !== null && one.personId === spouseId)));

/** The last day of the person's running targets in a club or the church, or else of the next to come. */
export function targetEndOf(
  all: readonly Pledge[],
  person: Payee,
  clubId: number | null,
  today: IsoDate,
): IsoDate | null {
  const own = targetsOf(all, person, clubId).sort((one, other) => one.to.localeCompare(other.to));
  return (own.findLast(({ from }) => from <= today) ?? own[0])?.to ?? null;
}

/** Records the wish to end each monthly payment whose target is over or withdrawn. It needs nothing of Stripe. */
export async function markEndings(ctx: Context, accountId: number): Promise<void> {
  const ending = await ctx.db
    .selectFrom('onlinePayments as monthly')
    .innerJoin('people', 'people.id', 'monthly.personId')
    .select(['monthly.id as monthlyId', 'monthly.teamId', 'monthly.clubId', 'endDate', 'people.id', 'spouseId'])
    .where((where) => where.and({ accountId, isStopping: 0 }))
    .where('state', 'not in', FINAL_STATES)
    .where('endDate', 'is not', null)
    .$narrowType<{ endDate: IsoDate }>()
    .execute();
  if (!ending[0]) return;
  const team = await ctx.team(ending[0].teamId);
  const targets = await comingTargets(ctx, team);
  const over = ending.filter(
    (one) => one.endDate < team.today || !targetsOf(targets, one, one.clubId).some(({ from }) => from <= one.endDate),
  );
  if (over.length > 0)
    await ctx.write(({ db }) =>
      stopMonthly(
        db,
        over.map(({ monthlyId }) => monthlyId),
      ),
    );
}
