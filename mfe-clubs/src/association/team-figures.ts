import type { TeamOverview } from '@ajour/shared-domain/association';
import { fromAmount, percentage } from '@ajour/shared-domain/money';
import type { Format } from '@ajour/shared-ui';

export const isBehind = ({ totalMissing }: TeamOverview): boolean => totalMissing > 0;

/** What is paid or due as a percentage of what the team has accepted, which compares teams of any size and currency. */
export function shareOf(team: TeamOverview, amount: 'totalPaid' | 'totalDue'): number | null {
  return team.totalTarget > 0 ? percentage(fromAmount(team[amount]), fromAmount(team.totalTarget)) : null;
}

/** An amount in a currency that need not be the current team's. A whole one has no decimals. */
export function moneyIn(format: Format, currency: string, amount: number): string {
  return format.number(amount, {
    style: 'currency',
    currency,
    minimumFractionDigits: Number.isInteger(amount) ? 0 : 2,
    maximumFractionDigits: 2,
  });
}
