import { dueIn } from '@ajour/shared-domain/church';
import { addDays } from '@ajour/shared-domain/dates';
import { AWAITING_ACCEPTANCE, TARGET_STATUS } from '@ajour/shared-domain/ledger';
import type { AmountPlaceholder } from '@ajour/shared-domain/messages';
import { type Money, money, sum, ZERO } from '@ajour/shared-domain/money';
import type { Team } from '../calls/context';
import { spreadOf } from '../church/target-list';
import { clubStandings } from '../clubs/accounts';
import { allSeasons, seasonOn } from '../clubs/seasons';
import type { Db } from '../database/tables';
import { byPerson } from '../lists/group-by';

/** By person id. Someone has `proposed` only while a proposal waits for them. */
export type Figures = Map<number, Partial<Record<AmountPlaceholder, Money>>>;

const shortfall = (due: Money, paid: Money): Money => money(Math.max(0, due - paid));

function withProposals(figures: Figures, waiting: readonly { personId: number; amount: Money }[]): Figures {
  for (const [personId, own] of byPerson(waiting))
    figures.set(personId, { ...figures.get(personId), proposed: sum(own.map(({ amount }) => amount)) });
  return figures;
}

/** The counted members' household figures in today's season, and the proposals of seasons that have not ended. */
export async function clubFigures(db: Db, team: Team, clubId?: number | null): Promise<Figures> {
  const clubs = await db
    .selectFrom('clubs')
    .select('id')
    .where('teamId', '=', team.id)
    .where('isArchived', '=', 0)
    .execute();
  const clubIds = clubId ? [clubId] : clubs.map(({ id }) => id);
  const figures: Figures = new Map();
  if (clubIds.length === 0) return figures;

  const season = seasonOn(team.today, await allSeasons(db));
  const accounts = season ? [...(await clubStandings(db, clubIds, season, team.today)).values()].flat() : [];
  for (const { personId, person, clubId, isCounted, due, householdTarget: target, householdPaid: paid } of accounts) {
    if (person.clubId === clubId)
      figures.set(personId, { target, paid, amountDue: isCounted ? shortfall(due, paid) : ZERO });
  }

  const waiting = await db
    .selectFrom('clubProposals')
    .innerJoin('clubSeasons', 'clubSeasons.id', 'clubProposals.clubSeasonId')
    .innerJoin('people', (join) =>
      join.onRef('people.id', '=', 'clubProposals.personId').onRef('people.clubId', '=', 'clubProposals.clubId'),
    )
    .select(({ fn }) => ['personId', fn.coalesce('acceptedAmount', 'proposedAmount').as('amount')])
    .where('clubProposals.clubId', 'in', clubIds)
    .where('status', 'in', AWAITING_ACCEPTANCE)
    .where('endDateLocal', '>=', team.today)
    .execute();
  return withProposals(figures, waiting);
}

/** Each person's figures since the first of their running targets began, as Total targets gives them for that period. */
export async function churchFigures(db: Db, { id: teamId, today }: Team): Promise<Figures> {
  const targets = db.selectFrom('memberTargets').where('teamId', '=', teamId);
  const accepted = targets.where('status', '=', TARGET_STATUS.Confirmed).where('startDate', '<=', today);
  const running = accepted
    .where('endDate', '>=', today)
    .select(({ fn }) => ['personId', fn.min('startDate').as('from'), fn.max('endDate').as('to')])
    .groupBy('personId');
  const periods = await db
    .selectFrom(running.as('running'))
    .selectAll()
    .select((select) =>
      select
        .selectFrom('contributions')
        .select(({ fn }) => fn.sum<Money>('amount').as('sum'))
        .where('contributions.teamId', '=', teamId)
        .whereRef('contributions.personId', '=', 'running.personId')
        .whereRef('date', '>=', 'running.from')
        .as('paid'),
    )
    .execute();
  const targetsOf = byPerson(
    await accepted.select(['personId', 'startDate', 'endDate', 'acceptedAmount', 'proposedAmount']).execute(),
  );

  const figures: Figures = new Map();
  for (const { personId, from, to, paid } of periods) {
    const sharesUntil = (end: string): Money =>
      sum((targetsOf.get(personId) ?? []).map((target) => dueIn(spreadOf(target), { from, to: end })));
    const amountDue = shortfall(sharesUntil(addDays(today, -1)), paid ?? ZERO);
    figures.set(personId, { target: sharesUntil(to), paid: paid ?? ZERO, amountDue });
  }

  const waiting = await targets
    .select(({ fn }) => ['personId', fn.coalesce('acceptedAmount', 'proposedAmount').as('amount')])
    .where('status', 'in', AWAITING_ACCEPTANCE)
    .where('endDate', '>=', today)
    .execute();
  return withProposals(figures, waiting);
}
