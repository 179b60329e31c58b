import { useAction, useCall, useCan } from '@ajour/shared-auth';
import { TREASURY_PATHS } from '@ajour/shared-domain/banking';
import { getMemberStatusReport, type MemberStatus, setMemberExclusion } from '@ajour/shared-domain/clubs';
import { notify, notifyError } from '@ajour/shared-host';
import { LinkButton, Segments, useSearchParam } from '@ajour/shared-ui';
import { DataTable } from '@ajour/shared-ui/grid';
import { BellRing, History, UserCheck, UserMinus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { useClub } from '../club/use-club';
import { useT } from '../texts';
import { useMemberStatusColumns } from './member-status-columns';
import type { Report } from './report';
import { useClubSheets } from './use-club-sheets';

const FILTERS = {
  all: () => true,
  // Those who are counted, so that the number agrees with the club's figures.
  behind: (row: MemberStatus) => row.isCountedInAksjon && !row.isOnTrack,
  // Their own: a spouse's target does not get them counted.
  noTarget: (row: MemberStatus) => row.targetAmount === 0,
};
const FILTER_NAMES = Object.keys(FILTERS) as (keyof typeof FILTERS)[];

export function MemberStatusTable({ report }: { report: Report }): ReactNode {
  const t = useT();
  const can = useCan();
  const navigate = useNavigate();
  const { clubName, pathTo } = useClub();
  const rows = useCall(getMemberStatusReport, report, { keepPrevious: true });
  const setExclusion = useAction(setMemberExclusion);
  const [chosen, choose] = useSearchParam('show', { replace: true });
  const shown = FILTER_NAMES.find((name) => name === chosen) ?? 'all';
  const { clubId, clubSeasonId } = report;
  const historyPath = ({ personId }: MemberStatus): string =>
    pathTo(`clubMembersStatus/${personId}?clubSeasonId=${clubSeasonId}`);
  const columns = useMemberStatusColumns(historyPath);
  const clubSheets = useClubSheets(report);

  async function toggleExclusion({ personId, name, isExcluded }: MemberStatus): Promise<void> {
    await setExclusion({ clubId, clubSeasonId, personId, isExcluded: !isExcluded });
    notify(t(isExcluded ? 'memberStatus.nowIncluded' : 'memberStatus.nowExcluded', { name }));
  }

  const choices = FILTER_NAMES.map((value) => ({
    value,
    label: `${t(`memberStatus.${value}`)} ${rows.data?.filter(FILTERS[value]).length ?? ''}`,
  }));
  return (
    <DataTable
      name="memberStatus"
      label={t('memberStatus.title')}
      rows={rows}
      filter={FILTERS[shown]}
      columns={columns}
      defaultSort="name"
      toolbar={
        <>
          <Segments label={t('show')} choices={choices} value={shown} onChange={choose} />
          <LinkButton
            to={TREASURY_PATHS.reminders(clubId)}
            label={t('memberStatus.reminders')}
            icon={BellRing}
            iconOnly="onPhone"
          />
        </>
      }
      exportAs={`${t('memberStatus.title')} ${clubName} ${report.asOf}`}
      moreSheets={clubSheets}
      rowId={({ personId }) => personId}
      rowLabel={({ name }) => name}
      rowActions={(row) => [
        { label: t('history.show'), icon: History, onAction: () => void navigate(historyPath(row)) },
        can('clubs.manage') &&
          (row.isCurrentMember || row.isExcluded) && {
            label: t(row.isExcluded ? 'memberStatus.include' : 'memberStatus.exclude'),
            icon: row.isExcluded ? UserCheck : UserMinus,
            onAction: () => void toggleExclusion(row).catch(notifyError),
          },
      ]}
      empty={
        rows.data?.length
          ? { text: t('memberStatus.nobodyMatches') }
          : {
              text: t('memberStatus.empty'),
              action: can('people.manage') && (
                <LinkButton to="/administration/people" label={t('memberStatus.toPeople')} />
              ),
            }
      }
    />
  );
}
