import { useAction, useCall } from '@ajour/shared-auth';
import { type ClubSeason, deleteClubSeason, listClubSeasons, updateClubSeason } from '@ajour/shared-domain/clubs';
import { notifyError } from '@ajour/shared-host';
import { AddButton, Button, ConfirmDialog, Page, useRecordDialogs } from '@ajour/shared-ui';
import { ArchivableName, useArchiveAction } from '@ajour/shared-ui/archiving';
import { type Column, DataTable } from '@ajour/shared-ui/grid';
import type { ReactNode } from 'react';
import { useT } from '../texts';
import { SeasonForm } from './season-form';

export function SeasonList(): ReactNode {
  const t = useT();
  const seasons = useCall(listClubSeasons, {});
  const deleteSeason = useAction(deleteClubSeason);
  const { form, deleting, edit, remove } = useRecordDialogs<ClubSeason>();
  const archive = useArchiveAction<ClubSeason>(useAction(updateClubSeason), notifyError);
  const doomed = deleting.subject;

  const columns: Column<ClubSeason>[] = [
    { id: 'name', header: t('name'), phoneWidth: 96, render: (season) => <ArchivableName {...season} /> },
    { id: 'startDateLocal', header: t('seasons.start'), type: 'date' },
    { id: 'endDateLocal', header: t('seasons.end'), type: 'date' },
    { id: 'endTargetDateTimeLocal', header: t('seasons.endTarget'), type: 'date', width: 150 },
    {
      id: 'milestones',
      header: t('seasons.milestones'),
      grow: 0,
      hide: 'onPhone',
      value: ({ milestones: { length } }) => (length > 0 ? t('seasons.own', { count: length }) : t('seasons.monthly')),
    },
  ];

  return (
    <Page
      title={t('seasons.title')}
      description={t('seasons.intro')}
      actions={<AddButton label={t('seasons.add')} onPress={() => form.open({})} />}
    >
      <DataTable
        name="clubSeasons"
        label={t('seasons.title')}
        rows={seasons}
        columns={columns}
        rowId={({ id }) => id}
        rowLabel={({ name }) => name}
        rowActions={(season) => [edit(season), archive(season), remove(season)]}
        empty={{
          text: t('seasons.empty'),
          action: <Button label={t('seasons.addFirst')} onPress={() => form.open({})} />,
        }}
      />
      {form.subject && <SeasonForm season={form.subject.row} others={seasons.data ?? []} onClose={form.close} />}
      {doomed && (
        <ConfirmDialog
          title={t('deleteNamed', { name: doomed.name })}
          description={t('seasons.deleteText')}
          onConfirm={() => deleteSeason({ clubSeasonId: doomed.id })}
          onClose={deleting.close}
        />
      )}
    </Page>
  );
}
