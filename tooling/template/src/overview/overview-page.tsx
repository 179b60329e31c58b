import { useCall, useTeam } from '@ajour/shared-auth';
import { type ClubSeason, listClubSeasons } from '@ajour/shared-domain/clubs';
import { Page } from '@ajour/shared-ui';
import { type Column, DataTable } from '@ajour/shared-ui/grid';
import type { ReactNode } from 'react';
import { useT } from '../texts';

export function OverviewPage(): ReactNode {
  const t = useT();
  const seasons = useCall(listClubSeasons, {});
  const columns: Column<ClubSeason>[] = [
    { id: 'name', header: t('season') },
    { id: 'startDateLocal', header: t('start'), type: 'date' },
  ];
  return (
    <Page title={t('title')} context={useTeam().name}>
      <DataTable
        name="template-name"
        label={t('title')}
        rows={seasons}
        columns={columns}
        rowId={({ id }) => id}
        rowLabel={({ name }) => name}
      />
    </Page>
  );
}
