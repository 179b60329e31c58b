import { useCall, useCan, useTeam } from '@ajour/shared-auth';
import { type ClubOverview, type ClubSeason, getClubsOverview } from '@ajour/shared-domain/clubs';
import { fromAmount, percentage, sumAmounts } from '@ajour/shared-domain/money';
import { type Figure, type Todo, useClubSeason, useDashboardItems } from '@ajour/shared-host';
import { useFormat } from '@ajour/shared-ui';
import { clubPath, SEASONS_PATH } from '../club/use-club';
import { seasonBefore } from '../last-season';
import { useT } from '../texts';
import { type SeasonTask, seasonTasks } from './season-tasks';

type Summed = 'totalPaid' | 'totalDue' | 'totalTarget' | 'onTrack' | 'counted';

const total = (clubs: readonly ClubOverview[], figure: Summed): number => sumAmounts(clubs.map((club) => club[figure]));
const share = (clubs: readonly ClubOverview[], part: Summed, whole: Summed): number =>
  percentage(fromAmount(total(clubs, part)), fromAmount(total(clubs, whole)));

/** Gives the dashboard the clubs' headline figures, and what waits in each club. */
export function useClubItems(season: ClubSeason, clubs: readonly ClubOverview[]): void {
  const t = useT();
  const can = useCan();
  const teamId = useTeam().id;
  const { today, headline, percent } = useFormat();
  const last = seasonBefore(season, useClubSeason().seasons.data);
  const before = useCall(getClubsOverview, last && { clubSeasonId: last.season.id, asOf: last.back(today) }).data ?? [];

  const pathTo = (clubId: number, page: string, clubSeasonId = season.id): string =>
    `${clubPath(clubId, teamId, page)}?clubSeasonId=${clubSeasonId}`;

  const figures: Figure[] = [];
  const hasTargets = total(clubs, 'totalTarget') > 0;
  if (hasTargets || total(clubs, 'totalPaid') > 0)
    figures.push({
      label: t('card.paid'),
      value: headline(total(clubs, 'totalPaid')),
      progress: hasTargets
        ? { value: share(clubs, 'totalPaid', 'totalTarget'), due: share(clubs, 'totalDue', 'totalTarget') }
        : undefined,
      notes: [
        ...(hasTargets ? [t('card.due', { amount: headline(total(clubs, 'totalDue')) })] : []),
        ...(total(before, 'totalPaid') > 0
          ? [t('card.lastSeason', { figure: headline(total(before, 'totalPaid')) })]
          : []),
      ],
    });
  if (total(clubs, 'counted') > 0)
    figures.push({
      label: t('card.onTrack'),
      value: t('card.someOf', { some: total(clubs, 'onTrack'), all: total(clubs, 'counted') }),
      progress: { value: share(clubs, 'onTrack', 'counted') },
      notes: [
        t('card.onTrackNote'),
        ...(total(before, 'counted') > 0
          ? [t('card.lastSeason', { figure: percent(share(before, 'onTrack', 'counted')) })]
          : []),
      ],
    });

  const todosOf = ({ clubId, clubName, counted, onTrack, pendingProposals }: ClubOverview): Todo[] =>
    [
      { count: counted - onTrack, what: 'behind' as const, to: `${pathTo(clubId, 'clubMembersStatus')}&show=behind` },
      { count: pendingProposals, what: 'pending' as const, to: pathTo(clubId, 'proposals') },
    ]
      .filter(({ count }) => count > 0)
      .map(({ count, what, to }) => ({
        text: `${clubName}: ${t(`card.${what}`, { count })}`,
        action: t(`card.see.${what}`),
        to,
      }));
  const todoFor = ({ what, club, season: { id, name } }: SeasonTask): Todo => ({
    text: `${club.clubName}: ${t(`card.${what}`, { name })}`,
    action: t(`card.see.${what}`),
    to: pathTo(club.clubId, what === 'unclosed' ? 'clubSeasonSummary' : 'proposals', id),
  });
  const tasks = last ? seasonTasks({ season, clubs }, { season: last.season, clubs: before }, today) : [];
  const todos = can('clubs.manage') ? [...clubs.flatMap(todosOf), ...tasks.map(todoFor)] : [];
  if (season.endDateLocal < today && can('association.manage'))
    todos.push({ text: t('seasonEnded', { name: season.name }), action: t('seasons.add'), to: SEASONS_PATH });
  useDashboardItems({ figures, todos });
}
