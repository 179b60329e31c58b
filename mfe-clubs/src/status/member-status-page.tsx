import { seasonPeriod } from '@ajour/shared-domain/clubs';
import { isIsoDate } from '@ajour/shared-domain/dates';
import { useClubSeason } from '@ajour/shared-host';
import { Page, useFormat, useSearchParam } from '@ajour/shared-ui';
import { DateFilter } from '@ajour/shared-ui/forms';
import type { ReactNode } from 'react';
import { InSeason, SeasonSwitcher } from '../club/season-switcher';
import { useClub } from '../club/use-club';
import { useT } from '../texts';
import { ClubFigures } from './club-figures';
import { MemberStatusTable } from './member-status-table';
import { ProgressChart } from './progress-chart';

export function MemberStatusPage(): ReactNode {
  const t = useT();
  const { today } = useFormat();
  const { clubId, clubName } = useClub();
  const [chosen = '', setAsOf] = useSearchParam('asOf', { replace: true });
  const asOf = isIsoDate(chosen) ? chosen : today;
  const { season: shown } = useClubSeason();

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
            <>
              <ClubFigures report={report} />
              <ProgressChart report={report} period={seasonPeriod(season)} />
              <MemberStatusTable report={report} />
            </>
          );
        }}
      </InSeason>
    </Page>
  );
}
