import { dueIn } from '@ajour/shared-domain/church';
import { addDays, type IsoDate, monthEnds, overlap, type Period } from '@ajour/shared-domain/dates';
import { AWAITING_ACCEPTANCE, TARGET_STATUS } from '@ajour/shared-domain/ledger';
import { type Money, sum, ZERO } from '@ajour/shared-domain/money';
import { type Figures, shortfall, type TargetProgress, withProposals } from '#core/ledger';
import type { Team } from '#platform/calls';
import { type Db, isAmong, type Row } from '#platform/database';
import { byPerson, groupBy } from '#platform/lists';
import { givenWhere } from './contributions/sums';
import { countsTowardTargets } from './targets/funds';
import { spreadOf } from './targets/target-list';

type Spread = Parameters<typeof spreadOf>[0];
type Followed = Period & { personId: number; targets: (Spread & Omit<TargetProgress['targets'][number], 'amount'>)[] };

/** How much of the targets falls in the period. */
export function sharesIn(period: Period, targets: readonly Spread[]): Money {
  return period.to < period.from ? ZERO : sum(targets.map((target) => dueIn(spreadOf(target), period)));
}

/** The part of the period whose shares are due today. A month falls due once it has ended. */
export function passedPart({ from, to }: Period, today: IsoDate): Period {
  return { from, to: today > to ? to : addDays(today, -1) };
}

/** A member's progress in the church, for every screen and message. */
function churchAmounts(
  period: Period,
  accepted: readonly Spread[],
  paid: Money,
  today: IsoDate,
): TargetProgress['amounts'] {
  return { target: sharesIn(period, accepted), paid, due: sharesIn(passedPart(period, today), accepted) };
}

/** The stretches of time that the targets cover without a break of overlap. They come in order of start. */
function periodsOf(targets: readonly Period[]): Period[] {
  const periods: Period[] = [];
  for (const { from, to } of targets) {
    const last = periods.at(-1);
    if (!last || last.to < from) periods.push({ from, to });
    else if (last.to < to) last.to = to;
  }
  return periods;
}

/**
 * The running and coming periods. A gift is not tied to a target, so targets that overlap, directly or
 * through others, are followed together and in full, also one of them that has ended.
 */
async function followedPeriods(db: Db, team: Team, only: { personId?: number } = {}): Promise<Followed[]> {
  const rows = await db
    .selectFrom('memberTargets as target')
    .innerJoin('targetTypes as type', 'type.id', 'target.targetTypeId')
    .select(['target.id', 'personId', 'type.name', 'startDate', 'endDate', 'acceptedAmount', 'proposedAmount'])
    .select(['type.id as fundId', 'type.targetTypeDescription as purpose'])
    .where('target.teamId', '=', team.id)
    .where('status', '=', TARGET_STATUS.Confirmed)
    .where((where) => where.and(only))
    .orderBy('startDate')
    .orderBy('type.priority')
    .execute();
  return [...byPerson(rows)].flatMap(([personId, own]) =>
    periodsOf(own.map(spreadOf))
      .filter(({ to }) => to >= team.today)
      .map((period) => ({
        ...period,
        personId,
        targets: own.filter((target) => overlap(spreadOf(target), period)),
      })),
  );
}

async function withAmounts(
  db: Db,
  team: Team,
  periods: readonly Followed[],
): Promise<(Followed & Pick<TargetProgress, 'amounts'>)[]> {
  const paid = new Map<string, Money>();
  const keyOf = ({ from, to }: Period): string => `${from} ${to}`;
  for (const [key, alike] of groupBy(periods, keyOf)) {
    const period = alike[0] as Period;
    const personIds = alike.map(({ personId }) => personId);
    const conditions = [countsTowardTargets(period), isAmong(db, 'personId', personIds)];
    const sums = await givenWhere(db, team.id, period, ...conditions).execute();
    for (const { personId, amount } of sums) paid.set(`${key} ${personId}`, amount);
  }
  return periods.map((period) => ({
    ...period,
    amounts: churchAmounts(period, period.targets, paid.get(`${keyOf(period)} ${period.personId}`) ?? ZERO, team.today),
  }));
}

export async function churchProgressOf(db: Db, team: Team, { id: personId }: Row<'people'>): Promise<TargetProgress[]> {
  const periods = await withAmounts(db, team, await followedPeriods(db, team, { personId }));
  return periods.map(({ from, to, targets, amounts }) => ({
    from,
    to,
    amounts,
    clubId: null,
    seasonName: null,
    targets: targets.map((target) => ({ ...target, amount: sharesIn({ from, to }, [target]) })),
    schedule: [...new Set(targets.map(spreadOf).flatMap(monthEnds))]
      .sort()
      .map((date) => ({ date, amount: sharesIn({ from, to: date }, targets) })),
    household: null,
    carriedIn: ZERO,
  }));
}

/** Each person's figures in the period that runs today. */
export async function churchFigures(db: Db, team: Team): Promise<Figures> {
  const running = (await followedPeriods(db, team)).filter(({ from }) => from <= team.today);
  const periods = await withAmounts(db, team, running);
  const figures: Figures = new Map(
    periods.map(({ personId, amounts: { target, paid, due } }) => [
      personId,
      { target, paid, amountDue: shortfall(due, paid) },
    ]),
  );
  const waiting = await db
    .selectFrom('memberTargets')
    .select(({ fn }) => ['personId', fn.coalesce('acceptedAmount', 'proposedAmount').as('amount')])
    .where('teamId', '=', team.id)
    .where('status', 'in', AWAITING_ACCEPTANCE)
    .where('endDate', '>=', team.today)
    .execute();
  return withProposals(figures, waiting);
}
