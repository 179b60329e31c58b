import { seasonPeriod } from '@ajour/shared-domain/clubs';
import { isIsoDate } from '@ajour/shared-domain/dates';
import { useClubSeason } from '@ajour/shared-host';
import { DueMarkKey, Page, useFormat, useSearchParam } from '@ajour/shared-ui';
import { DateFilter } from '@ajour/shared-ui/controls';
import type { ReactNode } from 'react';
import { InSeason, SeasonSwitcher } from '../club/season-switcher';
import { useClub } from '../club/use-club';
import { seasonBefore } from '../last-season';
import { useT } from '../texts';
import { ClubFigures } from './club-figures';
import styles from './member-status.module.css';
import { MemberStatusTable } from './member-status-table';
import { ProgressChart } from './progress-chart';

export function MemberStatusPage(): ReactNode {
  const t = useT();
  const { today } = useFormat();
  const { clubId, clubName } = useClub();
  const [chosen = '', setAsOf] = useSearchParam('asOf', { replace: true });
  const asOf = isIsoDate(chosen) ? chosen : today;
  const { season: shown, seasons } = useClubSeason();

  const filters = (
    <>
      <SeasonSwitcher />
      {shown && <DateFilter label={t('memberStatus.asOf')} value={asOf} onChange={setAsOf} />}
    </>
  );
  return (
    <Page title={t('memberStatus.title')} context={clubName} filters={filters}>
      <InSeason>
        {(season) => {
          const report = { clubId, clubSeasonId: season.id, asOf };
          return (
            <div className={styles.layout}>
              <div>
                <ClubFigures report={report} />
              </div>
              <div className={styles.members}>
                <MemberStatusTable report={report} />
                <DueMarkKey />
              </div>
              <div>
                <ProgressChart
                  report={report}
                  period={seasonPeriod(season)}
                  last={seasonBefore(season, seasons.data)}
                />
              </div>
            </div>
          );
        }}
      </InSeason>
    </Page>
  );
}
