import type { Checked } from '@ajour/shared-domain/api';
import type {
  getGivingByMonth,
  getGivingThisYear,
  getTotalTargets,
  givingMonth,
  totalTargetsRow,
} from '@ajour/shared-domain/church';
import {
  addMonths,
  ageOn,
  calendarYear,
  contains,
  firstDayOfMonth,
  lastDayOfMonth,
  monthEnds,
  type Period,
} from '@ajour/shared-domain/dates';
import { awaitsAcceptance, type EntryKind, isAccepted, isCash, TARGET_STATUS } from '@ajour/shared-domain/ledger';
import { type Money, percentage, sum } from '@ajour/shared-domain/money';
import type { SelectQueryBuilder } from 'kysely';
import type * as z from 'zod';
import { otherIncomeIn } from '#core/banking';
import { inBooksOf } from '#core/directory';
import type { Context } from '#platform/calls';
import type { Db, Row, Tables } from '#platform/database';
import { assertForwards, byPerson, fieldsOf, pageOfRows } from '#platform/lists';
import { churchAmounts, sharesIn } from './progress';
import { countsTowardTargets } from './targets/funds';
import { listTypes } from './targets/target-types';

type Target = Row<'memberTargets'>;
type Totals = z.output<typeof totalTargetsRow>;
type Given = Pick<Row<'contributions'>, 'kind' | 'amount'>;

function targetsIn(db: Db, teamId: number, { from, to }: Period): Promise<Target[]> {
  return db
    .selectFrom('memberTargets')
    .selectAll()
    .where('teamId', '=', teamId)
    .where('status', '!=', TARGET_STATUS.Archived)
    .where('startDate', '<=', to)
    .where('endDate', '>=', from)
    .execute();
}

/** The period's contributions summed per kind, for a report to group further. */
function givenIn(db: Db, teamId: number, { from, to }: Period): SelectQueryBuilder<Tables, 'contributions', Given> {
  return db
    .selectFrom('contributions')
    .select(({ fn }) => ['kind', fn.sum<Money>('amount').as('amount')])
    .where('teamId', '=', teamId)
    .where((where) => where.between('date', from, to))
    .groupBy('kind');
}

const amountOf = (given: readonly Given[], isWanted: (kind: EntryKind) => boolean = () => true): Money =>
  sum(given.filter(({ kind }) => isWanted(kind)).map(({ amount }) => amount));

export async function totalTargets(
  ctx: Context,
  filter: Checked<typeof getTotalTargets>,
): Promise<z.output<typeof getTotalTargets.output>> {
  const team = await ctx.team(filter.teamId, 'teamId');
  assertForwards(filter);
  const period = { from: filter.fromDate, to: filter.toDate };

  const allTargets = await targetsIn(ctx.db, team.id, period);
  const types = (await listTypes(ctx, filter)).filter(
    ({ id, isArchived }) => !isArchived || allTargets.some(({ targetTypeId }) => targetTypeId === id),
  );
  const targetsOf = byPerson(allTargets);
  const perPerson = givenIn(ctx.db, team.id, period).select('personId').groupBy('personId');
  const givenBy = byPerson(await perPerson.where(countsTowardTargets(period)).execute());
  const toOtherFunds = byPerson(
    await perPerson
      .where('fundId', 'is not', null)
      .where((where) => where.not(countsTowardTargets(period)))
      .execute(),
  );
  const people = await ctx.db
    .selectFrom('people')
    .leftJoin('people as spouse', 'spouse.id', 'people.spouseId')
    .select(['people.id as personId', 'people.externalId', 'people.birthDate', 'people.spouseId'])
    .select(['people.displayName as name', 'people.lastName as surname', 'spouse.displayName as spouseDisplayName'])
    .where(inBooksOf(team.id))
    .orderBy('people.sortKey')
    .execute();

  const rows = people.flatMap((person): Totals[] | Totals => {
    const [targets = [], given = []] = [targetsOf.get(person.personId), givenBy.get(person.personId)];
    const otherFunds = toOtherFunds.get(person.personId) ?? [];
    if (targets.length + given.length + otherFunds.length === 0) return [];
    const accepted = targets.filter(({ status }) => isAccepted(status));
    const proposed = targets.filter(({ status }) => awaitsAcceptance(status));
    const { target, paid, due } = churchAmounts(period, accepted, amountOf(given), team.today);
    return {
      ...person,
      age: ageOn(team.today, person.birthDate),
      targetTypes: types.map(({ id, name, priority }) => {
        const ofType = accepted.filter(({ targetTypeId }) => targetTypeId === id);
        return { id, targetName: name, priority, targetsAmount: sharesIn(period, ofType) };
      }),
      totalTargetsAmount: target,
      totalProposedAmount: sharesIn(period, proposed),
      dueAmount: due,
      totalContributionsAmount: paid,
      cashAmount: amountOf(given, isCash),
      otherFundsAmount: amountOf(otherFunds),
      status: percentage(paid, target),
    };
  });
  const byType = types.map(({ id }, index) => [
    `type${id}`,
    (row: Totals) => row.targetTypes[index]?.targetsAmount ?? null,
  ]);
  return pageOfRows(rows, filter, {
    texts: fieldsOf('name', 'externalId', 'spouseDisplayName'),
    numbers: fieldsOf('age', 'status'),
    amounts: {
      ...fieldsOf(
        'totalTargetsAmount',
        'totalProposedAmount',
        'dueAmount',
        'totalContributionsAmount',
        'cashAmount',
        'otherFundsAmount',
      ),
      ...Object.fromEntries(byType),
    },
  });
}

export async function givingByMonth(
  ctx: Context,
  { asOf }: Checked<typeof getGivingByMonth>,
): Promise<z.output<typeof givingMonth>[]> {
  const { id: teamId, today } = await ctx.currentTeam();
  const year = { from: addMonths(firstDayOfMonth(asOf ?? today), -11), to: lastDayOfMonth(asOf ?? today) };
  const accepted = (await targetsIn(ctx.db, teamId, year)).filter(({ status }) => isAccepted(status));
  const days = await givenIn(ctx.db, teamId, year).select('date').groupBy('date').execute();

  const income = await otherIncomeIn(ctx.db, { teamId, ledger: 'church', fromDate: year.from })
    .select(['date', 'amount'])
    .execute();
  return monthEnds(year).map((to) => {
    const month = { from: firstDayOfMonth(to), to };
    const given = days.filter(({ date }) => contains(month, date));
    return {
      month: month.from,
      target: sharesIn(month, accepted),
      cash: amountOf(given, isCash),
      other: amountOf(given, (kind) => !isCash(kind)),
      otherIncome: sum(income.filter(({ date }) => contains(month, date)).map(({ amount }) => amount)),
    };
  });
}

export async function givingThisYear(ctx: Context): Promise<z.output<typeof getGivingThisYear.output>> {
  const { id: teamId, today } = await ctx.currentTeam();
  const year = calendarYear(Number(today.slice(0, 4)));
  const lastYear = { from: addMonths(year.from, -12), to: addMonths(today, -12) };
  const accepted = (await targetsIn(ctx.db, teamId, year)).filter(({ status }) => isAccepted(status));
  const given = givenIn(ctx.db, teamId, year);
  const towardTargets = amountOf(await given.where(countsTowardTargets(year)).execute());
  const { target, due } = churchAmounts(year, accepted, towardTargets, today);
  return {
    given: amountOf(await given.execute()),
    towardTargets,
    target,
    due,
    givenLastYear: amountOf(await givenIn(ctx.db, teamId, lastYear).execute()),
  };
}
