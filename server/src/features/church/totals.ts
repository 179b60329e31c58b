import type { Checked } from '@ajour/shared-domain/api';
import type { getTotalTargets } from '@ajour/shared-domain/church';
import { ageOn, type IsoDate, type Period } from '@ajour/shared-domain/dates';
import { isAccepted } from '@ajour/shared-domain/ledger';
import { type Money, percentage, subtract, sum, ZERO } from '@ajour/shared-domain/money';
import type { SelectQueryBuilder } from 'kysely';
import type * as z from 'zod';
import { inBooksOf } from '#core/directory';
import type { Context } from '#platform/calls';
import { type Db, isAmong, type Tables } from '#platform/database';
import { assertForwards, fieldsOf, pageOfRows } from '#platform/lists';
import { givenByPerson, givenWhere, IS_NOT_CASH } from './contributions/sums';
import { passedPart, sharesIn } from './progress';
import { countsTowardTargets, isToOtherFund } from './targets/funds';
import { type TargetGroup, targetGroupsIn } from './targets/target-groups';
import { listTypes } from './targets/target-types';

/** How much of one target falls in the period, and how much of that is due. */
interface Share {
  targetTypeId: number;
  accepted: Money;
  proposed: Money;
  due: Money;
}

function sharesByPerson(groups: readonly TargetGroup[], period: Period, today: IsoDate): Map<number, Share[]> {
  const passed = passedPart(period, today);
  const byPerson = new Map<number, Share[]>();
  for (const group of groups) {
    const { targetTypeId, status, personIds } = group;
    const amount = sharesIn(period, [group]);
    const share = isAccepted(status)
      ? { targetTypeId, accepted: amount, proposed: ZERO, due: sharesIn(passed, [group]) }
      : { targetTypeId, accepted: ZERO, proposed: amount, due: ZERO };
    for (const personId of personIds) byPerson.set(personId, [...(byPerson.get(personId) ?? []), share]);
  }
  return byPerson;
}

const ofType = (shares: readonly Share[], id: number): Money =>
  sum(shares.map(({ targetTypeId, accepted }) => (targetTypeId === id ? accepted : ZERO)));

const DETAILS = [
  'people.displayName as name',
  'people.externalId',
  'people.birthDate',
  'spouse.displayName as spouseDisplayName',
] as const;

type WithSpouses = SelectQueryBuilder<Tables & { spouse: Tables['people'] }, 'people' | 'spouse', { personId: number }>;

function withSpouses(db: Db): WithSpouses {
  return db
    .selectFrom('people')
    .leftJoin('people as spouse', 'spouse.id', 'people.spouseId')
    .select('people.id as personId') as WithSpouses;
}

export async function totalTargets(
  ctx: Context,
  filter: Checked<typeof getTotalTargets>,
): Promise<z.output<typeof getTotalTargets.output>> {
  const { db } = ctx;
  const { id: teamId, today } = await ctx.team(filter.teamId, 'teamId');
  assertForwards(filter);
  const period = { from: filter.fromDate, to: filter.toDate };

  const otherFunds = givenWhere(db, teamId, period, isToOtherFund(period));
  const notCash = givenWhere(db, teamId, period, IS_NOT_CASH, countsTowardTargets(period));
  // Of everyone, only what is totalled, searched or sorted by is read.
  const everyone = withSpouses(db)
    .leftJoin(otherFunds.as('otherFunds'), 'otherFunds.personId', 'people.id')
    .leftJoin(notCash.as('notCash'), 'notCash.personId', 'people.id')
    .select(['otherFunds.amount as otherFunds', 'notCash.amount as notCash'])
    .$if(Boolean(filter.search || filter.sort), (query) => query.select(DETAILS))
    .where(inBooksOf(teamId))
    .orderBy('people.sortKey')
    .orderBy('people.id');
  const [given, people, groups, allTypes] = await Promise.all([
    givenByPerson(db, teamId, period),
    everyone.execute(),
    targetGroupsIn(db, teamId, period),
    listTypes(ctx, filter),
  ]);
  const types = allTypes.filter(({ id, isArchived }) => !isArchived || groups.some((one) => one.targetTypeId === id));
  const sharesOf = sharesByPerson(groups, period, today);

  const all = people
    .filter(({ personId }) => given.has(personId) || sharesOf.has(personId))
    .map((person) => {
      const shares = sharesOf.get(person.personId) ?? [];
      const paid = subtract(given.get(person.personId) ?? ZERO, person.otherFunds ?? ZERO);
      return {
        person,
        shares,
        totalTargetsAmount: sum(shares.map(({ accepted }) => accepted)),
        totalProposedAmount: sum(shares.map(({ proposed }) => proposed)),
        dueAmount: sum(shares.map(({ due }) => due)),
        totalContributionsAmount: paid,
        cashAmount: subtract(paid, person.notCash ?? ZERO),
        otherFundsAmount: person.otherFunds ?? ZERO,
      };
    });
  type Totals = (typeof all)[number];
  const status = (row: Totals): number => percentage(row.totalContributionsAmount, row.totalTargetsAmount);
  const { rows, page } = pageOfRows(all, filter, {
    texts: {
      name: ({ person }) => person.name,
      externalId: ({ person }) => person.externalId,
      spouseDisplayName: ({ person }) => person.spouseDisplayName,
    },
    numbers: { age: ({ person }) => ageOn(today, person.birthDate ?? null), status },
    amounts: {
      ...fieldsOf('totalTargetsAmount', 'totalProposedAmount', 'dueAmount'),
      ...fieldsOf('totalContributionsAmount', 'cashAmount', 'otherFundsAmount'),
      ...Object.fromEntries(types.map(({ id }) => [`type${id}`, ({ shares }: Totals) => ofType(shares, id)])),
    },
  });

  const ids = rows.map(({ person }) => person.personId);
  const details = await withSpouses(db)
    .select([...DETAILS, 'people.lastName as surname', 'people.spouseId'])
    .where(isAmong(db, 'people.id', ids))
    .execute();
  const detailsOf = new Map(details.map((person) => [person.personId, person]));
  return {
    page,
    rows: rows.flatMap((row) => {
      const person = detailsOf.get(row.person.personId);
      if (!person) return [];
      const targetTypes = types.map(({ id, name, priority }) => ({
        id,
        targetName: name,
        priority,
        targetsAmount: ofType(row.shares, id),
      }));
      return { ...row, ...person, targetTypes, age: ageOn(today, person.birthDate), status: status(row) };
    }),
  };
}
