import type { ProblemCode } from '@ajour/shared-domain/api';
import { seasonPeriod } from '@ajour/shared-domain/clubs';
import { daysBetween } from '@ajour/shared-domain/dates';
import { AWAITING_ACCEPTANCE } from '@ajour/shared-domain/ledger';
import { unapprovedHours } from '../activities/unapproved-hours';
import { COUNT, counted } from '../database/counting';
import type { Db } from '../database/tables';
import { countWaiting } from '../imports/queue/waiting';
import type { ClubSeason } from './club-season';
import type { Household } from './households';

type Closing = ClubSeason & { db: Db; households: readonly Household[] };

/** What a treasurer should know of before closing. To add one, give it a text among the problems and count it here. */
const OPEN_ITEMS: [code: ProblemCode, count: (closing: Closing) => number | Promise<number>][] = [
  ['openHouseholds', ({ households }) => households.filter(({ transfers }) => transfers.length === 0).length],
  [
    'openLatePayments',
    ({ households }) => households.filter(({ transfers, unsettled }) => transfers.length > 0 && unsettled > 0).length,
  ],
  [
    'openProposals',
    ({ db, place }) =>
      counted(
        db
          .selectFrom('clubProposals')
          .select(COUNT)
          .where((where) => where.and(place))
          .where('status', 'in', AWAITING_ACCEPTANCE),
      ),
  ],
  // Of all the team's clubs, since nobody knows yet which one they are for.
  ['openUnmatchedPayments', ({ db, team }) => countWaiting(db, team.id, ['club'])],
  ['openHours', ({ db, club, season }) => unapprovedHours(db, club.id, seasonPeriod(season))],
  ['openDays', ({ team, season }) => daysBetween(team.today, season.endDateLocal) + 1],
];

export async function openItems(closing: Closing): Promise<{ code: ProblemCode; count: number }[]> {
  const items = await Promise.all(OPEN_ITEMS.map(async ([code, countOf]) => ({ code, count: await countOf(closing) })));
  return items.filter(({ count }) => count > 0);
}
