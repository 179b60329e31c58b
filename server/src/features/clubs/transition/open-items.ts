import type { ProblemCode } from '@ajour/shared-domain/api';
import { seasonPeriod } from '@ajour/shared-domain/clubs';
import { daysBetween } from '@ajour/shared-domain/dates';
import { AWAITING_ACCEPTANCE } from '@ajour/shared-domain/ledger';
import type { Context } from '#platform/calls';
import { COUNT, counted } from '#platform/database';
import type { ClubSeason } from '../seasons/club-season';
import type { Household } from './households';

/** What a treasurer should know of before closing. Other features add theirs as `openItems`. */
export async function openItems(
  ctx: Context,
  { team, season, place }: ClubSeason,
  households: readonly Household[],
): Promise<{ code: ProblemCode; count: number }[]> {
  const { db, services } = ctx;
  const proposals = db
    .selectFrom('clubProposals')
    .select(COUNT)
    .where((where) => where.and(place))
    .where('status', 'in', AWAITING_ACCEPTANCE);
  const late = households.filter(({ transfers, unsettled }) => transfers.length > 0 && unsettled > 0);
  const items: { code: ProblemCode; count: number }[] = [
    { code: 'openHouseholds', count: households.filter(({ transfers }) => transfers.length === 0).length },
    { code: 'openLatePayments', count: late.length },
    { code: 'openProposals', count: await counted(proposals) },
  ];
  for (const { code, count } of services.features.flatMap((feature) => feature.openItems ?? []))
    items.push({ code, count: await count(ctx, { ...place, period: seasonPeriod(season) }) });
  items.push({ code: 'openDays', count: daysBetween(team.today, season.endDateLocal) + 1 });
  return items.filter(({ count }) => count > 0);
}
