import type { TeamOverview } from '@ajour/shared-domain/association';
import { percentage } from '@ajour/shared-domain/money';
import { Muted, ProgressBar, useFormat } from '@ajour/shared-ui';
import type { Column } from '@ajour/shared-ui/grid';
import { Link } from 'react-router-dom';

import { clubPath } from '../club/use-club';
import styles from './overview-columns.module.css';
import { isBehind, shareOf } from './team-figures';
import { useT } from './texts';

export function useOverviewColumns(
  teams: readonly TeamOverview[],
  clubSeasonId: number | undefined,
): Column<TeamOverview>[] {
  const t = useT();
  const format = useFormat();
  const isMixed = new Set(teams.map(({ currency }) => currency)).size > 1;

  return [
    {
      id: 'name',
      header: t('team'),
      width: 130,
      phoneWidth: 130,
      render: ({ teamId, name, church, currency, clubIds: [clubId] }) => (
        <div className={styles.team}>
          {clubId ? (
            <Link to={`${clubPath(clubId, teamId, 'clubMembersStatus')}?clubSeasonId=${clubSeasonId}`}>{name}</Link>
          ) : (
            name
          )}{' '}
          <small>
            <Muted>{[church !== name && church, isMixed && currency].filter(Boolean).join(' · ')}</Muted>
          </small>
        </div>
      ),
    },
    { id: 'church', header: t('church'), hide: 'always' },
    { id: 'currency', header: t('currency'), hide: 'always' },
    {
      id: 'progress',
      header: t('progress'),
      type: 'percent',
      width: 136,
      grow: 1,
      value: (team) => shareOf(team, 'totalPaid'),
      render: (team) => {
        const paid = shareOf(team, 'totalPaid');
        if (paid === null) return <Muted>{t('noTargets')}</Muted>;
        return (
          <ProgressBar label={team.name} value={paid} due={shareOf(team, 'totalDue') ?? 0} isBehind={isBehind(team)} />
        );
      },
    },
    {
      id: 'totalMissing',
      type: 'money',
      width: 104,
      header: t('missing'),
      render: (team) => (isBehind(team) ? format.amount(team.totalMissing) : '–'),
    },
    {
      id: 'totalPaid',
      type: 'money',
      width: 124,
      header: t('paid'),
      render: ({ totalPaid, totalDue }) => (
        <div className={styles.paid}>
          {format.amount(totalPaid)}
          <small>
            <Muted>{t('dueNote', { amount: format.amount(totalDue) })}</Muted>
          </small>
        </div>
      ),
    },
    { id: 'totalDue', type: 'money', header: t('due'), hide: 'always' },
    { id: 'totalTarget', type: 'money', width: 112, header: t('accepted') },
    {
      id: 'onTrack',
      header: t('onTrack'),
      type: 'percent',
      width: 76,
      value: ({ onTrack, counted }) => (counted > 0 ? percentage(onTrack, counted) : null),
      render: ({ onTrack, counted }) => (counted > 0 ? format.number(onTrack / counted, { style: 'percent' }) : '–'),
    },
    { id: 'waiting', header: t('waiting'), type: 'number', width: 84 },
    {
      id: 'lastImportDate',
      header: t('lastImport'),
      type: 'date',
      width: 108,
      render: ({ lastImportDate }) => (lastImportDate ? format.date(lastImportDate) : '–'),
    },
    {
      id: 'lastClosedMonth',
      header: t('lastClosed'),
      width: 86,
      grow: 0,
      render: ({ lastClosedMonth }) =>
        lastClosedMonth ? format.date(`${lastClosedMonth}-01`, { month: 'short', year: 'numeric' }) : '–',
    },
  ];
}
