import { useCall } from '@ajour/shared-auth';
import { getClubStatus } from '@ajour/shared-domain/clubs';
import { Loaded, Stat, Stats, useFormat } from '@ajour/shared-ui';
import type { ReactNode } from 'react';
import { useT } from '../texts';
import type { Report } from './report';

export function ClubFigures({ report }: { report: Report }): ReactNode {
  const t = useT();
  const { percent, headline } = useFormat();
  return (
    <Loaded query={useCall(getClubStatus, report, { keepPrevious: true })} height={100}>
      {({ status, onTrackShare, counted, onTrack, members, totalPaid, totalCarriedIn, totalDue, totalTarget }) => (
        <Stats>
          <Stat
            label={t('memberStatus.clubStatus')}
            value={status === null ? '–' : percent(status)}
            note={t('counted', { counted, members })}
          />
          <Stat
            label={t('memberStatus.ajour')}
            value={onTrackShare === null ? '–' : t('shareOnTrack', { share: percent(onTrackShare) })}
            note={t('memberStatus.onTrackCount', { onTrack, counted })}
          />
          <Stat
            label={t('paid')}
            value={headline(totalPaid)}
            note={
              totalCarriedIn > 0 ? t('memberStatus.ofWhichCarried', { amount: headline(totalCarriedIn) }) : undefined
            }
          />
          <Stat
            label={t('memberStatus.totalTarget')}
            value={headline(totalTarget)}
            note={t('memberStatus.dueByNow', { amount: headline(totalDue) })}
          />
        </Stats>
      )}
    </Loaded>
  );
}
