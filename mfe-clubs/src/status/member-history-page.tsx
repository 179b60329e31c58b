import { useCall } from '@ajour/shared-auth';
import {
  getMemberHistory,
  getMemberStatusReport,
  type MemberStatus,
  type SeasonOfMember,
  seasonPeriod,
} from '@ajour/shared-domain/clubs';
import { PersonLink, useClubSeason } from '@ajour/shared-host';
import { EmptyState, LinkButton, Loaded, Page, Stat, Stats, useFormat } from '@ajour/shared-ui';
import { type Column, DataTable } from '@ajour/shared-ui/grid';
import { ArrowLeft, CalendarRange } from 'lucide-react';
import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { InSeason, SeasonSwitcher } from '../club/season-switcher';
import { useClub } from '../club/use-club';
import { useT } from '../texts';
import { TransactionTable } from '../transactions/transaction-table';

import { ProgressChart } from './progress-chart';
import { standingOf } from './standing';

export function MemberHistoryPage(): ReactNode {
  const t = useT();
  const { today } = useFormat();
  const { clubId, clubName, pathTo } = useClub();
  const personId = Number(useParams().personId);
  const { season: shown } = useClubSeason();
  const statuses = useCall(getMemberStatusReport, shown && { clubId, clubSeasonId: shown.id, asOf: today });
  const member = statuses.data?.find((row) => row.personId === personId);

  const back = pathTo(`clubMembersStatus${shown ? `?clubSeasonId=${shown.id}` : ''}`);
  return (
    <Page
      title={member?.name ?? t('history.title')}
      context={clubName}
      description={
        member?.householdWithId && (
          <PersonLink personId={member.householdWithId} within={(name) => t('history.pooled', { name })}>
            {member.householdWith ?? ''}
          </PersonLink>
        )
      }
      actions={<LinkButton to={back} label={t('memberStatus.title')} icon={ArrowLeft} iconOnly="onPhone" />}
      filters={<SeasonSwitcher />}
    >
      <InSeason>
        {(season) => (
          <Loaded query={statuses} height={400}>
            {() =>
              member ? (
                <>
                  <MemberFigures member={member} />
                  <ProgressChart
                    report={{ clubId, clubSeasonId: season.id, asOf: today, personId }}
                    period={seasonPeriod(season)}
                  />
                  <h2>{t('transactions.title')}</h2>
                  <TransactionTable period={seasonPeriod(season)} member={member} />
                </>
              ) : (
                <EmptyState icon={CalendarRange} title={t('history.notInSeason')} />
              )
            }
          </Loaded>
        )}
      </InSeason>
      <h2>{t('history.seasons')}</h2>
      <Seasons clubId={clubId} personId={personId} />
    </Page>
  );
}

function MemberFigures({ member }: { member: MemberStatus }): ReactNode {
  const t = useT();
  const { headline, percent } = useFormat();
  const { carriedInAmount, householdWith } = member;
  return (
    // Set apart from the tables, so that a phone keeps the member's figures first.
    <div>
      <Stats>
        <Stat label={t('status')} value={percent(member.status)} note={t(`memberStatus.${standingOf(member)}`)} />
        <Stat
          label={t('paid')}
          value={headline(member.transactionAmount)}
          note={
            carriedInAmount > 0 ? t('memberStatus.ofWhichCarried', { amount: headline(carriedInAmount) }) : undefined
          }
        />
        <Stat label={t('target')} value={headline(member.targetAmount)} />
        <Stat
          label={t('memberStatus.due')}
          value={headline(member.dueAmount)}
          note={householdWith ? t('history.forHousehold') : undefined}
        />
      </Stats>
    </div>
  );
}

function Seasons(member: { clubId: number; personId: number }): ReactNode {
  const t = useT();
  const columns: Column<SeasonOfMember>[] = [
    { id: 'seasonName', header: t('season'), phoneWidth: 96 },
    { id: 'status', header: t('status'), type: 'percent' },
    { id: 'targetAmount', header: t('target'), type: 'money' },
    { id: 'transactionAmount', header: t('paid'), type: 'money' },
    { id: 'carriedInAmount', header: t('memberStatus.carriedIn'), type: 'money', width: 160 },
    { id: 'carriedOutAmount', header: t('history.carriedOut'), type: 'money' },
  ];
  return (
    <DataTable
      name="memberSeasons"
      label={t('history.seasons')}
      rows={useCall(getMemberHistory, member)}
      columns={columns}
      isPaged={false}
      rowId={({ clubSeasonId }) => clubSeasonId}
      rowLabel={({ seasonName }) => seasonName}
      empty={{ text: t('history.noSeasons') }}
    />
  );
}
