import type { listStatements, StatementSelection } from '@ajour/shared-domain/church';
import { type Money, subtract, sum, ZERO } from '@ajour/shared-domain/money';
import type * as z from 'zod';
import { type Db, sumOf } from '#platform/database';
import { givenByPerson, givenWhere, IS_UNCONFIRMED, isOfKind } from '../contributions/sums';
import { addressees, recipientsOf } from './gather';
import { namesOf } from './giving-statement';

type Summary = z.output<typeof listStatements.output>['rows'][number];

/** The totals of the statements that `gatherStatements` gives, summed by the database. It checks no rights. */
export async function summariseStatements(db: Db, teamId: number, selection: StatementSelection): Promise<Summary[]> {
  const { personId, withClubTransactions = false } = selection;
  const period = { from: selection.fromDate, to: selection.toDate };
  const inClubs = db
    .selectFrom('clubTransactions')
    .innerJoin('clubs', 'clubs.id', 'clubId')
    .select(['personId', sumOf('amount').as('amount')])
    .where('clubs.teamId', '=', teamId)
    .where((where) => where.between('date', period.from, period.to))
    .groupBy('personId');
  const withExceptions = recipientsOf(db, teamId, personId)
    .leftJoin(givenWhere(db, teamId, period, isOfKind('work')).as('work'), 'work.personId', 'people.id')
    .leftJoin(givenWhere(db, teamId, period, isOfKind('opening')).as('opening'), 'opening.personId', 'people.id')
    .leftJoin(givenWhere(db, teamId, period, IS_UNCONFIRMED).as('claimed'), 'claimed.personId', 'people.id')
    .select(['work.amount as work', 'opening.amount as opening', 'claimed.amount as unconfirmed'])
    .$if(withClubTransactions, (query) =>
      query.leftJoin(inClubs.as('club'), 'club.personId', 'people.id').select('club.amount as club'),
    );
  const [given, people] = await Promise.all([givenByPerson(db, teamId, period), withExceptions.execute()]);

  return addressees(people, selection)
    .filter((recipients) => personId || recipients.some(({ id, club = null }) => given.has(id) || club !== null))
    .map((recipients) => {
      const total = (column: 'work' | 'opening' | 'unconfirmed' | 'club'): Money =>
        sum(recipients.map((recipient) => recipient[column] ?? ZERO));
      const [work, opening, unconfirmed] = [total('work'), total('opening'), total('unconfirmed')];
      return {
        personId: recipients[0].id,
        name: namesOf({ recipients }),
        cash: subtract(sum(recipients.map(({ id }) => given.get(id) ?? ZERO)), sum([work, opening, unconfirmed])),
        work,
        opening,
        unconfirmed,
        club: withClubTransactions ? total('club') : null,
      };
    });
}
